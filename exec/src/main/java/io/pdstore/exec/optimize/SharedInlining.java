package io.pdstore.exec.optimize;

import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.ScalarFunction;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Puts a shared plan in its reader's place if there is only one reader, or if it just picks rows and columns of a
 * table: scanning again costs less than keeping them, and lets each reader's filters skip chunks.
 */
final class SharedInlining {
    private final IdentityHashMap<Plan, Integer> readers = new IdentityHashMap<>();
    private final IdentityHashMap<Plan, Plan> inlined = new IdentityHashMap<>();
    private boolean anyShared;

    SharedInlining(Plan root) {
        count(root);
    }

    private void count(Plan plan) {
        if (plan instanceof Plan.Shared shared) {
            anyShared = true;
            countReader(shared.plan());
        }
        for (Expr expr : Plans.expressions(plan)) Exprs.mapSubqueries(expr, this::countReader);
        for (Plan input : Plans.inputs(plan)) count(input);
    }

    private Plan countReader(Plan plan) {
        int before = readers.getOrDefault(plan, 0);
        readers.put(plan, before + 1);
        if (before == 0) count(plan);
        return plan;
    }

    Plan apply(Plan plan) {
        if (!anyShared) return plan;
        if (!(plan instanceof Plan.Shared shared)) return Plans.mapInputs(plan, this::apply);
        Plan body = inlined.get(shared.plan());
        if (body == null) {
            body = Plans.select(apply(shared.plan()), shared.plan().output());
            inlined.put(shared.plan(), body);
        }
        if (readers.getOrDefault(shared.plan(), 0) > 1) {
            if (!isCheap(body)) return plan;
            body = Plans.copy(body);
        }
        return new Plan.Project(body, List.copyOf(body.output()), shared.output());
    }

    private static boolean isCheap(Plan plan) {
        if (plan instanceof Plan.Scan) return true;
        return (plan instanceof Plan.Filter || plan instanceof Plan.Project)
                && !Lists.any(
                        Plans.expressions(plan),
                        expr -> Conditions.isVolatile(expr) || Exprs.anyCallHas(expr, ScalarFunction.Trait.COSTLY))
                && isCheap(Plans.inputs(plan).getFirst());
    }
}
