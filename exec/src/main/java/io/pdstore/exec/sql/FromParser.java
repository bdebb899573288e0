package io.pdstore.exec.sql;

import io.pdstore.exec.plan.JoinKind;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Parses a FROM clause. */
final class FromParser {
    private final Tokens tokens;
    private final QueryParser queries;
    private final ExpressionParser expressions;

    FromParser(Tokens tokens, QueryParser queries, ExpressionParser expressions) {
        this.tokens = tokens;
        this.queries = queries;
        this.expressions = expressions;
    }

    From from() {
        From left = joins();
        while (tokens.at(",")) {
            int position = tokens.next().start();
            left = new From.Join(JoinKind.INNER, left, joins(), null, List.of(), false, position);
        }
        return left;
    }

    String tableName() {
        StringBuilder name = new StringBuilder(tokens.name());
        while (tokens.accept(".")) name.append('.').append(tokens.label());
        return name.toString();
    }

    private From joins() {
        From left = source();
        while (true) {
            int position = tokens.position();
            boolean cross = tokens.accept("cross");
            boolean natural = !cross && tokens.accept("natural");
            JoinKind kind = cross ? JoinKind.INNER : kind();
            if (kind == null && !natural && !tokens.at("join")) return left;
            tokens.expect("join");
            From right = source();
            Expression condition = null;
            List<String> using = List.of();
            if (!cross && !natural) {
                if (tokens.accept("on")) condition = expressions.expression();
                else if (tokens.peek(1).is("(") && tokens.accept("using")) using = tokens.names();
                else throw tokens.expected("ON or USING");
            }
            left = new From.Join(
                    kind == null ? JoinKind.INNER : kind, left, right, condition, using, natural, position);
        }
    }

    private @Nullable JoinKind kind() {
        tokens.refuse("asof", "ASOF JOIN");
        tokens.refuse("positional", "POSITIONAL JOIN");
        JoinKind kind = switch (tokens.peek().key()) {
            case "inner" -> JoinKind.INNER;
            case "left" -> JoinKind.LEFT;
            case "right" -> JoinKind.RIGHT;
            case "full" -> JoinKind.FULL;
            case "semi" -> JoinKind.SEMI;
            case "anti" -> JoinKind.ANTI;
            default -> null;
        };
        if (kind != null) tokens.next();
        if (kind == JoinKind.LEFT || kind == JoinKind.RIGHT || kind == JoinKind.FULL) tokens.accept("outer");
        return kind;
    }

    private From source() {
        From source = unsampled();
        return tokens.accept("tablesample") ? new SampleParser(tokens).sampled(source) : source;
    }

    private From unsampled() {
        // Any source may refer to those on its left, whether or not it says LATERAL.
        tokens.accept("lateral");
        int position = tokens.position();
        if (queries.atSubquery()) return new From.Derived(queries.subquery(), alias(), position);
        if (tokens.accept("(")) {
            tokens.descend(Nesting.LEVELS_PER_JOIN);
            From inner = joins();
            tokens.ascend(Nesting.LEVELS_PER_JOIN);
            tokens.expect(")");
            return inner;
        }
        if (tokens.peek().kind() == Token.Kind.STRING) throw tokens.unsupported("reading a file in FROM");
        if (!tokens.atName()) throw tokens.expected("a table");
        String name = tableName();
        if (!tokens.at("(")) return new From.Named(name, alias(), position);
        List<Expression> arguments = expressions.parenthesized();
        if (tokens.at("with", "ordinality")) throw tokens.unsupported("WITH ORDINALITY");
        Expression.Call call =
                new Expression.Call(name.toLowerCase(Locale.ROOT), arguments, Expression.Modifiers.NONE, position);
        return new From.Generated(call, alias(), position);
    }

    private From.Alias alias() {
        String name = tokens.alias();
        From.Alias alias = new From.Alias(name, name == null ? List.of() : tokens.names());
        if (tokens.at("pivot") || tokens.at("unpivot")) {
            throw tokens.unsupported(Tokens.upper(tokens.peek().key()));
        }
        return alias;
    }
}
