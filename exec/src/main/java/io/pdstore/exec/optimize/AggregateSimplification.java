package io.pdstore.exec.optimize;

import io.pdstore.codec.value.Type;
import io.pdstore.exec.function.Casts;
import io.pdstore.exec.plan.AggregateCall;
import io.pdstore.exec.plan.AggregateCall.Kind;
import io.pdstore.exec.plan.Comparison;
import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a CASE inside an aggregate into its filter, and drops the keys that other keys determine. */
final class AggregateSimplification {
    private final Map<AggregateCall, Variable> calls = new LinkedHashMap<>();

    private AggregateSimplification() {}

    static Plan apply(Plan.Aggregate aggregate) {
        boolean plain = (aggregate.keys().size() < 2 || !Lists.any(aggregate.keys(), key -> !(key instanceof Variable)))
                && !Lists.any(
                        aggregate.calls(),
                        call -> call.filter() != null
                                || Lists.any(
                                        call.arguments(),
                                        argument -> argument instanceof Expr.Case || argument instanceof Expr.Literal));
        return plain ? aggregate : new AggregateSimplification().rewrite(aggregate);
    }

    private Plan rewrite(Plan.Aggregate aggregate) {
        Map<Expr, Variable> keys = new LinkedHashMap<>();
        for (Expr key : aggregate.keys()) {
            if (key instanceof Variable) keys.computeIfAbsent(key, Plans::variableFor);
        }
        List<Expr> columns = new ArrayList<>();
        for (Expr key : aggregate.keys()) {
            // Equal doubles can differ in their sign.
            boolean determined = !keys.isEmpty()
                    && !Conditions.isVolatile(key)
                    && !Lists.any(
                            Exprs.variables(key),
                            variable -> !keys.containsKey(variable)
                                    || variable.type().isDouble());
            columns.add(determined ? Exprs.substitute(key, keys) : keys.computeIfAbsent(key, Plans::variableFor));
        }
        for (AggregateCall call : aggregate.calls()) columns.add(result(call, !keys.isEmpty()));
        Plan simpler = new Plan.Aggregate(
                aggregate.input(),
                List.copyOf(keys.keySet()),
                List.copyOf(calls.keySet()),
                Lists.concat(keys.values(), calls.values()));
        return new Plan.Project(simpler, columns, aggregate.output());
    }

    private Expr result(AggregateCall call, boolean grouped) {
        Expr filter = call.filter() == null ? Expr.Literal.TRUE : Simplifier.truth(call.filter());
        List<Expr> arguments = call.arguments();
        if (arguments.size() == 1
                && call.kind() != Kind.ARRAY_AGG
                && arguments.getFirst() instanceof Expr.Case choice
                && choice.conditions().size() == 1) {
            Expr both = Conditions.and(Lists.concat(
                    Conditions.conjuncts(filter),
                    Conditions.conjuncts(choice.conditions().getFirst())));
            if (Conditions.isNull(choice.otherwise())) {
                filter = both;
                arguments = choice.results();
            } else if (call.kind() == Kind.SUM
                    && !call.distinct()
                    && isInteger(choice.results().getFirst(), 1)
                    && isInteger(choice.otherwise(), 0)) {
                Expr sum = Casts.cast(count(both), call.type());
                if (grouped && call.filter() == null) return sum;
                Expr anyRow = new Expr.Compare(Comparison.GREATER, count(filter), new Expr.Literal(Type.BIGINT, 0L));
                return Conditions.choose(anyRow, sum, new Expr.Literal(call.type(), null));
            }
        }
        if (call.kind() == Kind.COUNT
                && !call.distinct()
                && Lists.any(arguments, argument -> argument instanceof Expr.Literal && !Conditions.isNull(argument))) {
            return count(filter);
        }
        return add(new AggregateCall(
                call.kind(), arguments, call.distinct(), unlessTrue(filter), call.order(), call.type()));
    }

    private Expr count(Expr filter) {
        return add(new AggregateCall(Kind.COUNT, List.of(), false, unlessTrue(filter), List.of(), Type.BIGINT));
    }

    private Expr add(AggregateCall call) {
        return calls.computeIfAbsent(call, _ -> new Variable(call.kind().name().toLowerCase(Locale.ROOT), call.type()));
    }

    private static @Nullable Expr unlessTrue(Expr filter) {
        return Conditions.is(filter, true) ? null : filter;
    }

    private static boolean isInteger(Expr expr, long value) {
        return expr instanceof Expr.Literal(Type _, Long number) && number == value;
    }
}
