package io.pdstore.exec.optimize;

import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Removes the columns, calls and joins whose values nothing reads. */
final class ColumnPruning {
    /** For each shared plan, the positions that any of its readers needs. */
    private final IdentityHashMap<Plan, Set<Integer>> demands = new IdentityHashMap<>();

    private final IdentityHashMap<Plan, Plan> pruned = new IdentityHashMap<>();

    private ColumnPruning() {}

    static Plan apply(Plan plan) {
        ColumnPruning pruning = new ColumnPruning();
        Plan result = pruning.exactly(plan, plan.output());
        if (pruning.demands.isEmpty()) return result;
        // Only now is it known what each shared plan must give.
        pruning.pruned.clear();
        return pruning.exactly(plan, plan.output());
    }

    private Plan exactly(Plan plan, List<Variable> columns) {
        return Plans.select(prune(plan, new HashSet<>(columns)), columns);
    }

    /** The result has at least those of the needed columns that the plan has. */
    private Plan prune(Plan plan, Set<Variable> needed) {
        if (plan instanceof Plan.Union union) {
            List<Integer> kept = positions(union.output(), needed);
            return new Plan.Union(
                    Lists.map(union.inputs(), input -> exactly(input, Lists.pick(input.output(), kept))),
                    Lists.pick(union.output(), kept));
        }
        Plan bypass = bypass(plan, needed);
        if (bypass != null) return prune(bypass, needed);
        Set<Variable> below = plan instanceof Plan.Project || plan instanceof Plan.Aggregate
                ? new HashSet<>()
                : new HashSet<>(needed);
        Plan node = Plans.mapExpressions(trimmed(plan, needed), expr -> {
            Exprs.collectVariables(expr, below);
            return Exprs.mapSubqueries(expr, query -> once(query, query.output()));
        });
        boolean holdsRows = node instanceof Plan.Join || node instanceof Plan.Sort || node instanceof Plan.Window;
        return Plans.mapInputs(
                node,
                input -> holdsRows
                        ? exactly(input, Lists.filter(input.output(), below::contains))
                        : prune(input, below));
    }

    /** What can stand for a node that adds nothing needed. */
    private static @Nullable Plan bypass(Plan plan, Set<Variable> needed) {
        if (plan instanceof Plan.Join join && join.mark() != null && !needed.contains(join.mark())) return join.left();
        if (plan instanceof Plan.Window window
                && window.rowLimit() == Plan.NO_LIMIT
                && Collections.disjoint(needed, window.results())) return window.input();
        if (plan instanceof Plan.Aggregate total
                && total.keys().isEmpty()
                && Collections.disjoint(needed, total.output())) return Plans.oneRow();
        if (plan instanceof Plan.Project project
                && !Lists.any(
                        positions(project.output(), needed),
                        i -> !project.expressions()
                                .get(i)
                                .equals(project.output().get(i)))) {
            return project.input();
        }
        return null;
    }

    private Plan trimmed(Plan plan, Set<Variable> needed) {
        List<Variable> output = plan.output();
        List<Integer> kept = positions(output, needed);
        return switch (plan) {
            case Plan.Scan scan ->
                new Plan.Scan(scan.table(), Lists.pick(scan.columns(), kept), Lists.pick(output, kept));
            case Plan.Values values ->
                new Plan.Values(Lists.map(values.rows(), row -> Lists.pick(row, kept)), Lists.pick(output, kept));
            case Plan.Project project ->
                new Plan.Project(project.input(), Lists.pick(project.expressions(), kept), Lists.pick(output, kept));
            case Plan.Aggregate aggregate -> {
                List<Variable> keys = output.subList(0, aggregate.keys().size());
                List<Variable> results = output.subList(keys.size(), output.size());
                List<Integer> calls = positions(results, needed);
                yield new Plan.Aggregate(
                        aggregate.input(),
                        aggregate.keys(),
                        Lists.pick(aggregate.calls(), calls),
                        Lists.concat(keys, Lists.pick(results, calls)));
            }
            case Plan.Window window
            when window.rowLimit() == Plan.NO_LIMIT -> {
                List<Integer> calls = positions(window.results(), needed);
                yield new Plan.Window(
                        window.input(),
                        window.partition(),
                        window.order(),
                        Lists.pick(window.calls(), calls),
                        Lists.pick(window.results(), calls),
                        Plan.NO_LIMIT);
            }
            case Plan.Shared shared -> {
                Set<Integer> demand = demands.computeIfAbsent(shared.plan(), _ -> new TreeSet<>());
                if (demand.addAll(kept)) pruned.remove(shared.plan());
                List<Integer> all = List.copyOf(demand);
                yield new Plan.Shared(
                        once(shared.plan(), Lists.pick(shared.plan().output(), all)), Lists.pick(output, all));
            }
            default -> plan;
        };
    }

    private Plan once(Plan plan, List<Variable> columns) {
        Plan result = pruned.get(plan);
        if (result == null) {
            result = exactly(plan, columns);
            pruned.put(plan, result);
        }
        return result;
    }

    private static List<Integer> positions(List<Variable> columns, Set<Variable> needed) {
        List<Integer> positions = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            if (needed.contains(columns.get(i))) positions.add(i);
        }
        return positions;
    }
}
