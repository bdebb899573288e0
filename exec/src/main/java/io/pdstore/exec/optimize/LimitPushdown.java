package io.pdstore.exec.optimize;

import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import java.util.List;

/** Moves a limit below projections and into a sort, which then keeps only the best rows. */
final class LimitPushdown {
    private LimitPushdown() {}

    static Plan apply(Plan plan) {
        if (!(plan instanceof Plan.Limit limit)) return Plans.mapInputs(plan, LimitPushdown::apply);
        if (limit.limit() == 0) return new Plan.Values(List.of(), plan.output());
        if (limit.input() instanceof Plan.Project project) {
            return Plans.mapInputs(project, input -> apply(new Plan.Limit(input, limit.limit(), limit.offset())));
        }
        if (!(limit.input() instanceof Plan.Sort sort)) return Plans.mapInputs(plan, LimitPushdown::apply);
        Plan best = new Plan.Sort(apply(sort.input()), sort.keys(), Math.min(sort.limit(), Plans.rowsThrough(limit)));
        return limit.offset() == 0 ? best : new Plan.Limit(best, limit.limit(), limit.offset());
    }
}
