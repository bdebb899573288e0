package io.pdstore.exec.plan;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Walks and rebuilds expression trees. A subquery is a leaf. */
public final class Exprs {
    private Exprs() {}

    public static List<Expr> children(Expr expr) {
        return switch (expr) {
            case Variable _, Expr.Literal _, Expr.Subquery _ -> List.of();
            case Expr.Call call -> call.arguments();
            case Expr.Case choice -> {
                List<Expr> children = new ArrayList<>(choice.conditions());
                children.addAll(choice.results());
                children.add(choice.otherwise());
                yield children;
            }
            case Expr.Coalesce coalesce -> coalesce.operands();
            case Expr.Compare compare -> List.of(compare.left(), compare.right());
            case Expr.And and -> and.operands();
            case Expr.Or or -> or.operands();
            case Expr.Not not -> List.of(not.operand());
            case Expr.IsNull test -> List.of(test.operand());
            case Expr.In in -> List.of(in.operand());
            case Expr.HasPrefix test -> List.of(test.operand());
        };
    }

    /** Applies a change to each child, and returns the same object if none changed. */
    public static Expr mapChildren(Expr expr, UnaryOperator<Expr> change) {
        List<Expr> before = children(expr);
        List<Expr> after = null;
        for (int i = 0; i < before.size(); i++) {
            Expr changed = change.apply(before.get(i));
            if (isSame(changed, before.get(i))) continue;
            if (after == null) after = new ArrayList<>(before);
            after.set(i, changed);
        }
        return after == null ? expr : withChildren(expr, after);
    }

    @SuppressWarnings("ReferenceEquality") // Comparing by value at every level would take quadratic time.
    private static boolean isSame(Expr a, Expr b) {
        return a == b;
    }

    private static Expr withChildren(Expr expr, List<Expr> children) {
        return switch (expr) {
            case Variable _, Expr.Literal _, Expr.Subquery _ -> expr;
            case Expr.Call call -> new Expr.Call(call.name(), children, call.type(), call.function());
            case Expr.Case choice -> {
                int branches = choice.conditions().size();
                yield new Expr.Case(
                        children.subList(0, branches), children.subList(branches, 2 * branches), children.getLast());
            }
            case Expr.Coalesce _ -> new Expr.Coalesce(children);
            case Expr.Compare compare -> new Expr.Compare(compare.comparison(), children.get(0), children.get(1));
            case Expr.And _ -> new Expr.And(children);
            case Expr.Or _ -> new Expr.Or(children);
            case Expr.Not _ -> new Expr.Not(children.getFirst());
            case Expr.IsNull _ -> new Expr.IsNull(children.getFirst());
            case Expr.In in -> new Expr.In(children.getFirst(), in.values());
            case Expr.HasPrefix test -> new Expr.HasPrefix(children.getFirst(), test.prefix());
        };
    }

    public static Set<Variable> variables(Expr expr) {
        Set<Variable> found = new LinkedHashSet<>();
        collectVariables(expr, found);
        return found;
    }

    public static void collectVariables(Expr expr, Set<Variable> found) {
        if (expr instanceof Variable variable) found.add(variable);
        else for (Expr child : children(expr)) collectVariables(child, found);
    }

    public static Expr substitute(Expr expr, Map<? extends Expr, ? extends Expr> replacements) {
        Expr replacement = expr instanceof Variable ? replacements.get(expr) : null;
        return replacement != null ? replacement : mapChildren(expr, child -> substitute(child, replacements));
    }

    public static Expr mapSubqueries(Expr expr, UnaryOperator<Plan> change) {
        if (expr instanceof Expr.Subquery subquery) return new Expr.Subquery(change.apply(subquery.plan()));
        return expr instanceof Variable ? expr : mapChildren(expr, child -> mapSubqueries(child, change));
    }

    /** Whether the value can be computed without running any part of the query. */
    public static boolean isConstant(Expr expr) {
        if (expr instanceof Variable || expr instanceof Expr.Subquery) return false;
        if (expr instanceof Expr.Call call && call.function().has(ScalarFunction.Trait.VOLATILE)) return false;
        for (Expr child : children(expr)) {
            if (!isConstant(child)) return false;
        }
        return true;
    }

    /** The number of nodes, counted no further than the limit. */
    public static int size(Expr expr, int limit) {
        int size = 1;
        for (Expr child : children(expr)) {
            if (size >= limit) break;
            size += size(child, limit - size);
        }
        return size;
    }

    public static boolean anyCallHas(Expr expr, ScalarFunction.Trait trait) {
        if (expr instanceof Expr.Call call && call.function().has(trait)) return true;
        for (Expr child : children(expr)) {
            if (anyCallHas(child, trait)) return true;
        }
        return false;
    }
}
