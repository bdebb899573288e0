package io.pdstore.exec.bind;

import io.pdstore.codec.value.Type;
import io.pdstore.exec.plan.Comparison;
import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.JoinKind;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.SortKey;
import io.pdstore.exec.plan.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Runs any correlated plan for all rows of the enclosing query at once. The distinct outer values, the domain, are
 * joined in where the plan uses them and carried up as further columns, on which the result is joined back (Neumann
 * and Kemper, "Unnesting Arbitrary Queries").
 */
final class DependentJoin {
    /** A plan's rows for every row of the domain, and the columns that hold that row. */
    private record Expanded(Plan plan, List<Variable> domain) {}

    private final List<Variable> outer;
    private final Reuse domain;

    private DependentJoin(List<Variable> outer, Plan domain) {
        this.outer = outer;
        this.domain = new Reuse(domain);
    }

    static Plan plan(
            JoinKind kind, Plan left, Plan right, List<Variable> outer, List<Expr> conjuncts, @Nullable Variable mark) {
        Reuse rows = new Reuse(left);
        Plan sample = rows.instance();
        Plan values = Plans.select(sample, Lists.lookUp(rows.renaming(sample), outer));
        Expanded expanded = new DependentJoin(outer, SetOperations.distinct(values)).expand(right);
        Plan instance = rows.instance();
        Plan restored = new Plan.Project(instance, List.copyOf(instance.output()), left.output());
        List<Plan.JoinKey> keys = SetOperations.sameValues(outer, expanded.domain());
        return new Plan.Join(kind, restored, expanded.plan(), keys, Conditions.residual(conjuncts), mark);
    }

    private Expanded expand(Plan plan) {
        if (isIndependent(plan)) {
            Plan values = domain.instance();
            return new Expanded(new Plan.Join(JoinKind.INNER, plan, values, List.of(), null, null), values.output());
        }
        return switch (plan) {
            case Plan.Join join -> join(join);
            case Plan.Union union -> union(union.inputs(), union.output());
            case Plan.Values values ->
                union(
                        Lists.map(values.rows(), row -> new Plan.Project(Plans.oneRow(), row, Plans.variablesFor(row))),
                        values.output());
            case Plan.Limit limit -> limit(limit);
            default -> unary(plan);
        };
    }

    private boolean isIndependent(Plan plan) {
        return Collections.disjoint(Plans.freeVariables(plan), outer);
    }

    private Plan localized(Plan node, List<Variable> columns) {
        Map<Variable, Variable> renaming = Lists.zip(outer, columns);
        return Plans.mapExpressions(node, expr -> Exprs.substitute(expr, renaming));
    }

    private Expanded unary(Plan node) {
        Expanded input = expand(Plans.inputs(node).getFirst());
        List<Variable> columns = input.domain();
        Plan plan = Plans.mapInputs(localized(node, columns), _ -> input.plan());
        return switch (plan) {
            case Plan.Project p ->
                new Expanded(
                        new Plan.Project(
                                p.input(), Lists.concat(p.expressions(), columns), Lists.concat(p.output(), columns)),
                        columns);
            case Plan.Window p ->
                new Expanded(
                        new Plan.Window(
                                p.input(),
                                Lists.concat(columns, p.partition()),
                                p.order(),
                                p.calls(),
                                p.results(),
                                p.rowLimit()),
                        columns);
            case Plan.Aggregate aggregate -> aggregate(aggregate, columns);
            default -> new Expanded(plan, columns);
        };
    }

    private Expanded aggregate(Plan.Aggregate aggregate, List<Variable> columns) {
        List<Variable> grouped = Plans.variablesFor(columns);
        boolean total = aggregate.keys().isEmpty();
        List<Variable> results = total ? Plans.variablesFor(aggregate.output()) : aggregate.output();
        Plan groups = new Plan.Aggregate(
                aggregate.input(),
                Lists.concat(columns, aggregate.keys()),
                aggregate.calls(),
                Lists.concat(grouped, results));
        if (!total) return new Expanded(groups, grouped);
        Plan values = domain.instance();
        Plan all = new Plan.Join(
                JoinKind.LEFT, values, groups, SetOperations.sameValues(values.output(), grouped), null, null);
        return new Expanded(
                Plans.extend(all, Decorrelation.orOfNoRows(aggregate.calls(), results), aggregate.output()),
                values.output());
    }

    private Expanded limit(Plan.Limit limit) {
        Plan rows = limit.input();
        if (rows instanceof Plan.Project project) {
            return unary(new Plan.Project(
                    new Plan.Limit(project.input(), limit.limit(), limit.offset()),
                    project.expressions(),
                    project.output()));
        }
        Expanded input = expand(rows instanceof Plan.Sort sort ? sort.input() : rows);
        List<SortKey> order = rows instanceof Plan.Sort sort ? sort.keys() : List.of();
        Plan.Window numbered = Windows.numbered(input.plan(), input.domain(), order, Plans.rowsThrough(limit));
        Expr after = new Expr.Compare(
                Comparison.GREATER, numbered.results().getFirst(), new Expr.Literal(Type.BIGINT, limit.offset()));
        return new Expanded(new Plan.Filter(numbered, after), input.domain());
    }

    private Expanded union(List<Plan> inputs, List<Variable> output) {
        List<Variable> columns = Plans.variablesFor(outer);
        List<Plan> branches = Lists.map(inputs, input -> {
            Expanded expanded = expand(input);
            return Plans.select(expanded.plan(), Lists.concat(input.output(), expanded.domain()));
        });
        return new Expanded(new Plan.Union(branches, Lists.concat(output, columns)), columns);
    }

    private Expanded join(Plan.Join join) {
        JoinKind kind = join.kind();
        Expanded left = expand(join.left());
        // A key's right side is evaluated on the right rows alone, so the keys become ordinary conditions.
        boolean isIn = kind == JoinKind.MARK_IN;
        Plan local = localized(
                isIn
                        ? join
                        : new Plan.Join(
                                kind,
                                join.left(),
                                join.right(),
                                List.of(),
                                Conditions.residual(Conditions.of(join)),
                                join.mark()),
                left.domain());
        Plan.Join node = (Plan.Join) local;
        if (kind != JoinKind.RIGHT && kind != JoinKind.FULL && isIndependent(join.right())) {
            return new Expanded(
                    new Plan.Join(kind, left.plan(), join.right(), node.keys(), node.residual(), join.mark()),
                    left.domain());
        }
        Expanded right = expand(join.right());
        Plan both = new Plan.Join(
                kind,
                left.plan(),
                right.plan(),
                SetOperations.sameValues(left.domain(), right.domain()),
                node.residual(),
                join.mark());
        if (kind != JoinKind.FULL) return new Expanded(both, kind == JoinKind.RIGHT ? right.domain() : left.domain());
        List<Expr> either = new ArrayList<>();
        for (int i = 0; i < outer.size(); i++)
            either.add(new Expr.Coalesce(
                    List.of(left.domain().get(i), right.domain().get(i))));
        List<Variable> columns = Plans.variablesFor(outer);
        return new Expanded(Plans.extend(both, either, columns), columns);
    }
}
