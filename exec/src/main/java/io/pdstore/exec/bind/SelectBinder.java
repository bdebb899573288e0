package io.pdstore.exec.bind;

import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.sql.Expression;
import io.pdstore.exec.sql.Over;
import io.pdstore.exec.sql.Query;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Binds one SELECT: first all its expressions, then the plan nodes in the order that SQL evaluates the clauses. */
final class SelectBinder {
    private final Query.Select select;
    private final Context context;
    private final FromBinder.Rows from;
    private final ExpressionBinder expressions;
    private final Subqueries subqueries;
    private final Grouping grouping;
    private final SelectList list;
    /** The variables that grouping has left behind. */
    private Set<Variable> ungrouped = Set.of();

    SelectBinder(QueryBinder queries, Query.Select select) {
        this.select = select;
        this.context = queries.context();
        this.from = select.from() == null
                ? new FromBinder.Rows(Scope.EMPTY, Plans::oneRow)
                : new FromBinder(queries).bind(select.from());
        this.expressions = new ExpressionBinder(queries, from.scope());
        this.subqueries = expressions.subqueries();
        this.grouping = expressions.calls().grouping();
        this.list = new SelectList(expressions);
    }

    Command.Select bind(List<Query.Ordering> orderBy) {
        for (Map.Entry<String, Over> window : select.windows().entrySet()) {
            expressions.calls().windowBinder().define(window.getKey(), window.getValue());
        }
        for (Query.Item item : select.items()) list.add(item);
        if (list.names().isEmpty()) throw context.error(select.position(), "no column is left in the select list");
        Expr where = select.where() == null ? null : expressions.condition(select.where(), "WHERE", Stage.ROW);
        if (select.groupBy() != null) bindKeys(select.groupBy());
        else if (select.having() != null) grouping.addSet(List.of());
        Expr having = lateCondition(select.having(), "HAVING", Stage.AGGREGATE);
        Expr qualify = lateCondition(select.qualify(), "QUALIFY", Stage.WINDOW);
        Output output = new Output(list, orderBy, key -> late(() -> expressions.bind(key, "ORDER BY", Stage.UNNEST)));
        if (select.distinct()) output.distinct(select.distinctOn());

        Plan plan = subqueries.filter(from.plan().get(), Conditions.conjuncts(where));
        if (grouping.isNeeded()) {
            if (!subqueries.isEmpty()) plan = subqueries.attach(plan, grouping.inputs());
            ungrouped = new HashSet<>(plan.output());
            plan = grouping.plan(plan);
            subqueries.regroup(this::regroup);
        }
        if (having != null) plan = subqueries.filter(plan, Conditions.conjuncts(regroup(having)));
        Windows windows = expressions.calls().windows();
        if (windows != null) plan = windows.plan(attach(plan, windows.inputs().expressions()), this::regroup);
        if (qualify != null) plan = subqueries.filter(plan, Conditions.conjuncts(regroup(qualify)));
        Unnests unnests = expressions.calls().unnests();
        if (unnests != null) plan = unnests.plan(attach(plan, unnests.arrays()), this::regroup);
        return new Command.Select(output.plan(attach(plan, output.expressions()), this::regroup), list.names());
    }

    private Plan attach(Plan plan, List<Expr> users) {
        return subqueries.isEmpty() ? plan : subqueries.attach(plan, Lists.map(users, this::regroup));
    }

    private void bindKeys(Query.GroupBy groupBy) {
        if (groupBy.isAll()) {
            List<Expr> keys = new ArrayList<>();
            for (Resolver.Value value : list.values()) {
                if (value.stage() == Stage.ROW && !Exprs.isConstant(value.expr())) keys.add(value.expr());
            }
            if (!keys.isEmpty()) grouping.addSet(keys);
            return;
        }
        List<Expr> keys = Lists.map(groupBy.keys(), this::key);
        for (List<Integer> set : groupBy.sets()) grouping.addSet(Lists.pick(keys, set));
    }

    private Expr key(Expression key) {
        Resolver.Value item = list.numbered(key);
        if (item == null) return expressions.bind(key, "GROUP BY", Stage.ROW);
        if (item.stage() != Stage.ROW)
            throw context.error(key.position(), item.stage().description() + " cannot be used in GROUP BY");
        return item.expr();
    }

    private @Nullable Expr lateCondition(@Nullable Expression condition, String clause, Stage last) {
        return condition == null ? null : late(() -> expressions.condition(condition, clause, last));
    }

    /** After grouping, a name that is both an ungrouped column and an alias means the alias. */
    private Expr late(Supplier<Expr> binding) {
        Expr expr = binding.get();
        if (!grouping.isNeeded()) return expr;
        Resolver resolver = expressions.resolver();
        boolean namesColumn = Lists.any(subqueries.variablesOf(grouping.regroup(expr)), resolver::isColumn);
        return namesColumn ? resolver.withAliasesFirst(binding) : expr;
    }

    private Expr regroup(Expr expr) {
        if (!grouping.isNeeded()) return expr;
        Expr regrouped = grouping.regroup(expr);
        for (Variable variable : Exprs.variables(regrouped)) {
            if (ungrouped.contains(variable)) {
                throw context.error(
                        expressions.resolver().positionOf(variable, select.position()),
                        "column \"" + variable.name()
                                + "\" must be in GROUP BY or inside an aggregate, such as any_value");
            }
        }
        return regrouped;
    }
}
