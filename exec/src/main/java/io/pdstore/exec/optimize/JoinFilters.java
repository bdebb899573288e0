package io.pdstore.exec.optimize;

import io.pdstore.codec.value.Type;
import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.JoinKind;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.ScalarFunction;
import io.pdstore.exec.plan.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Moves conditions into a join and past it, narrows its kind where they allow, and finds its keys. */
final class JoinFilters {
    private JoinFilters() {}

    static Plan push(Plan.Join original, List<Expr> conjuncts) {
        Plan.Join join = narrowed(original, conjuncts);
        Plan filtering = asFilter(join, conjuncts);
        if (filtering != null) return FilterPushdown.push(filtering, conjuncts);
        JoinKind kind = join.kind();
        Set<Variable> left = new HashSet<>(join.left().output());
        Set<Variable> right = new HashSet<>(join.right().output());
        List<Expr> above = new ArrayList<>(conjuncts);
        List<Expr> toLeft = new ArrayList<>();
        if (kind == JoinKind.MARK_IN) {
            toLeft.addAll(takeFor(left, above, true));
            Plan input = FilterPushdown.push(join.left(), toLeft);
            return Conditions.filter(
                    new Plan.Join(kind, input, FilterPushdown.apply(join.right()), join.keys(), null, join.mark()),
                    above);
        }
        List<Expr> on = Simplifier.conjuncts(Conditions.and(Conditions.of(join)));
        if (kind == JoinKind.INNER) {
            on.addAll(above);
            above.clear();
        }
        List<Expr> toRight = new ArrayList<>();
        if (kind != JoinKind.FULL) {
            boolean dropsLeftRows = kind == JoinKind.INNER || kind == JoinKind.SEMI;
            if (dropsLeftRows) toLeft.addAll(takeFor(left, on, false));
            toLeft.addAll(takeFor(left, above, !dropsLeftRows && kind != JoinKind.ANTI));
            toRight.addAll(takeFor(right, on, false));
            List<Expr> forRight = implied(on, known(join.left(), toLeft), left, right);
            if (dropsLeftRows) addNew(toLeft, implied(on, known(join.right(), toRight), right, left));
            addNew(toRight, forRight);
        }
        Plan first = FilterPushdown.push(join.left(), toLeft);
        return Conditions.filter(
                withKeys(kind, first, FilterPushdown.push(join.right(), toRight), on, join.mark()), above);
    }

    /** A join on conjuncts, with the equalities between its sides as keys. One that may fail is a key only for want of another. */
    static Plan.Join withKeys(JoinKind kind, Plan left, Plan right, List<Expr> conjuncts, @Nullable Variable mark) {
        Set<Variable> leftColumns = new HashSet<>(left.output());
        boolean hasSafeKey = Lists.any(
                conjuncts,
                conjunct -> !Conditions.mayFail(conjunct) && Conditions.asKey(conjunct, leftColumns) != null);
        List<Plan.JoinKey> keys = new ArrayList<>();
        List<Expr> residual = new ArrayList<>();
        for (Expr conjunct : conjuncts) {
            Plan.JoinKey key = hasSafeKey && mayRejectValue(conjunct) ? null : Conditions.asKey(conjunct, leftColumns);
            if (key == null) residual.add(conjunct);
            else if (!keys.contains(key)) keys.add(key);
        }
        return new Plan.Join(kind, left, right, keys, Conditions.residual(residual), mark);
    }

    /** Overflow does not count: it is rare, and {@code a.step = b.step + 1} as a residual would take quadratic time. */
    private static boolean mayRejectValue(Expr expr) {
        boolean isOwnRisk = expr instanceof Expr.Call call
                && call.function().has(ScalarFunction.Trait.MAY_FAIL)
                && !List.of("+", "-", "*").contains(call.name());
        return isOwnRisk || Lists.any(Exprs.children(expr), JoinFilters::mayRejectValue);
    }

    /** The same rows with the sides exchanged. */
    static Plan.Join flipped(Plan.Join join, JoinKind kind) {
        List<Plan.JoinKey> keys = Lists.map(join.keys(), Conditions::mirrored);
        return new Plan.Join(kind, /* left= */ join.right(), /* right= */ join.left(), keys, join.residual(), null);
    }

