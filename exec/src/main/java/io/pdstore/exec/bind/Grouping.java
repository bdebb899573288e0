package io.pdstore.exec.bind;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.plan.AggregateCall;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The keys and aggregates of one query, and the rewriting of later expressions in terms of them. */
final class Grouping {
    private final Map<Expr, Variable> keys = new LinkedHashMap<>();
    private final Map<AggregateCall, Variable> calls = new LinkedHashMap<>();
    private final Map<Variable, List<Expr>> indicators = new LinkedHashMap<>();
    private final Projection orderKeys = new Projection();
    private final List<Set<Expr>> sets = new ArrayList<>();

    Projection orderKeys() {
        return orderKeys;
    }

    Variable register(AggregateCall call) {
        return calls.computeIfAbsent(
                call, _ -> new Variable(Names.key(call.kind().name()), call.type()));
    }

    /** GROUPING(): a bit for each argument, set where the row's grouping set leaves it out. */
    Variable indicator(List<Expr> arguments) {
        if (arguments.isEmpty() || arguments.size() >= Long.SIZE)
            throw new PdStoreException("GROUPING takes 1 to 63 arguments");
        Variable indicator = new Variable("grouping", Type.BIGINT);
        indicators.put(indicator, arguments);
        return indicator;
    }

    void addSet(List<Expr> set) {
        for (Expr key : set) keys.computeIfAbsent(key, Plans::variableFor);
        sets.add(new HashSet<>(set));
    }

    boolean isNeeded() {
        return !sets.isEmpty() || !calls.isEmpty() || !indicators.isEmpty();
    }

    /** All that is evaluated on the rows before they are grouped. */
    List<Expr> inputs() {
        return Lists.concat(Plans.expressions(aggregate(Plans.oneRow())), orderKeys.expressions());
    }

    Plan plan(Plan rows) {
        for (List<Expr> arguments : indicators.values()) {
            if (!keys.keySet().containsAll(arguments))
                throw new PdStoreException("the arguments of GROUPING must be keys of GROUP BY");
        }
        Plan.Aggregate finest = aggregate(orderKeys.extend(rows, expr -> expr));
        if (sets.size() > 1) return new GroupingSets(finest, indicators).plan(sets);
        return Plans.extend(
                finest,
                Collections.nCopies(indicators.size(), new Expr.Literal(Type.BIGINT, 0L)),
                List.copyOf(indicators.keySet()));
    }

    private Plan.Aggregate aggregate(Plan input) {
        return new Plan.Aggregate(
                input,
                List.copyOf(keys.keySet()),
                List.copyOf(calls.keySet()),
                Lists.concat(keys.values(), calls.values()));
    }

    /** Puts each key's variable in the key's place. A constant inside an expression is left as it is. */
    Expr regroup(Expr expr) {
        Variable key = keys.get(expr);
        return key != null
                ? key
                : Exprs.mapChildren(expr, child -> child instanceof Expr.Literal ? child : regroup(child));
    }
}
