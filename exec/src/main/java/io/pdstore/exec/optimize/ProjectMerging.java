package io.pdstore.exec.optimize;

import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.Variable;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Merges projections into what reads them, so that an aggregate sees whole expressions of a table's columns, and lifts
 * mere renamings out of the way of joins and windows.
 */
final class ProjectMerging {
    /** Inlining again and again could double an expression's size each time. */
    private static final int MAX_INLINED_NODES = 200;

    private ProjectMerging() {}

    static boolean canInline(Expr definition) {
        return Exprs.size(definition, MAX_INLINED_NODES) < MAX_INLINED_NODES && !Conditions.isVolatile(definition);
    }

    static Plan apply(Plan original) {
        Plan plan = Plans.mapInputs(original, ProjectMerging::apply);
        return switch (plan) {
            case Plan.Project project -> {
                Plan.Project merged = (Plan.Project) absorb(project, project.input());
                yield merged.expressions().equals(merged.output()) ? merged.input() : merged;
            }
            case Plan.Aggregate aggregate -> {
                boolean ordered =
                        Lists.any(aggregate.calls(), call -> !call.order().isEmpty());
                yield ordered
                        ? plan
                        : AggregateSimplification.apply((Plan.Aggregate) absorb(aggregate, aggregate.input()));
            }
            case Plan.Filter _, Plan.Join _, Plan.Window _, Plan.Unnest _ -> liftRenamings(plan);
            default -> plan;
        };
    }

    private static Plan absorb(Plan node, Plan input) {
        if (!(input instanceof Plan.Project project) || Lists.any(project.expressions(), expr -> !canInline(expr)))
            return node;
        Map<Variable, Expr> definitions = Plans.definitions(project);
        Plan merged = Plans.mapExpressions(node, expr -> Simplifier.value(Exprs.substitute(expr, definitions)));
        return Plans.mapInputs(merged, _ -> project.input());
    }

    private static Plan liftRenamings(Plan node) {
        if (!Lists.any(Plans.inputs(node), input -> input instanceof Plan.Project)) return node;
        Map<Variable, Expr> renamings = new HashMap<>();
        Plan lower = Plans.mapInputs(node, input -> {
            if (!(input instanceof Plan.Project project)) return input;
            Map<Variable, Expr> computed = new LinkedHashMap<>();
            Plans.definitions(project)
                    .forEach((variable, expr) -> (expr instanceof Variable ? renamings : computed).put(variable, expr));
            return Plans.extend(project.input(), List.copyOf(computed.values()), List.copyOf(computed.keySet()));
        });
        lower = Plans.mapExpressions(lower, expr -> Exprs.substitute(expr, renamings));
        List<Variable> output = node.output();
        List<Expr> sources = Lists.map(output, variable -> renamings.getOrDefault(variable, variable));
        return sources.equals(output) ? lower : new Plan.Project(lower, sources, output);
    }
}
