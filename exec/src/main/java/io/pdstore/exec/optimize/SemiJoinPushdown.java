package io.pdstore.exec.optimize;

import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.JoinKind;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.Variable;
import java.util.Set;

/** Moves a semi join that drops most rows below the inner joins on its left, to the table that it tests. */
final class SemiJoinPushdown {
    private static final double MAX_MATCHED_SHARE = 0.5;

    private final Estimates estimates;

    SemiJoinPushdown(Estimates estimates) {
        this.estimates = estimates;
    }

    Plan apply(Plan original) {
        Plan plan = Plans.mapInputs(original, this::apply);
        if (!(plan instanceof Plan.Join semi)
                || semi.kind() != JoinKind.SEMI
                || estimates.matchedShare(semi) > MAX_MATCHED_SHARE) return plan;
        Expr condition = Conditions.and(Conditions.of(semi));
        Set<Variable> tested = Exprs.variables(condition);
        semi.right().output().forEach(tested::remove);
        return tested.isEmpty() || !FilterPushdown.isHarmless(condition) ? plan : sink(semi, semi.left(), tested);
    }

    private static Plan sink(Plan.Join semi, Plan plan, Set<Variable> tested) {
        if (plan instanceof Plan.Join join
                && join.kind() == JoinKind.INNER
                && Lists.any(Plans.inputs(join), side -> side.output().containsAll(tested))) {
            return Plans.mapInputs(join, side -> side.output().containsAll(tested) ? sink(semi, side, tested) : side);
        }
        return new Plan.Join(JoinKind.SEMI, plan, semi.right(), semi.keys(), semi.residual(), null);
    }
}
