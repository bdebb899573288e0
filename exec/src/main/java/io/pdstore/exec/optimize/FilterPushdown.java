package io.pdstore.exec.optimize;

import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Moves conditions towards the scans. Conjuncts stay in the order in which the query applies them, and one that may
 * fail never moves to where it would see a row that the query has excluded.
 */
final class FilterPushdown {
    private FilterPushdown() {}

    static Plan apply(Plan plan) {
        return push(plan, List.of());
    }

    /** The plan's rows that satisfy the conjuncts. */
    static Plan push(Plan plan, List<Expr> conjuncts) {
        if (Lists.any(conjuncts, conjunct -> Conditions.is(conjunct, false)))
            return new Plan.Values(List.of(), plan.output());
        if (plan instanceof Plan.Filter filter)
            return push(filter.input(), Lists.concat(Simplifier.conjuncts(filter.condition()), conjuncts));
        if (plan instanceof Plan.Join join) return JoinFilters.push(join, conjuncts);
        if (conjuncts.isEmpty()) return Plans.mapInputs(plan, FilterPushdown::apply);
        List<Expr> kept = new ArrayList<>(conjuncts);
        Plan pushed = switch (plan) {
            case Plan.Project project -> through(plan, Plans.definitions(project), kept);
            case Plan.Aggregate aggregate
            when !aggregate.keys().isEmpty() ->
                through(
                        plan,
                        Lists.zip(aggregate.output().subList(0, aggregate.keys().size()), aggregate.keys()),
                        kept);
            case Plan.Window window ->
                RowNumberLimit.apply(
                        (Plan.Window) through(plan, Lists.zip(window.partition(), window.partition()), kept), kept);
            case Plan.Sort sort
            when sort.limit() == Plan.NO_LIMIT -> through(plan, Lists.zip(sort.output(), sort.output()), kept);
            case Plan.Unnest unnest -> {
                List<Expr> moved = take(
                        kept, false, conjunct -> Collections.disjoint(Exprs.variables(conjunct), unnest.elements()));
                yield Plans.mapInputs(plan, input -> push(input, moved));
            }
            case Plan.Union union -> {
                List<Expr> moved = take(kept, true, _ -> true);
                yield Plans.mapInputs(
                        plan, input -> push(input, substitute(moved, Lists.zip(union.output(), input.output()))));
            }
            default -> apply(plan);
        };
        return Conditions.filter(pushed, kept);
    }

    /** Passes on the conjuncts whose variables all have a definition in terms of the node's input. */
    private static Plan through(Plan node, Map<Variable, Expr> definitions, List<Expr> conjuncts) {
        definitions.values().removeIf(definition -> !ProjectMerging.canInline(definition));
        List<Expr> moved =
                take(conjuncts, true, conjunct -> definitions.keySet().containsAll(Exprs.variables(conjunct)));
        return Plans.mapInputs(node, input -> push(input, substitute(moved, definitions)));
    }

    /**
     * Removes and returns the conjuncts that can move.
     *
     * @param keepsRows whether every row below the node also reaches the conjuncts above it
     */
    static List<Expr> take(List<Expr> conjuncts, boolean keepsRows, Predicate<Expr> fits) {
        boolean allFit =
                keepsRows && !Lists.any(conjuncts, conjunct -> Conditions.isVolatile(conjunct) || !fits.test(conjunct));
        List<Expr> moved = new ArrayList<>();
        List<Expr> kept = new ArrayList<>();
        for (Expr conjunct : conjuncts)
            (allFit || (isHarmless(conjunct) && fits.test(conjunct)) ? moved : kept).add(conjunct);
        conjuncts.clear();
        conjuncts.addAll(kept);
        return moved;
    }

    static boolean isHarmless(Expr expr) {
        return !Conditions.mayFail(expr) && !Conditions.isVolatile(expr);
    }

    static List<Expr> substitute(List<Expr> conjuncts, Map<Variable, ? extends Expr> definitions) {
        return Simplifier.conjuncts(Simplifier.value(Exprs.substitute(Conditions.and(conjuncts), definitions)));
    }
}
