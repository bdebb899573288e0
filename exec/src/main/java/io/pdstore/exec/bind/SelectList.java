package io.pdstore.exec.bind;

import static java.util.Objects.requireNonNull;

import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.sql.Expression;
import io.pdstore.exec.sql.Query;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The columns of a query's result, with stars spelled out. */
final class SelectList {
    private final ExpressionBinder expressions;
    private final List<String> names = new ArrayList<>();
    private final List<Resolver.Value> values = new ArrayList<>();
    private final Map<String, Integer> byName = new HashMap<>();

    SelectList(ExpressionBinder expressions) {
        this.expressions = expressions;
    }

    List<String> names() {
        return names;
    }

    List<Resolver.Value> values() {
        return values;
    }

    void add(String name, Expr column) {
        byName.putIfAbsent(Names.key(name), names.size());
        add(name, new Resolver.Value(column, Stage.ROW, 1));
    }

    private void add(String name, Resolver.Value value) {
        names.add(name);
        values.add(value);
    }

    void add(Query.Item item) {
        Expression expression = item.expression();
        if (expression instanceof Expression.Star star && item.alias() == null) {
            expressions.resolver().inClause("SELECT", Stage.UNNEST, expressions.context(), () -> expand(star));
            return;
        }
        Resolver.Value value = expressions.value(expression, "SELECT", Stage.UNNEST);
        if (item.alias() != null) {
            expressions.resolver().define(item.alias(), value);
            byName.put(Names.key(item.alias()), names.size());
            add(item.alias(), value);
        } else if (expression instanceof Expression.Name name) {
            Scope.Column column = expressions.resolver().column(name);
            String columnName = column != null ? column.name() : name.parts().getLast();
            byName.putIfAbsent(Names.key(columnName), names.size());
            add(columnName, value);
        } else {
            add(ResultNames.of(expression), value);
        }
    }

    private Expr expand(Expression.Star star) {
        Context context = expressions.context();
        Scope scope = expressions.resolver().scope();
        List<Scope.Column> columns = scope.columns(star.table());
        if (columns.isEmpty()) {
            throw context.error(
                    star.position(),
                    star.table() == null
                            ? "* needs a FROM clause"
                            : Names.unknown("table", star.table(), scope.tables()));
        }
        List<String> known = Lists.map(columns, Scope.Column::name);
        for (Expression.Name excluded : star.excluded()) {
            String name = String.join(".", excluded.parts());
            if (!columns.removeIf(column -> name.equalsIgnoreCase(column.name())
                    || name.equalsIgnoreCase(column.table() + "." + column.name()))) {
                throw context.error(excluded.position(), Names.unknown("column", name, known));
            }
        }
        Map<String, Query.Item> replacements = new HashMap<>();
        for (Query.Item item : star.replaced()) {
            String name = requireNonNull(item.alias());
            int position = item.expression().position();
            if (!Lists.any(columns, column -> column.name().equalsIgnoreCase(name)))
                throw context.error(position, Names.unknown("column", name, known));
            if (replacements.put(Names.key(name), item) != null)
                throw context.error(position, "column \"" + name + "\" is replaced twice");
        }
        for (Scope.Column column : columns) {
            Query.Item replacement = replacements.get(Names.key(column.name()));
            if (replacement != null) add(replacement);
            else add(column.name(), expressions.resolver().mention(column.value(), star.position()));
        }
        return Expr.Literal.TRUE;
    }

    /** The item that a number in GROUP BY or ORDER BY stands for. */
    Resolver.@Nullable Value numbered(Expression key) {
        if (!(key instanceof Expression.Constant constant && constant.value() instanceof Long number)) return null;
        if (number < 1 || number > values.size()) {
            throw expressions
                    .context()
                    .error(key.position(), "there is no column " + number + ": the select list has " + values.size());
        }
        return values.get((int) (number - 1));
    }

    /** The item that a number or a bare name in ORDER BY stands for. */
    @Nullable
    Expr referenced(Expression key) {
        Integer named = key instanceof Expression.Name name && name.parts().size() == 1
                ? byName.get(Names.key(name.parts().getFirst()))
                : null;
        Resolver.Value value = named != null ? values.get(named) : numbered(key);
        return value == null ? null : value.expr();
    }

    Context context() {
        return expressions.context();
    }
}
