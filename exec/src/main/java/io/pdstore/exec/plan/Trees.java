package io.pdstore.exec.plan;

import java.util.IdentityHashMap;
import java.util.function.UnaryOperator;

/** Applies a rule to a plan's own tree, and first to those of its subqueries and shared plans. */
public final class Trees {
    private final UnaryOperator<Plan> prepare;
    private final UnaryOperator<Plan> rule;
    private final IdentityHashMap<Plan, Plan> rewritten = new IdentityHashMap<>();

    private Trees(UnaryOperator<Plan> prepare, UnaryOperator<Plan> rule) {
        this.prepare = prepare;
        this.rule = rule;
    }

    public static Plan rewrite(Plan plan, UnaryOperator<Plan> rule) {
        return rewrite(plan, UnaryOperator.identity(), rule);
    }

    /** @param prepare changes each tree before those that it reads are visited */
    public static Plan rewrite(Plan plan, UnaryOperator<Plan> prepare, UnaryOperator<Plan> rule) {
        return new Trees(prepare, rule).tree(plan);
    }

    /** A plan that several nodes read must stay one object, or it would be run once for each. */
    private Plan tree(Plan original) {
        Plan plan = rewritten.get(original);
        if (plan == null) plan = rule.apply(withOtherTrees(prepare.apply(original)));
        rewritten.put(original, plan);
        return plan;
    }

    private Plan withOtherTrees(Plan plan) {
        if (plan instanceof Plan.Shared shared) return new Plan.Shared(tree(shared.plan()), shared.output());
        return Plans.mapExpressions(
                Plans.mapInputs(plan, this::withOtherTrees), expr -> Exprs.mapSubqueries(expr, this::tree));
    }
}
