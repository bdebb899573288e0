package io.pdstore.exec.optimize;

import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import java.util.IdentityHashMap;

/** Applies the rules to a plan, and to each of its subqueries and shared plans. */
public final class Optimizer {
    private final IdentityHashMap<Plan, Plan> optimized = new IdentityHashMap<>();
    private final SharedInlining inlining;

    private Optimizer(Plan root) {
        this.inlining = new SharedInlining(root);
    }

    /** The output columns keep their positions. */
    public static Plan optimize(Plan plan) {
        return ColumnPruning.apply(new Optimizer(plan).tree(plan));
    }

    private Plan tree(Plan original) {
        Plan plan = optimized.get(original);
        if (plan != null) return plan;
        plan = prepare(inlining.apply(original));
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
        plan = Plans.select(plan, original.output());
        optimized.put(original, plan);
        return plan;
    }

    /** Simplifies the expressions, and optimizes the trees that this one reads. */
    private Plan prepare(Plan plan) {
        if (plan instanceof Plan.Shared shared) return new Plan.Shared(tree(shared.plan()), shared.output());
        return Plans.mapExpressions(
                Plans.mapInputs(plan, this::prepare), expr -> Simplifier.value(Exprs.mapSubqueries(expr, this::tree)));
    }

    private static boolean hasJoin(Plan plan) {
        return plan instanceof Plan.Join || Lists.any(Plans.inputs(plan), Optimizer::hasJoin);
    }
}