    /** An outer join need not make the rows that the conjuncts reject for their NULLs. No RIGHT join is left. */
    private static Plan.Join narrowed(Plan.Join join, List<Expr> conjuncts) {
        JoinKind kind = join.kind();
        if (kind != JoinKind.LEFT && kind != JoinKind.RIGHT && kind != JoinKind.FULL) return join;
        Expr condition = Conditions.and(conjuncts);
        boolean keepsLeft = kind != JoinKind.RIGHT
                && !Nullability.rejects(condition, new HashSet<>(join.right().output()));
        boolean keepsRight = kind != JoinKind.LEFT
                && !Nullability.rejects(condition, new HashSet<>(join.left().output()));
        if (keepsRight) return keepsLeft ? join : flipped(join, JoinKind.LEFT);
        return new Plan.Join(
                keepsLeft ? JoinKind.LEFT : JoinKind.INNER,
                join.left(),
                join.right(),
                join.keys(),
                join.residual(),
                null);
    }

    /** A mark that must be true makes a semi join, and one that must be false an anti join. */
    private static @Nullable Plan asFilter(Plan.Join join, List<Expr> conjuncts) {
        Variable mark = join.mark();
        if (mark == null) return null;
        boolean matched = conjuncts.contains(mark);
        if (!matched) {
            if (!conjuncts.contains(new Expr.Not(mark))) return null;
            if (join.kind() == JoinKind.MARK_IN) {
                Plan.JoinKey key = join.keys().getFirst();
                if (Nullability.mayBeNull(key.left(), join.left()) || Nullability.mayBeNull(key.right(), join.right()))
                    return null;
            }
        }
        Plan filter = new Plan.Join(
                matched ? JoinKind.SEMI : JoinKind.ANTI, join.left(), join.right(), join.keys(), join.residual(), null);
        return Plans.extend(filter, List.of(new Expr.Literal(Type.BOOLEAN, matched)), List.of(mark));
    }

    private static List<Expr> takeFor(Set<Variable> side, List<Expr> conjuncts, boolean keepsRows) {
        return FilterPushdown.take(conjuncts, keepsRows, conjunct -> side.containsAll(Exprs.variables(conjunct)));
    }

    private static List<Expr> known(Plan side, List<Expr> added) {
        return side instanceof Plan.Filter filter
                ? Lists.concat(Conditions.conjuncts(filter.condition()), added)
                : added;
    }

    /** What must hold of a row of the target side for it to match, given what is known of the source side. */
    private static List<Expr> implied(List<Expr> on, List<Expr> known, Set<Variable> source, Set<Variable> target) {
        List<Expr> implied = new ArrayList<>();
        for (Expr conjunct : on) {
            Expr weaker = conjunct instanceof Expr.Or or ? Disjunctions.implied(or, target) : null;
            if (weaker != null) implied.addAll(Conditions.conjuncts(weaker));
            Plan.JoinKey key = Conditions.asKey(conjunct, source);
            if (key == null || !(key.left() instanceof Variable from) || !(key.right() instanceof Variable to))
                continue;
            for (Expr fact : known) {
                if (comparesOnly(fact, from)) implied.add(Exprs.substitute(fact, Map.of(from, to)));
            }
        }
        return implied;
    }

    /** A function could tell apart values that are equal, such as 0.0 and -0.0, and costs more than it saves. */
    private static boolean comparesOnly(Expr fact, Variable variable) {
        if (fact instanceof Variable) return fact.equals(variable);
        if (fact instanceof Expr.Literal) return true;
        return fact instanceof Expr.Condition
                && !Lists.any(Exprs.children(fact), child -> !comparesOnly(child, variable));
    }

    private static void addNew(List<Expr> conjuncts, List<Expr> more) {
        if (more.isEmpty()) return;
        Set<Expr> present = new HashSet<>(conjuncts);
        conjuncts.addAll(Lists.filter(more, present::add));
    }
}
