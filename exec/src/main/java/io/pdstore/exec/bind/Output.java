package io.pdstore.exec.bind;

import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.SortKey;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.sql.Expression;
import io.pdstore.exec.sql.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The last steps of a SELECT: its columns, DISTINCT and ORDER BY. */
final class Output {
    private final SelectList list;
    private final Function<Expression, Expr> binder;
    private final List<Expr> expressions;
    private final List<Variable> columns = new ArrayList<>();
    private final List<SortKey> order = new ArrayList<>();
    private List<Variable> distinctKeys = List.of();

    Output(SelectList list, List<Query.Ordering> orderBy, Function<Expression, Expr> binder) {
        this.list = list;
        this.binder = binder;
        this.expressions = Lists.map(list.values(), Resolver.Value::expr);
        for (int i = 0; i < expressions.size(); i++)
            columns.add(new Variable(list.names().get(i), expressions.get(i).type()));
        for (Query.Ordering ordering : orderBy) {
            Expression key = ordering.expression();
            if (key instanceof Expression.Constant constant
                    && !(constant.value() instanceof Long)
                    && constant.value() != null) {
                throw list.context()
                        .error(
                                key.position(),
                                "ordering by a constant has no effect; a column's name takes double quotes");
            }
            boolean all = key instanceof Expression.Star star
                    && star.table() == null
                    && star.excluded().isEmpty()
                    && star.replaced().isEmpty();
            for (Variable column : all ? visible() : List.of(column(key))) {
                order.add(new SortKey(column, ordering.descending(), ordering.nullsFirst()));
            }
        }
    }

    /** On no keys means on all the columns. */
    void distinct(List<Expression> on) {
        distinctKeys = on.isEmpty() ? visible() : Lists.map(on, this::column);
    }

    List<Expr> expressions() {
        return expressions;
    }

    Plan plan(Plan input, UnaryOperator<Expr> regroup) {
        Plan plan = new Plan.Project(input, Lists.map(expressions, regroup), columns);
        if (distinctKeys.equals(columns)) {
            List<Variable> repeated = Plans.variablesFor(columns);
            Plan rows = new Plan.Project(input, Lists.map(expressions, regroup), repeated);
            plan = new Plan.Aggregate(rows, List.copyOf(repeated), List.of(), columns);
        } else if (!distinctKeys.isEmpty()) {
            plan = Windows.numbered(
                    plan, distinctKeys, Lists.filter(order, key -> !distinctKeys.contains(key.variable())), 1);
        }
        if (!order.isEmpty()) plan = new Plan.Sort(plan, order, Plan.NO_LIMIT);
        return Plans.select(plan, visible());
    }

    private List<Variable> visible() {
        return List.copyOf(columns.subList(0, list.names().size()));
    }

    /** The column for a key, which is added out of sight if the select list does not have it. */
    private Variable column(Expression key) {
        Expr expr = list.referenced(key);
        if (expr == null) expr = binder.apply(key);
        int index = expressions.indexOf(expr);
        if (index >= 0) return columns.get(index);
        expressions.add(expr);
        columns.add(Plans.variableFor(expr));
        return columns.getLast();
    }
}
