package io.pdstore.exec.optimize;

import static java.util.Objects.requireNonNull;

import io.pdstore.exec.plan.Comparison;
import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.JoinKind;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Orders each run of inner joins, whatever order the query has them in, by joining again and again the two connected
 * parts with the smallest result. In every kind of join the smaller side goes on the right, where it is held in memory.
 */
final class JoinOrder {
    /** With more parts than this, only the partners of the first are weighed. */
    private static final int MAX_PARTS_ALL_PAIRS = 20;

    private record Part(Plan plan, Set<Variable> columns) {
        Part(Plan plan) {
            this(plan, new HashSet<>(plan.output()));
        }
    }

    private final Estimates estimates;
    private final List<Part> parts = new ArrayList<>();
    /** Sets of variables that are all equal. Any two of a set can be a key, also two that the query does not compare. */
    private final List<Set<Variable>> equalities = new ArrayList<>();

    private final List<Expr> conjuncts = new ArrayList<>();

    private JoinOrder(Estimates estimates) {
        this.estimates = estimates;
    }

    static Plan apply(Plan plan, Estimates estimates) {
        if (plan instanceof Plan.Join join && join.kind() == JoinKind.INNER)
            return new JoinOrder(estimates).order(join);
        Plan ordered = Plans.mapInputs(plan, input -> apply(input, estimates));
        return ordered instanceof Plan.Join join ? smallerRight(join, estimates) : ordered;
    }

    private static Plan.Join smallerRight(Plan.Join join, Estimates estimates) {
        JoinKind mirror = switch (join.kind()) {
            case INNER, FULL -> join.kind();
            case LEFT -> JoinKind.RIGHT;
            case SEMI -> JoinKind.RIGHT_SEMI;
            case ANTI -> JoinKind.RIGHT_ANTI;
            default -> null;
        };
        return mirror != null && estimates.rows(join.right()) > estimates.rows(join.left())
                ? JoinFilters.flipped(join, mirror)
                : join;
    }

    private Plan order(Plan.Join root) {
        flatten(root);
        parts.replaceAll(this::withOwnEqualities);
        while (parts.size() > 1) joinBestPair();
        return Conditions.filter(parts.getFirst().plan(), conjuncts);
    }

    private void flatten(Plan plan) {
        if (!(plan instanceof Plan.Join join) || join.kind() != JoinKind.INNER) {
            parts.add(new Part(apply(plan, estimates)));
            return;
        }
        flatten(join.left());
        flatten(join.right());
        for (Expr conjunct : Conditions.of(join)) {
            if (conjunct instanceof Expr.Compare(Comparison comparison, Variable left, Variable right)
                    && comparison == Comparison.EQUAL
                    && !left.equals(right)) {
                Set<Variable> merged = new LinkedHashSet<>(List.of(left, right));
                for (Set<Variable> set : equalities) {
                    if (set.contains(left) || set.contains(right)) merged.addAll(set);
                }
                equalities.removeIf(merged::containsAll);
                equalities.add(merged);
            } else {
                conjuncts.add(conjunct);
            }
        }
    }

    private Part withOwnEqualities(Part part) {
        List<Expr> own = new ArrayList<>();
        for (Set<Variable> set : equalities) {
            List<Variable> members = Lists.filter(set, part.columns()::contains);
            for (int i = 1; i < members.size(); i++)
                own.add(new Expr.Compare(Comparison.EQUAL, members.getFirst(), members.get(i)));
        }
        if (part.plan() instanceof Plan.Filter filter && !own.isEmpty()) {
            return new Part(
                    Conditions.filter(filter.input(), Lists.concat(Conditions.conjuncts(filter.condition()), own)));
        }
        return new Part(Conditions.filter(part.plan(), own));
    }

    private void joinBestPair() {
        Plan.Join best = null;
        int first = 0;
        int second = 0;
        for (int i = 0; i < (parts.size() > MAX_PARTS_ALL_PAIRS ? 1 : parts.size()); i++) {
            for (int j = i + 1; j < parts.size(); j++) {
                Plan.Join join = JoinFilters.withKeys(
                        JoinKind.INNER,
                        parts.get(i).plan(),
                        parts.get(j).plan(),
                        between(parts.get(i), parts.get(j)),
                        null);
                if (best == null || isBetter(join, best)) {
                    best = join;
                    first = i;
                    second = j;
                }
            }
        }
        conjuncts.removeAll(new HashSet<>(between(parts.get(first), parts.get(second))));
        parts.set(first, new Part(smallerRight(requireNonNull(best), estimates)));
        parts.remove(second);
    }

    private boolean isBetter(Plan.Join join, Plan.Join other) {
        if (join.keys().isEmpty() != other.keys().isEmpty()) return other.keys().isEmpty();
        return estimates.rows(join) < estimates.rows(other);
    }

    /** What may fail waits until all the tables have excluded their rows, unless the join has no other key. */
    private List<Expr> between(Part left, Part right) {
        List<Expr> found = new ArrayList<>();
        for (Set<Variable> set : equalities) {
            List<Variable> first = Lists.filter(set, left.columns()::contains);
            List<Variable> second = Lists.filter(set, right.columns()::contains);
            if (!first.isEmpty() && !second.isEmpty())
                found.add(new Expr.Compare(Comparison.EQUAL, first.getFirst(), second.getFirst()));
        }
        boolean hasKey = !found.isEmpty();
        for (Expr conjunct : conjuncts) {
            if (Lists.any(
                    Exprs.variables(conjunct),
                    variable -> !left.columns().contains(variable)
                            && !right.columns().contains(variable))) continue;
            if (parts.size() == 2
                    || FilterPushdown.isHarmless(conjunct)
                    || (!hasKey && Conditions.asKey(conjunct, left.columns()) != null)) {
                found.add(conjunct);
            }
        }
        return found;
    }
}
