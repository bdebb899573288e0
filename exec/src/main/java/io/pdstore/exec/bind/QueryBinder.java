package io.pdstore.exec.bind;

import io.pdstore.codec.PdStoreException;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.sql.Expression;
import io.pdstore.exec.sql.Nesting;
import io.pdstore.exec.sql.Query;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Binds queries in one surrounding: the WITH definitions in reach, and the enclosing query if there is one. */
final class QueryBinder {
    record Definition(Reuse rows, List<String> names, int height) {}

    private final Context context;
    private final Map<String, Definition> definitions;
    private final @Nullable Resolver outer;

    QueryBinder(Context context) {
        this(context, Map.of(), null);
    }

    private QueryBinder(Context context, Map<String, Definition> definitions, @Nullable Resolver outer) {
        this.context = context;
        this.definitions = definitions;
        this.outer = outer;
    }

    /** For the queries nested in one whose names are these. */
    QueryBinder within(Resolver enclosing) {
        return new QueryBinder(context, definitions, enclosing);
    }

    Context context() {
        return context;
    }

    Map<String, Definition> definitions() {
        return definitions;
    }

    @Nullable
    Resolver outer() {
        return outer;
    }

    Command.Select bind(Query query) {
        int levels =
                query instanceof Query.Select || query instanceof Query.SetOperation ? Nesting.LEVELS_PER_QUERY : 1;
        context.descend(levels, query.position());
        try {
            return switch (query) {
                case Query.Select select -> new SelectBinder(this, select).bind(List.of());
                case Query.Ordered ordered -> ordered(ordered);
                case Query.Limited limited -> limited(limited);
                case Query.Values values -> values(values);
                case Query.With with -> with(with);
                case Query.SetOperation operation ->
                    SetOperations.bind(operation, Lists.map(operation.operands(), this::bind));
            };
        } catch (PdStoreException e) {
            throw context.placed(e, query.position());
        } finally {
            context.ascend(levels);
        }
    }

    private Command.Select with(Query.With with) {
        QueryBinder inner = new QueryBinder(context, new HashMap<>(definitions), outer);
        Set<String> defined = new HashSet<>();
        for (Query.Definition definition : with.definitions()) {
            String key = Names.key(definition.name());
            if (!defined.add(key))
                throw context.error(definition.position(), "\"" + definition.name() + "\" is defined twice");
            int mark = context.mark();
            Command.Select query = inner.bind(definition.query());
            List<String> names =
                    context.at(definition.position(), () -> Names.columns(query.names(), definition.columns()));
            inner.definitions.put(key, new Definition(new Reuse(query.plan()), names, context.height(mark)));
        }
        return inner.bind(with.body());
    }

    private Command.Select ordered(Query.Ordered ordered) {
        if (ordered.body() instanceof Query.Select select) {
            context.descend(Nesting.LEVELS_PER_QUERY - 1, select.position());
            Command.Select result = new SelectBinder(this, select).bind(ordered.order());
            context.ascend(Nesting.LEVELS_PER_QUERY - 1);
            return result;
        }
        Command.Select body = bind(ordered.body());
        List<Variable> columns = body.plan().output();
        List<String> names = Names.columns(body.names(), List.of());
        ExpressionBinder expressions = new ExpressionBinder(this, Scope.Source.of("", names, columns));
        SelectList list = new SelectList(expressions);
        for (int i = 0; i < columns.size(); i++) list.add(names.get(i), columns.get(i));
        Output output = new Output(list, ordered.order(), key -> expressions.bind(key, "ORDER BY", Stage.ROW));
        Plan rows = expressions.subqueries().attach(body.plan(), output.expressions());
        return new Command.Select(output.plan(rows, expr -> expr), body.names());
    }

    private Command.Select limited(Query.Limited limited) {
        Command.Select body = bind(limited.body());
        long limit = count(limited.limit(), "LIMIT", Plan.NO_LIMIT);
        return new Command.Select(
                new Plan.Limit(body.plan(), limit, count(limited.offset(), "OFFSET", 0)), body.names());
    }

    private long count(@Nullable Expression expression, String clause, long ifAbsent) {
        Long count = expression == null ? null : new ExpressionBinder(this, Scope.EMPTY).integer(expression, clause);
        if (expression == null || count == null) return ifAbsent;
        if (count < 0) throw context.error(expression.position(), clause + " cannot be negative");
        return count;
    }

    private Command.Select values(Query.Values values) {
        ExpressionBinder expressions = new ExpressionBinder(this, Scope.EMPTY);
        int width = values.rows().getFirst().size();
        List<List<Expr>> rows = new ArrayList<>();
        for (List<Expression> row : values.rows()) {
            if (row.size() != width) {
                throw context.error(
                        row.getFirst().position(),
                        "this row has " + row.size() + " values, but the first has " + width);
            }
            rows.add(Lists.map(row, value -> expressions.bind(value, "VALUES", Stage.ROW)));
        }
        if (!expressions.subqueries().isEmpty()) {
            throw new PdStoreException("in VALUES, only a subquery that gives one independent value is supported");
        }
        List<Variable> output = SetOperations.unifyColumns(rows, Collections.nCopies(width, "col"));
        List<String> names = new ArrayList<>();
        for (int i = 0; i < width; i++) names.add("col" + i);
        return new Command.Select(new Plan.Values(rows, output), names);
    }
}
