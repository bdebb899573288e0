package io.pdstore.exec.sql;

import java.util.List;

/** Parses a window. */
final class OverParser {
    private final Tokens tokens;
    private final ExpressionParser expressions;

    OverParser(Tokens tokens, ExpressionParser expressions) {
        this.tokens = tokens;
        this.expressions = expressions;
    }

    /** What follows OVER: a window's name, or its definition. */
    Over over() {
        int position = tokens.position();
        return tokens.at("(") ? definition() : new Over(tokens.name(), List.of(), List.of(), null, position);
    }

    Over definition() {
        tokens.expect("(");
        int position = tokens.position();
        String base = tokens.atName() && !tokens.at("partition") && !atFrame() ? tokens.name() : null;
        List<Expression> partition = tokens.accept("partition", "by") ? expressions.list() : List.of();
        List<Query.Ordering> order = expressions.orderBy();
        Over.Frame frame = atFrame() ? frame() : null;
        tokens.expect(")");
        return new Over(base, partition, order, frame, position);
    }

    private boolean atFrame() {
        return tokens.at("rows") || tokens.at("range") || tokens.at("groups");
    }

    private Over.Frame frame() {
        tokens.refuse("groups", "a GROUPS frame");
        int position = tokens.position();
        boolean rows = tokens.next().is("rows");
        boolean between = tokens.accept("between");
        Over.Edge start = edge();
        if (between) tokens.expect("and");
        Over.Edge end = between ? edge() : new Over.Edge(Over.Side.CURRENT_ROW, null);
        if (start.side() == Over.Side.UNBOUNDED_FOLLOWING
                || end.side() == Over.Side.UNBOUNDED_PRECEDING
                || start.side().compareTo(end.side()) > 0) {
            throw tokens.error(position, "this frame starts after it ends");
        }
        tokens.refuse("exclude", "EXCLUDE in a frame");
        return new Over.Frame(rows, start, end);
    }

    private Over.Edge edge() {
        if (tokens.accept("unbounded", "preceding")) return new Over.Edge(Over.Side.UNBOUNDED_PRECEDING, null);
        if (tokens.accept("unbounded", "following")) return new Over.Edge(Over.Side.UNBOUNDED_FOLLOWING, null);
        if (tokens.accept("current", "row")) return new Over.Edge(Over.Side.CURRENT_ROW, null);
        Expression offset = expressions.expression();
        if (tokens.accept("preceding")) return new Over.Edge(Over.Side.PRECEDING, offset);
        if (tokens.accept("following")) return new Over.Edge(Over.Side.FOLLOWING, offset);
        throw tokens.expected("PRECEDING or FOLLOWING");
    }
}
