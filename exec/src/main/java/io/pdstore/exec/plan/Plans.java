package io.pdstore.exec.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Walks and rebuilds plans. A Shared node is a leaf: its plan is a tree of its own, as a subquery's is. */
public final class Plans {
    private Plans() {}

    public static List<Plan> inputs(Plan plan) {
        List<Plan> inputs = new ArrayList<>();
        mapInputs(plan, input -> {
            inputs.add(input);
            return input;
        });
        return inputs;
    }

    /** One line about one node. */
    public static String describe(Plan plan) {
        return PlanText.of(plan);
    }

    public static String describe(Expr expr) {
        return PlanText.of(expr);
    }

    /** A changed input may have more columns than before, in any order. */
    public static Plan mapInputs(Plan plan, UnaryOperator<Plan> change) {
        return switch (plan) {
            case Plan.Scan _, Plan.Values _, Plan.Shared _ -> plan;
            case Plan.Filter p -> new Plan.Filter(change.apply(p.input()), p.condition());
            case Plan.Project p -> new Plan.Project(change.apply(p.input()), p.expressions(), p.output());
            case Plan.Aggregate p -> new Plan.Aggregate(change.apply(p.input()), p.keys(), p.calls(), p.output());
            case Plan.Join p -> p.withInputs(change.apply(p.left()), change.apply(p.right()));
            case Plan.Sort p -> new Plan.Sort(change.apply(p.input()), p.keys(), p.limit());
            case Plan.Limit p -> new Plan.Limit(change.apply(p.input()), p.limit(), p.offset());
            case Plan.Window p ->
                new Plan.Window(
                        change.apply(p.input()), p.partition(), p.order(), p.calls(), p.results(), p.rowLimit());
            case Plan.Union p ->
                new Plan.Union(Lists.map(p.inputs(), input -> select(change.apply(input), input.output())), p.output());
            case Plan.Unnest p -> new Plan.Unnest(change.apply(p.input()), p.arrays(), p.elements());
        };
    }

    /** The expressions that one node evaluates. */
    public static List<Expr> expressions(Plan plan) {
        List<Expr> found = new ArrayList<>();
        mapExpressions(plan, expr -> {
            found.add(expr);
            return expr;
        });
        return found;
    }

    /** Changes the expressions of one node. Where only a variable can stand, the change must give one. */
    public static Plan mapExpressions(Plan plan, UnaryOperator<Expr> change) {
        return new NodeRewriter(change, variables -> variables).rewrite(plan);
    }

    /** Exactly these columns of a plan, in this order. */
    public static Plan select(Plan plan, List<Variable> columns) {
        if (plan.output().equals(columns)) return plan;
        if (!(plan instanceof Plan.Project project)) return new Plan.Project(plan, List.copyOf(columns), columns);
        return new Plan.Project(project.input(), Lists.lookUp(definitions(project), columns), columns);
    }

    /** Adds computed columns to a plan's own. */
    public static Plan extend(Plan plan, List<? extends Expr> expressions, List<Variable> columns) {
        if (columns.isEmpty()) return plan;
        List<Variable> kept = plan.output();
        return new Plan.Project(plan, Lists.concat(kept, expressions), Lists.concat(kept, columns));
    }

    public static Map<Variable, Expr> definitions(Plan.Project project) {
        return Lists.zip(project.output(), project.expressions());
    }

    /** How many rows of its input a limit reads. */
    public static long rowsThrough(Plan.Limit limit) {
        return limit.limit() > Plan.NO_LIMIT - limit.offset() ? Plan.NO_LIMIT : limit.limit() + limit.offset();
    }

    public static Plan.Values oneRow() {
        return new Plan.Values(List.of(List.of()), List.of());
    }

    /** A new variable for the value of each expression. */
    public static List<Variable> variablesFor(List<? extends Expr> expressions) {
        return Lists.map(expressions, Plans::variableFor);
    }

    public static Variable variableFor(Expr expr) {
        String name = expr instanceof Variable variable
                ? variable.name()
                : expr instanceof Expr.Call call ? call.name() : "value";
        return new Variable(name, expr.type());
    }

    /** The variables that a plan uses and does not produce: those of an enclosing query. */
    public static Set<Variable> freeVariables(Plan plan) {
        Set<Variable> free = new LinkedHashSet<>();
        Set<Variable> available = new HashSet<>();
        for (Expr expr : expressions(plan)) Exprs.collectVariables(expr, free);
        List<Plan> inputs = inputs(plan);
        for (Plan input : inputs) available.addAll(input.output());
        free.removeAll(available);
        for (Plan input : inputs) free.addAll(freeVariables(input));
        return free;
    }

    /** The same plan with new variables throughout, so that both can stand in one tree. */
    public static Plan copy(Plan plan) {
        Map<Variable, Variable> renamed = new HashMap<>();
        return rewriteAll(
                plan,
                new NodeRewriter(
                        expr -> Exprs.substitute(expr, renamed),
                        variables -> Lists.map(variables, old -> renamed.computeIfAbsent(old, Plans::variableFor))));
    }

    /** Replaces free variables throughout a plan. */
    public static Plan substitute(Plan plan, Map<Variable, ? extends Expr> replacements) {
        return rewriteAll(plan, new NodeRewriter(expr -> Exprs.substitute(expr, replacements), variables -> variables));
    }

    private static Plan rewriteAll(Plan plan, NodeRewriter rewriter) {
        if (plan instanceof Plan.Union union) {
            return rewriter.rewrite(
                    new Plan.Union(Lists.map(union.inputs(), input -> rewriteAll(input, rewriter)), union.output()));
        }
        return rewriter.rewrite(mapInputs(plan, input -> rewriteAll(input, rewriter)));
    }
}
