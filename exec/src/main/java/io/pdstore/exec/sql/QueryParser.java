package io.pdstore.exec.sql;

import io.pdstore.codec.value.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Parses queries: WITH, set operations, the clauses of SELECT, ORDER BY and LIMIT. */
final class QueryParser {
    private final Tokens tokens;
    private final ExpressionParser expressions;
    private final FromParser sources;

    QueryParser(Tokens tokens) {
        this.tokens = tokens;
        this.expressions = new ExpressionParser(tokens, this);
        this.sources = new FromParser(tokens, this, expressions);
    }

    boolean atQuery(int ahead) {
        Token token = tokens.peek(ahead);
        return token.is("select")
                || token.is("with")
                || token.is("from")
                || (token.is("values") && tokens.peek(ahead + 1).is("("));
    }

    /** Whether a query in parentheses comes next, and not an expression or a join that only starts with one. */
    boolean atSubquery() {
        int opened = 0;
        while (tokens.peek(opened).is("(") && opened <= Nesting.MAX_LEVELS) opened++;
        if (opened == 0 || !atQuery(opened)) return false;
        // Each of the inner parentheses must be followed by something that continues a query.
        int depth = opened;
        for (int ahead = opened; opened > 1; ahead++) {
            Token token = tokens.peek(ahead);
            if (token.kind() == Token.Kind.END) break;
            if (token.is("(")) depth++;
            if (token.is(")") && depth-- == opened) {
                opened--;
                switch (tokens.peek(ahead + 1).key()) {
                    case ")", "union", "intersect", "except", "order", "limit", "offset", "fetch" -> {}
                    default -> {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    Query subquery() {
        tokens.expect("(");
        Query query = query();
        tokens.expect(")");
        return query;
    }

    Query query() {
        tokens.descend(Nesting.LEVELS_PER_QUERY);
        int position = tokens.position();
        List<Query.Definition> definitions = tokens.accept("with") ? definitions() : List.of();
        Query query = unions();
        int orderPosition = tokens.position();
        List<Query.Ordering> order = expressions.orderBy();
        if (!order.isEmpty()) query = new Query.Ordered(query, order, orderPosition);
        query = limited(query);
        tokens.refuse("for", "FOR UPDATE");
        tokens.ascend(Nesting.LEVELS_PER_QUERY);
        return definitions.isEmpty() ? query : new Query.With(definitions, query, position);
    }

    /** Takes a table's name as short for all of its rows. */
    Query wholeTable() {
        int position = tokens.position();
        From table = new From.Named(sources.tableName(), new From.Alias(null, List.of()), position);
        return new Query.Select(false, List.of(), star(position), table, null, null, null, Map.of(), null, position);
    }

    private List<Query.Definition> definitions() {
        if (!tokens.peek(1).is("as")) tokens.refuse("recursive", "WITH RECURSIVE");
        List<Query.Definition> definitions = new ArrayList<>();
        do {
            int position = tokens.position();
            String name = tokens.name();
            List<String> columns = tokens.names();
            tokens.expect("as");
            if (tokens.at("materialized") || tokens.at("not", "materialized")) {
                throw tokens.error(
                        tokens.position(), "MATERIALIZED is not supported: the planner decides what to compute once");
            }
            definitions.add(new Query.Definition(name, columns, subquery(), position));
        } while (tokens.accept(","));
        return definitions;
    }

    private Query unions() {
        Query left = intersections();
        while (tokens.at("union") || tokens.at("except")) {
            int position = tokens.position();
            boolean union = tokens.next().is("union");
            boolean all = quantifier();
            Query right = intersections();
            if (union
                    && left instanceof Query.SetOperation chain
                    && chain.operator() == Query.SetOperator.UNION
                    && chain.all() == all) {
                chain.operands().add(right);
            } else {
                Query.SetOperator operator = union ? Query.SetOperator.UNION : Query.SetOperator.EXCEPT;
                left = new Query.SetOperation(operator, all, new ArrayList<>(List.of(left, right)), position);
            }
        }
        return left;
    }

    private Query intersections() {
        Query left = operand();
        while (tokens.at("intersect")) {
            int position = tokens.next().start();
            boolean all = quantifier();
            left = new Query.SetOperation(Query.SetOperator.INTERSECT, all, List.of(left, operand()), position);
        }
        return left;
    }

    private boolean quantifier() {
        boolean all = !tokens.accept("distinct") && tokens.accept("all");
        tokens.refuse("by", "UNION BY NAME");
        return all;
    }

    private Query operand() {
        if (tokens.at("(")) return subquery();
        int position = tokens.position();
        if (!tokens.accept("values")) return select();
        List<List<Expression>> rows = new ArrayList<>();
        do rows.add(expressions.parenthesized());
        while (tokens.accept(","));
        return new Query.Values(rows, position);
    }

    private Query select() {
        int position = tokens.position();
        From from = tokens.accept("from") ? sources.from() : null;
        boolean distinct = false;
        List<Expression> distinctOn = List.of();
        List<Query.Item> items;
        if (from != null && !tokens.at("select")) {
            items = star(position);
        } else {
            tokens.expect("select");
            distinct = !tokens.accept("all") && tokens.accept("distinct");
            if (distinct && tokens.accept("on")) distinctOn = expressions.parenthesized();
            items = items();
            tokens.refuse("into", "SELECT INTO");
            if (from == null && tokens.accept("from")) from = sources.from();
        }
        Expression where = clause("where");
        Query.GroupBy groupBy = tokens.accept("group") ? new GroupByParser(tokens, expressions).groupBy() : null;
        Expression having = clause("having");
        Map<String, Over> windows = tokens.accept("window") ? windows() : Map.of();
        Expression qualify = clause("qualify");
        if (tokens.at("using", "sample")) throw tokens.unsupported("USING SAMPLE");
        return new Query.Select(distinct, distinctOn, items, from, where, groupBy, having, windows, qualify, position);
    }

    private static List<Query.Item> star(int position) {
        return List.of(new Query.Item(new Expression.Star(null, List.of(), List.of(), position), null));
    }

    private List<Query.Item> items() {
        List<Query.Item> items = new ArrayList<>();
        do items.add(new Query.Item(expressions.expression(), tokens.alias()));
        while (tokens.accept(",") && !tokens.at("from"));
        return items;
    }

    private @Nullable Expression clause(String keyword) {
        return tokens.accept(keyword) ? expressions.expression() : null;
    }

    private Map<String, Over> windows() {
        Map<String, Over> windows = new LinkedHashMap<>();
        do {
            int position = tokens.position();
            String name = tokens.name();
            tokens.expect("as");
            Over window = new OverParser(tokens, expressions).definition();
            if (windows.put(name.toLowerCase(Locale.ROOT), window) != null) {
                throw tokens.error(position, "window \"" + name + "\" is defined twice");
            }
        } while (tokens.accept(","));
        return windows;
    }

    private Query limited(Query query) {
        int position = tokens.position();
        Expression limit = limit();
        Expression offset = clause("offset");
        if (offset != null && !tokens.accept("rows")) tokens.accept("row");
        if (limit == null) limit = limit();
        return limit == null && offset == null ? query : new Query.Limited(query, limit, offset, position);
    }

    private @Nullable Expression limit() {
        int position = tokens.position();
        if (tokens.accept("limit", "all")) return new Expression.Constant(Type.NULL, null, position);
        if (tokens.at("limit")
                && (tokens.peek(2).is("percent")
                        || (tokens.peek(2).is("%") && tokens.peek(3).kind() != Token.Kind.NUMBER))) {
            throw tokens.unsupported("LIMIT by percentage");
        }
        if (!tokens.accept("fetch")) return clause("limit");
        if (!tokens.accept("next")) tokens.expect("first");
        boolean counted = !tokens.at("row") && !tokens.at("rows");
        Expression count = counted ? expressions.expression() : new Expression.Constant(Type.BIGINT, 1L, position);
        if (!tokens.accept("row")) tokens.expect("rows");
        tokens.refuse("with", "FETCH WITH TIES");
        tokens.expect("only");
        return count;
    }
}
