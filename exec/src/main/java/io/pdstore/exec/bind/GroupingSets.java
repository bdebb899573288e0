package io.pdstore.exec.bind;

import io.pdstore.codec.value.Type;
import io.pdstore.exec.optimize.Reaggregation;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Plans several grouping sets as a union of one aggregate each. Where the calls allow it, the rows are read once, by
 * an aggregate on all the keys, and each set aggregates its groups again.
 */
final class GroupingSets {
    private final Plan.Aggregate finest;
    private final Map<Variable, List<Expr>> indicators;
    private final @Nullable Reaggregation reaggregation;
    private final List<Variable> keyColumns;
    private final Reuse source;

    GroupingSets(Plan.Aggregate finest, Map<Variable, List<Expr>> indicators) {
        this.finest = finest;
        this.indicators = indicators;
        this.reaggregation = Reaggregation.of(finest.calls());
        this.keyColumns = Plans.variablesFor(finest.keys());
        this.source = new Reuse(
                reaggregation == null
                        ? finest.input()
                        : reaggregation.partial(finest.input(), finest.keys(), keyColumns));
    }

    Plan plan(List<Set<Expr>> sets) {
        List<Variable> output = Lists.concat(finest.output(), indicators.keySet());
        return new Plan.Union(Lists.map(sets, set -> branch(set, Plans.variablesFor(output))), output);
    }

    private Plan branch(Set<Expr> set, List<Variable> output) {
        List<Expr> keys = new ArrayList<>();
        List<Variable> grouped = new ArrayList<>();
        List<Expr> columns = new ArrayList<>();
        for (int i = 0; i < finest.keys().size(); i++) {
            Expr key = finest.keys().get(i);
            if (set.contains(key)) {
                keys.add(reaggregation == null ? key : keyColumns.get(i));
                grouped.add(Plans.variableFor(key));
            }
            columns.add(set.contains(key) ? grouped.getLast() : new Expr.Literal(key.type(), null));
        }
        List<Variable> results = Plans.variablesFor(
                finest.output().subList(keyColumns.size(), finest.output().size()));
        columns.addAll(results);
        grouped.addAll(results);
        for (List<Expr> arguments : indicators.values()) {
            long bits = 0;
            for (Expr argument : arguments) bits = bits * 2 + (set.contains(argument) ? 0 : 1);
            columns.add(new Expr.Literal(Type.BIGINT, bits));
        }
        Plan input = source.instance();
        Map<Variable, Variable> renaming = source.renaming(input);
        UnaryOperator<Expr> rename = expr -> Exprs.substitute(expr, renaming);
        Plan aggregate = reaggregation == null
                ? Plans.mapExpressions(new Plan.Aggregate(input, keys, finest.calls(), grouped), rename)
                : reaggregation.merge(input, rename, Lists.map(keys, rename), grouped);
        return new Plan.Project(aggregate, columns, output);
    }
}
