package io.pdstore.exec.optimize;

import io.pdstore.codec.value.Type;
import io.pdstore.exec.function.Aggregates;
import io.pdstore.exec.function.Casts;
import io.pdstore.exec.plan.AggregateCall;
import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.Trees;
import io.pdstore.exec.plan.Variable;
import io.pdstore.storage.Table;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lets an aggregation that looks at just one column of a table read that column's value counts, and not its rows. */
public final class ValueCountScan {
    private final Variable value;
    private final Variable rows = new Variable("count", Type.BIGINT);
    private final Map<AggregateCall, Variable> calls = new LinkedHashMap<>();

    private ValueCountScan(Variable value) {
        this.value = value;
    }

    /** For a plan that is otherwise ready to run. */
    public static Plan apply(Plan plan) {
        return Trees.rewrite(plan, ValueCountScan::rewrite);
    }

    private static Plan rewrite(Plan plan) {
        Plan counted = plan instanceof Plan.Aggregate aggregate ? overCounts(aggregate) : null;
        return counted != null ? counted : Plans.mapInputs(plan, ValueCountScan::rewrite);
    }

    private static @Nullable Plan overCounts(Plan.Aggregate aggregate) {
        Plan.Filter filter = aggregate.input() instanceof Plan.Filter node ? node : null;
        if (!((filter == null ? aggregate.input() : filter.input()) instanceof Plan.Scan scan)) return null;
        List<Expr> conjuncts = Conditions.conjuncts(filter == null ? null : filter.condition());
        List<Expr> exprs = Lists.concat(Plans.expressions(aggregate), conjuncts);
        Set<Variable> used = new HashSet<>();
        for (Expr expr : exprs) Exprs.collectVariables(expr, used);
        if (used.size() != 1
                || Lists.any(exprs, Conditions::isVolatile)
                || Lists.any(aggregate.calls(), call -> !ignoresRepeats(call) && !countsRows(call))) return null;
        Variable value = used.iterator().next();
        Table counts = scan.table().valueCounts(scan.columns().get(scan.output().indexOf(value)));
        return counts == null ? null : new ValueCountScan(value).aggregate(aggregate, counts, conjuncts);
    }

    private static boolean ignoresRepeats(AggregateCall call) {
        return switch (call.kind()) {
            case MIN, MAX, ANY_VALUE, ARG_MIN, ARG_MAX, APPROX_COUNT_DISTINCT -> true;
            default -> call.distinct();
        };
    }

    /** With both an argument and a filter, the argument might fail on a value that the filter excludes. */
    private static boolean countsRows(AggregateCall call) {
        return call.kind() == AggregateCall.Kind.COUNT && (call.arguments().isEmpty() || call.filter() == null);
    }

    private Plan aggregate(Plan.Aggregate original, Table counts, List<Expr> conjuncts) {
        Plan input = Conditions.filter(new Plan.Scan(counts, List.of(0, 1), List.of(value, rows)), conjuncts);
        boolean isJustTheCounts = original.keys().equals(List.of(value))
                && !Lists.any(original.calls(), call -> !call.arguments().isEmpty() || call.filter() != null);
        if (isJustTheCounts) {
            List<Expr> columns = Lists.concat(original.keys(), Lists.map(original.calls(), _ -> rows));
            return new Plan.Project(input, columns, original.output());
        }
        List<Variable> keys = Plans.variablesFor(original.keys());
        List<Expr> columns = new ArrayList<>(keys);
        for (AggregateCall call : original.calls()) columns.add(result(call));
        Plan grouped = new Plan.Aggregate(
                input, original.keys(), List.copyOf(calls.keySet()), Lists.concat(keys, calls.values()));
        return new Plan.Project(grouped, columns, original.output());
    }

    private Expr result(AggregateCall call) {
        if (ignoresRepeats(call)) {
            boolean distinct = call.distinct() && !call.arguments().contains(value);
            return add(new AggregateCall(
                    call.kind(), call.arguments(), distinct, call.filter(), call.order(), call.type()));
        }
        Expr filter = call.arguments().isEmpty()
                ? call.filter()
                : Simplifier.truth(Conditions.notNull(call.arguments().getFirst()));
        Expr sum = Aggregates.bind("sum", List.of(rows), false, filter, List.of(), this::add);
        return new Expr.Coalesce(List.of(Casts.cast(sum, Type.BIGINT), new Expr.Literal(Type.BIGINT, 0L)));
    }

    private Expr add(AggregateCall call) {
        return calls.computeIfAbsent(call, _ -> new Variable("value", call.type()));
    }
}
