package io.pdstore.exec.optimize;

import io.pdstore.exec.plan.AggregateCall;
import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.JoinKind;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.Variable;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Aggregates the large side of a join first, where that leaves far fewer rows to join. */
final class EagerAggregation {
    private static final double MIN_ROWS_PER_GROUP = 8;
    /** A join that drops more than this is better done first. */
    private static final double MIN_JOINED_SHARE = 0.1;

    private final Estimates estimates;

    EagerAggregation(Estimates estimates) {
        this.estimates = estimates;
    }

    Plan apply(Plan plan) {
        Plan split = plan instanceof Plan.Aggregate aggregate && aggregate.input() instanceof Plan.Join join
                ? split(aggregate, join)
                : null;
        return split != null ? split : Plans.mapInputs(plan, this::apply);
    }

    private @Nullable Plan split(Plan.Aggregate aggregate, Plan.Join join) {
        JoinKind kind = join.kind();
        if ((kind != JoinKind.INNER && kind != JoinKind.LEFT && kind != JoinKind.RIGHT) || join.residual() != null)
            return null;
        Set<Variable> left = new HashSet<>(join.left().output());
        Reaggregation reaggregation = Reaggregation.of(aggregate.calls());
        if (reaggregation == null || Lists.any(aggregate.calls(), call -> !isOver(call, left, kind))) return null;
        Map<Expr, Variable> keys = new LinkedHashMap<>();
        List<Plan.JoinKey> joinKeys = Lists.map(
                join.keys(),
                key -> new Plan.JoinKey(
                        keys.computeIfAbsent(key.left(), Plans::variableFor), key.right(), key.nullsMatch()));
        List<Expr> finalKeys = Lists.map(aggregate.keys(), key -> overGroups(key, left, keys, kind != JoinKind.RIGHT));
        List<Expr> partialKeys = List.copyOf(keys.keySet());
        double rows = estimates.rows(join.left());
        if (keys.isEmpty()
                || Lists.any(aggregate.keys(), Conditions::isVolatile)
                || estimates.groups(partialKeys, join.left()) * MIN_ROWS_PER_GROUP > rows
                || estimates.rows(join) < rows * MIN_JOINED_SHARE) {
            return null;
        }
        Plan partial = apply(reaggregation.partial(join.left(), partialKeys, List.copyOf(keys.values())));
        Plan.Join smaller = new Plan.Join(kind, partial, apply(join.right()), joinKeys, null, null);
        return reaggregation.merge(smaller, expr -> expr, finalKeys, aggregate.output());
    }

    /** Where the join makes up left rows of NULLs, the call must be one that ignores them. */
    private static boolean isOver(AggregateCall call, Set<Variable> left, JoinKind kind) {
        if (kind == JoinKind.RIGHT && !Lists.any(call.arguments(), argument -> argument instanceof Variable))
            return false;
        List<Expr> inputs = Lists.concat(call.arguments(), Conditions.conjuncts(call.filter()));
        return !Lists.any(
                inputs, input -> !FilterPushdown.isHarmless(input) || !left.containsAll(Exprs.variables(input)));
    }

    /** Rewrites a key in terms of partial keys, adding those that it needs. */
    private static Expr overGroups(Expr key, Set<Variable> left, Map<Expr, Variable> keys, boolean whole) {
        Set<Variable> variables = Exprs.variables(key);
        boolean fits = key instanceof Variable || (whole && !variables.isEmpty() && FilterPushdown.isHarmless(key));
        if (fits && left.containsAll(variables)) return keys.computeIfAbsent(key, Plans::variableFor);
        return Exprs.mapChildren(key, child -> overGroups(child, left, keys, whole));
    }
}
