package io.pdstore.exec.optimize;

import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.Trees;

/** Applies the rules to a plan, and to each of its subqueries and shared plans. */
public final class Optimizer {
    private Optimizer() {}

    /** The output columns keep their positions. */
    public static Plan optimize(Plan plan) {
        return ColumnPruning.apply(Trees.rewrite(plan, new SharedInlining(plan)::apply, Optimizer::applyRules));
    }

    private static Plan applyRules(Plan original) {
        Plan plan = simplify(original);
        plan = FilterPushdown.apply(plan);
        plan = LimitPushdown.apply(plan);
        plan = ProjectMerging.apply(plan);
        if (hasJoin(plan)) {
            Estimates estimates = new Estimates();
            plan = new SemiJoinPushdown(estimates).apply(plan);
            plan = JoinOrder.apply(plan, estimates);
            plan = ProjectMerging.apply(new EagerAggregation(estimates).apply(plan));
            plan = GroupRestriction.apply(plan, estimates);
        }
        return Plans.select(plan, original.output());
    }

    private static Plan simplify(Plan plan) {
        return Plans.mapExpressions(Plans.mapInputs(plan, Optimizer::simplify), Simplifier::value);
    }

    private static boolean hasJoin(Plan plan) {
        return plan instanceof Plan.Join || Lists.any(Plans.inputs(plan), Optimizer::hasJoin);
    }
}
