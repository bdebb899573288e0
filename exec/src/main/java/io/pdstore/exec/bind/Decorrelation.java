package io.pdstore.exec.bind;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.plan.AggregateCall;
import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.JoinKind;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Joins a plan with one that may use its variables. In the usual forms, the conditions that do so are lifted out to
 * become the join's. Any other form is a {@link DependentJoin}.
 */
final class Decorrelation {
    /** A plan without the conjuncts, and with the further columns that they need. */
    private record Lifted(Plan plan, List<Expr> conjuncts) {}

    private final Set<Variable> outer;

    private Decorrelation(Set<Variable> outer) {
        this.outer = outer;
    }

    static Plan join(JoinKind kind, Plan left, Plan right, List<Expr> conjuncts, @Nullable Variable mark) {
        Set<Variable> outer = Plans.freeVariables(right);
        outer.retainAll(new HashSet<>(left.output()));
        if (outer.isEmpty()) return new Plan.Join(kind, left, right, List.of(), Conditions.residual(conjuncts), mark);
        if (kind == JoinKind.RIGHT || kind == JoinKind.FULL) {
            throw new PdStoreException("the right side of a " + kind + " JOIN cannot use columns of its left side");
        }
        Decorrelation decorrelation = new Decorrelation(outer);
        Plan direct = conjuncts.isEmpty() && kind.outputsRight() ? decorrelation.onEachRow(kind, left, right) : null;
        if (direct != null) return direct;
        Lifted lifted = decorrelation.lift(right);
        if (lifted == null) return DependentJoin.plan(kind, left, right, List.copyOf(outer), conjuncts, mark);
        return new Plan.Join(
                kind,
                left,
                lifted.plan(),
                List.of(),
                Conditions.residual(Lists.concat(lifted.conjuncts(), conjuncts)),
                mark);
    }

    /** For a right side that gives exactly one row for each left row, or that an inner join unnests. */
    private @Nullable Plan onEachRow(JoinKind kind, Plan left, Plan right) {
        if (right instanceof Plan.Values values && values.rows().size() == 1)
            return Plans.extend(left, values.rows().getFirst(), values.output());
        if (right instanceof Plan.Project project) {
            Plan input = onEachRow(kind, left, project.input());
            if (input == null) return null;
            List<Variable> kept = left.output();
            return new Plan.Project(
                    input, Lists.concat(kept, project.expressions()), Lists.concat(kept, project.output()));
        }
        if (right instanceof Plan.Unnest unnest && kind == JoinKind.INNER) {
            Plan input = onEachRow(kind, left, unnest.input());
            return input == null ? null : new Plan.Unnest(input, unnest.arrays(), unnest.elements());
        }
        if (!(right instanceof Plan.Aggregate total) || !total.keys().isEmpty() || usesOuter(total)) return null;
        List<Variable> results = Plans.variablesFor(total.output());
        Lifted lifted = liftThrough(new Plan.Aggregate(total.input(), List.of(), total.calls(), results));
        if (lifted == null) return null;
        Plan join = new Plan.Join(
                JoinKind.LEFT, left, lifted.plan(), List.of(), Conditions.residual(lifted.conjuncts()), null);
        return Plans.extend(join, orOfNoRows(total.calls(), results), total.output());
    }

    /** The results of aggregates after an outer join, where a missing row stands for a group without rows. */
    static List<Expr> orOfNoRows(List<AggregateCall> calls, List<Variable> results) {
        List<Expr> values = new ArrayList<>(results);
        for (int i = 0; i < calls.size(); i++) {
            if (calls.get(i).kind().counts()) {
                values.set(i, new Expr.Coalesce(List.of(results.get(i), new Expr.Literal(Type.BIGINT, 0L))));
            }
        }
        return values;
    }

    private @Nullable Lifted lift(Plan plan) {
        if (Collections.disjoint(Plans.freeVariables(plan), outer)) return new Lifted(plan, List.of());
        if (plan instanceof Plan.Filter filter) {
            Lifted input = lift(filter.input());
            if (input == null) return null;
            List<Expr> conjuncts = Conditions.conjuncts(filter.condition());
            // What may fail must not see the rows that a lifted condition excludes.
            List<Expr> lifted = new ArrayList<>(input.conjuncts());
            List<Expr> kept = new ArrayList<>();
            for (Expr conjunct : conjuncts) {
                (usesOuter(conjunct) || (!input.conjuncts().isEmpty() && Conditions.mayFail(conjunct)) ? lifted : kept)
                        .add(conjunct);
            }
            return new Lifted(Conditions.filter(input.plan(), kept), lifted);
        }
        if (usesOuter(plan)) return null;
        return switch (plan) {
            case Plan.Project project -> liftThrough(project);
            case Plan.Aggregate aggregate when !aggregate.keys().isEmpty() -> liftThrough(aggregate);
            case Plan.Sort sort -> lift(sort.input());
            case Plan.Join join
            when join.kind() != JoinKind.RIGHT
                    && join.kind() != JoinKind.FULL
                    && Collections.disjoint(Plans.freeVariables(join.right()), outer) -> {
                Lifted left = lift(join.left());
                yield left == null || join.kind() == JoinKind.SINGLE
                        ? null
                        : new Lifted(
                                new Plan.Join(
                                        join.kind(),
                                        left.plan(),
                                        join.right(),
                                        join.keys(),
                                        join.residual(),
                                        join.mark()),
                                left.conjuncts());
            }
            default -> null;
        };
    }

    private @Nullable Lifted liftThrough(Plan.Project project) {
        Lifted input = Lists.any(project.expressions(), Conditions::mayFail) ? null : lift(project.input());
        if (input == null) return null;
        Set<Variable> needed = Exprs.variables(Conditions.and(input.conjuncts()));
        needed.retainAll(new HashSet<>(input.plan().output()));
        project.output().forEach(needed::remove);
        Plan wider = new Plan.Project(
                input.plan(), Lists.concat(project.expressions(), needed), Lists.concat(project.output(), needed));
        return new Lifted(wider, input.conjuncts());
    }

    /** An equality with an outer value selects whole groups once its inner side is a key. */
    private @Nullable Lifted liftThrough(Plan.Aggregate aggregate) {
        Lifted input = Lists.any(Plans.expressions(aggregate), Conditions::mayFail) ? null : lift(aggregate.input());
        if (input == null) return null;
        List<Expr> keys = new ArrayList<>(aggregate.keys());
        List<Variable> output = new ArrayList<>(aggregate.output());
        List<Expr> conjuncts = new ArrayList<>();
        for (Expr conjunct : input.conjuncts()) {
            Plan.JoinKey key = Conditions.asKey(conjunct, outer);
            if (key == null) return null;
            keys.addFirst(key.right());
            output.addFirst(Plans.variableFor(key.right()));
            conjuncts.add(Conditions.of(new Plan.JoinKey(key.left(), output.getFirst(), key.nullsMatch())));
        }
        return new Lifted(new Plan.Aggregate(input.plan(), keys, aggregate.calls(), output), conjuncts);
    }

    private boolean usesOuter(Plan node) {
        return Lists.any(Plans.expressions(node), this::usesOuter);
    }

    private boolean usesOuter(Expr expr) {
        return !Collections.disjoint(Exprs.variables(expr), outer);
    }
}
