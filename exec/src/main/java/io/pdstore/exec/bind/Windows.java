package io.pdstore.exec.bind;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.SortKey;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.plan.WindowCall;
import io.pdstore.exec.sql.Nesting;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The window calls of one query, gathered by the order of rows that they need. */
final class Windows {
    record Layout(List<Variable> partition, List<SortKey> order) {}

    private final Projection inputs = new Projection();
    private final Map<Layout, Map<WindowCall, Variable>> calls = new LinkedHashMap<>();

    /** Adds each row's number within its partition as the last column, and keeps the first so many. */
    static Plan.Window numbered(Plan input, List<Variable> partition, List<SortKey> order, long rowLimit) {
        List<Variable> number = List.of(new Variable("row_number", Type.BIGINT));
        return new Plan.Window(input, partition, order, List.of(WindowCall.Rank.ROW_NUMBER), number, rowLimit);
    }

    Projection inputs() {
        return inputs;
    }

    Variable add(Layout layout, WindowCall call, String name, Type type) {
        return calls.computeIfAbsent(layout, _ -> new LinkedHashMap<>())
                .computeIfAbsent(call, _ -> new Variable(name, type));
    }

    Plan plan(Plan input, UnaryOperator<Expr> regroup) {
        if (calls.size() > Nesting.MAX_LEVELS / Nesting.LEVELS_PER_QUERY) throw new PdStoreException(Nesting.TOO_DEEP);
        Plan plan = inputs.extend(input, regroup);
        for (Map.Entry<Layout, Map<WindowCall, Variable>> entry : calls.entrySet()) {
            Layout layout = entry.getKey();
            Map<WindowCall, Variable> results = entry.getValue();
            plan = new Plan.Window(
                    plan,
                    layout.partition(),
                    layout.order(),
                    List.copyOf(results.keySet()),
                    List.copyOf(results.values()),
                    Plan.NO_LIMIT);
        }
        return plan;
    }
}
