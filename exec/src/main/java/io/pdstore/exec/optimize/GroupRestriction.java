package io.pdstore.exec.optimize;

import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.JoinKind;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.Variable;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a few rows are joined to an aggregation, as those of a query are to its correlated subquery, makes only the groups
 * that they can match. The few rows are computed once, and a semi join with them filters the aggregation's input.
 */
final class GroupRestriction {
    private static final double MIN_KEYS_PER_ROW = 8;

    private static final Set<JoinKind> IGNORE_UNMATCHED_LEFT =
            EnumSet.of(JoinKind.INNER, JoinKind.SEMI, JoinKind.RIGHT, JoinKind.RIGHT_SEMI, JoinKind.RIGHT_ANTI);
    private static final Set<JoinKind> IGNORE_UNMATCHED_RIGHT = EnumSet.of(
            JoinKind.INNER,
            JoinKind.LEFT,
            JoinKind.SINGLE,
            JoinKind.SEMI,
            JoinKind.ANTI,
            JoinKind.RIGHT_SEMI,
            JoinKind.MARK);

    private final Estimates estimates;
    private final Plan few;
    private final Variable wanted;

    private GroupRestriction(Estimates estimates, Plan few, Variable wanted) {
        this.estimates = estimates;
        this.few = few;
        this.wanted = wanted;
    }

    static Plan apply(Plan original, Estimates estimates) {
        Plan plan = Plans.mapInputs(original, input -> apply(input, estimates));
        if (!(plan instanceof Plan.Join join)) return plan;
        for (Plan.JoinKey key : join.keys()) {
            if (key.nullsMatch() || !(key.left() instanceof Variable left) || !(key.right() instanceof Variable right))
                continue;
            if (IGNORE_UNMATCHED_LEFT.contains(join.kind())) {
                Plan restricted = new GroupRestriction(estimates, join.right(), right).restrict(join.left(), left);
                if (restricted != null) return join.withInputs(restricted, shared(join.right()));
            }
            if (IGNORE_UNMATCHED_RIGHT.contains(join.kind())) {
                Plan restricted = new GroupRestriction(estimates, join.left(), left).restrict(join.right(), right);
                if (restricted != null) return join.withInputs(shared(join.left()), restricted);
            }
        }
        return plan;
    }

    private static Plan shared(Plan plan) {
        return new Plan.Shared(plan, plan.output());
    }

    /** The plan without some rows whose value in the column is not wanted; null if that spares no aggregation. */
    private @Nullable Plan restrict(Plan plan, Expr column) {
        int position = column instanceof Variable variable ? plan.output().indexOf(variable) : -1;
        if (position < 0) return null;
        if (plan instanceof Plan.Join join) return join.kind() == JoinKind.INNER ? restrictSide(join, column) : null;
        Plan input = switch (plan) {
            case Plan.Filter filter -> restrict(filter.input(), column);
            case Plan.Project project ->
                restrict(project.input(), project.expressions().get(position));
            case Plan.Aggregate aggregate
            when position < aggregate.keys().size() ->
                matching(aggregate.input(), aggregate.keys().get(position));
            default -> null;
        };
        return input == null ? null : Plans.mapInputs(plan, _ -> input);
    }

    private @Nullable Plan restrictSide(Plan.Join join, Expr column) {
        Expr inLeft = column;
        Expr inRight = column;
        for (Plan.JoinKey key : join.keys()) {
            if (key.right().equals(column)) inLeft = key.left();
            if (key.left().equals(column)) inRight = key.right();
        }
        Plan left = restrict(join.left(), inLeft);
        if (left != null) return join.withInputs(left, join.right());
        Plan right = restrict(join.right(), inRight);
        return right == null ? null : join.withInputs(join.left(), right);
    }

    private @Nullable Plan matching(Plan rows, Expr key) {
        if (estimates.rows(few) * MIN_KEYS_PER_ROW > estimates.groups(List.of(key), rows)
                || !FilterPushdown.isHarmless(key)
                || !isHarmless(few)) return null;
        List<Variable> columns = Plans.variablesFor(few.output());
        Plan.JoinKey same = new Plan.JoinKey(key, columns.get(few.output().indexOf(wanted)), false);
        return new Plan.Join(JoinKind.SEMI, rows, new Plan.Shared(few, columns), List.of(same), null, null);
    }

    /** A shared plan is computed whole, also for the rows that the join drops. */
    private static boolean isHarmless(Plan plan) {
        return !Lists.any(Plans.expressions(plan), expr -> !FilterPushdown.isHarmless(expr))
                && !Lists.any(Plans.inputs(plan), input -> !isHarmless(input));
    }
}
