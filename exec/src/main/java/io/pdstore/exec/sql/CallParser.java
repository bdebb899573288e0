package io.pdstore.exec.sql;

import io.pdstore.codec.value.Type;
import io.pdstore.exec.sql.Expression.Call;
import io.pdstore.exec.sql.Expression.Modifiers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Parses a function call, including those that SQL writes with keywords between the arguments. */
final class CallParser {
    private final Tokens tokens;
    private final ExpressionParser expressions;
    private final int position;

    CallParser(Tokens tokens, ExpressionParser expressions) {
        this.tokens = tokens;
        this.expressions = expressions;
        this.position = tokens.position();
    }

    Expression call() {
        if (tokens.at("columns")) throw tokens.unsupported("COLUMNS");
        String name = tokens.name().toLowerCase(Locale.ROOT);
        tokens.expect("(");
        Expression special = switch (name) {
            case "extract" -> extract();
            case "position" -> position();
            case "substring" -> substring();
            case "trim" -> trim();
            default -> null;
        };
        if (special == null) return ordinary(name);
        tokens.expect(")");
        return special;
    }

    private Expression ordinary(String name) {
        boolean distinct = !tokens.accept("all") && tokens.accept("distinct");
        boolean countsRows = name.equals("count") && !distinct && tokens.peek(1).is(")") && tokens.accept("*");
        List<Expression> arguments = countsRows || tokens.at(")") ? new ArrayList<>() : expressions.list();
        if (tokens.at(":=") || tokens.at("=>")) throw tokens.unsupported("a named argument");
        List<Query.Ordering> order = expressions.orderBy();
        boolean ignoreNulls = ignoreNulls();
        tokens.expect(")");
        if (order.isEmpty() && tokens.accept("within", "group")) {
            tokens.expect("(");
            order = expressions.orderBy();
            if (order.isEmpty()) throw tokens.expected("ORDER BY");
            tokens.expect(")");
            if (name.equals("percentile_cont") || name.equals("percentile_disc") || name.equals("mode")) {
                if (order.size() > 1) throw tokens.error(position, name + " is ordered by one expression");
                if (order.getFirst().descending()) throw tokens.error(position, "DESC is not supported in " + name);
                arguments.addFirst(order.getFirst().expression());
                name = name.replace("percentile", "quantile");
                order = List.of();
            }
        }
        Expression filter = null;
        if (tokens.accept("filter", "(")) {
            tokens.accept("where");
            filter = expressions.expression();
            tokens.expect(")");
        }
        if (tokens.peek(2).is("over")) ignoreNulls |= ignoreNulls();
        Over over = tokens.accept("over") ? new OverParser(tokens, expressions).over() : null;
        return new Call(name, arguments, new Modifiers(distinct, order, filter, ignoreNulls, over), position);
    }

    private boolean ignoreNulls() {
        return !tokens.accept("respect", "nulls") && tokens.accept("ignore", "nulls");
    }

    private Expression extract() {
        int start = tokens.position();
        String part = tokens.peek().kind() == Token.Kind.STRING ? tokens.next().text() : tokens.name();
        tokens.expect("from");
        Expression field = new Expression.Constant(Type.VARCHAR, part.toLowerCase(Locale.ROOT), start);
        return new Call("date_part", position, field, expressions.expression());
    }

    private Expression position() {
        Expression sought = expressions.value();
        tokens.expect("in");
        return new Call("strpos", position, expressions.expression(), sought);
    }

    private Expression substring() {
        List<Expression> arguments = expressions.list();
        if (tokens.accept("from")) arguments.add(expressions.expression());
        if (tokens.accept("for")) {
            if (arguments.size() == 1) arguments.add(new Expression.Constant(Type.BIGINT, 1L, position));
            arguments.add(expressions.expression());
        }
        return new Call("substring", arguments, Modifiers.NONE, position);
    }

    private Expression trim() {
        String name = tokens.accept("leading") ? "ltrim" : tokens.accept("trailing") ? "rtrim" : "trim";
        if (name.equals("trim")) tokens.accept("both");
        List<Expression> arguments = tokens.at("from") ? new ArrayList<>() : expressions.list();
        if (tokens.accept("from")) arguments.addFirst(expressions.expression());
        return new Call(name, arguments, Modifiers.NONE, position);
    }
}
