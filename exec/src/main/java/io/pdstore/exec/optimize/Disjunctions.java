package io.pdstore.exec.optimize;

import io.pdstore.exec.plan.Comparison;
import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Rewrites an OR so that more of it can skip chunks or become a join's key. */
final class Disjunctions {
    private Disjunctions() {}

    static Expr of(List<Expr> operands) {
        if (Lists.any(operands, Conditions::isVolatile)) return new Expr.Or(operands);
        Set<Expr> common = new LinkedHashSet<>(Conditions.conjuncts(operands.getFirst()));
        common.removeIf(Conditions::mayFail);
        for (Expr operand : operands) {
            if (!common.isEmpty()) common.retainAll(new HashSet<>(Conditions.conjuncts(operand)));
        }
        if (common.isEmpty()) return gathered(operands);
        List<Expr> factors = new ArrayList<>(common);
        List<Expr> rest = Lists.map(
                operands,
                operand -> Conditions.and(Lists.filter(Conditions.conjuncts(operand), part -> !common.contains(part))));
        if (!Lists.any(rest, operand -> Conditions.is(operand, true))) factors.add(gathered(rest));
        return Conditions.and(factors);
    }

    /** Makes one IN of the equalities of each expression with constants. */
    private static Expr gathered(List<Expr> operands) {
        Map<Expr, List<Expr.Literal>> lists = new HashMap<>();
        List<Expr> kept = new ArrayList<>();
        for (Expr operand : operands) {
            Expr.In in = asIn(operand);
            if (in == null) {
                kept.add(operand);
                continue;
            }
            List<Expr.Literal> values = lists.computeIfAbsent(in.operand(), _ -> new ArrayList<>());
            if (values.isEmpty()) kept.add(new Expr.In(in.operand(), values));
            values.addAll(in.values());
        }
        kept.replaceAll(operand -> operand instanceof Expr.In in && in.values().size() == 1
                ? new Expr.Compare(Comparison.EQUAL, in.operand(), in.values().getFirst())
                : operand);
        return Conditions.or(kept);
    }

    private static Expr.@Nullable In asIn(Expr condition) {
        if (Conditions.mayFail(condition)) return null;
        if (condition instanceof Expr.Compare compare
                && compare.comparison() == Comparison.EQUAL
                && compare.right() instanceof Expr.Literal literal) {
            return new Expr.In(compare.left(), List.of(literal));
        }
        return condition instanceof Expr.In in ? in : null;
    }

    /** What an OR implies about only the given variables, if each of its branches says something about them. */
    static @Nullable Expr implied(Expr.Or or, Set<Variable> variables) {
        List<Expr> branches = new ArrayList<>();
        for (Expr operand : or.operands()) {
            List<Expr> parts = Lists.filter(
                    Conditions.conjuncts(operand),
                    part -> FilterPushdown.isHarmless(part) && variables.containsAll(Exprs.variables(part)));
            if (parts.isEmpty()) return null;
            branches.add(Conditions.and(parts));
        }
        return of(branches);
    }
}
