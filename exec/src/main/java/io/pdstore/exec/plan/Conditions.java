package io.pdstore.exec.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds conditions and takes them apart. */
public final class Conditions {
    private Conditions() {}

    /** What must all be true for the condition to be; nothing if there is no condition. */
    public static List<Expr> conjuncts(@Nullable Expr condition) {
        List<Expr> conjuncts = new ArrayList<>();
        if (condition instanceof Expr.And and) {
            for (Expr operand : and.operands()) conjuncts.addAll(conjuncts(operand));
        } else if (condition != null && !is(condition, true)) {
            conjuncts.add(condition);
        }
        return conjuncts;
    }

    public static boolean is(Expr expr, boolean value) {
        return expr instanceof Expr.Literal literal && literal.value() instanceof Boolean truth && truth == value;
    }

    public static boolean isNull(Expr expr) {
        return expr instanceof Expr.Literal literal && literal.value() == null;
    }

    public static Expr and(List<Expr> operands) {
        return operands.isEmpty()
                ? Expr.Literal.TRUE
                : operands.size() == 1 ? operands.getFirst() : new Expr.And(operands);
    }

    public static Expr or(List<Expr> operands) {
        return operands.isEmpty()
                ? Expr.Literal.FALSE
                : operands.size() == 1 ? operands.getFirst() : new Expr.Or(operands);
    }

    public static @Nullable Expr residual(List<Expr> conjuncts) {
        return conjuncts.isEmpty() ? null : and(conjuncts);
    }

    public static Plan filter(Plan input, List<Expr> conjuncts) {
        return conjuncts.isEmpty() ? input : new Plan.Filter(input, and(conjuncts));
    }

    public static Expr notNull(Expr operand) {
        return new Expr.Not(new Expr.IsNull(operand));
    }

    public static Expr choose(Expr condition, Expr result, Expr otherwise) {
        return new Expr.Case(List.of(condition), List.of(result), otherwise);
    }

    /** Equality under which NULL equals NULL. */
    public static Expr notDistinct(Expr left, Expr right) {
        Expr bothNull = new Expr.And(List.of(new Expr.IsNull(left), new Expr.IsNull(right)));
        return new Expr.Coalesce(List.of(new Expr.Compare(Comparison.EQUAL, left, right), bothNull));
    }

    public static Expr of(Plan.JoinKey key) {
        return key.nullsMatch()
                ? notDistinct(key.left(), key.right())
                : new Expr.Compare(Comparison.EQUAL, key.left(), key.right());
    }

    /** All that a pair of rows must satisfy to match, the keys first. */
    public static List<Expr> of(Plan.Join join) {
        return Lists.concat(Lists.map(join.keys(), Conditions::of), conjuncts(join.residual()));
    }

    /** The two sides of an equality of either kind. */
    public static Plan.@Nullable JoinKey asEquality(Expr condition) {
        if (condition instanceof Expr.Compare compare && compare.comparison() == Comparison.EQUAL) {
            return new Plan.JoinKey(compare.left(), compare.right(), false);
        }
        if (condition instanceof Expr.Coalesce coalesce
                && coalesce.operands().getFirst() instanceof Expr.Compare compare
                && condition.equals(notDistinct(compare.left(), compare.right()))) {
            return new Plan.JoinKey(compare.left(), compare.right(), true);
        }
        return null;
    }

    /** An equality of one expression over only the left variables and one over none of them, in that order. */
    public static Plan.@Nullable JoinKey asKey(Expr condition, Set<Variable> left) {
        Plan.JoinKey key = asEquality(condition);
        if (key == null || isVolatile(condition)) return null;
        Set<Variable> first = Exprs.variables(key.left());
        Set<Variable> second = Exprs.variables(key.right());
        if (first.isEmpty() || second.isEmpty()) return null;
        if (left.containsAll(first) && Collections.disjoint(left, second)) return key;
        boolean reversed = left.containsAll(second) && Collections.disjoint(left, first);
        return reversed ? mirrored(key) : null;
    }

    public static Plan.JoinKey mirrored(Plan.JoinKey key) {
        return new Plan.JoinKey(/* left= */ key.right(), /* right= */ key.left(), key.nullsMatch());
    }

    public static boolean mayFail(Expr expr) {
        return Exprs.anyCallHas(expr, ScalarFunction.Trait.MAY_FAIL);
    }

    public static boolean isVolatile(Expr expr) {
        return Exprs.anyCallHas(expr, ScalarFunction.Trait.VOLATILE);
    }
}
