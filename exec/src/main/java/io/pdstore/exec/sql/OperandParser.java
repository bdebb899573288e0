package io.pdstore.exec.sql;

import io.pdstore.codec.value.Type;
import io.pdstore.exec.sql.Expression.Call;
import io.pdstore.exec.sql.Expression.Constant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Parses what stands between operators: constants, names, CASE, casts and subqueries. */
final class OperandParser {
    private final Tokens tokens;
    private final QueryParser queries;
    private final ExpressionParser expressions;

    OperandParser(Tokens tokens, QueryParser queries, ExpressionParser expressions) {
        this.tokens = tokens;
        this.queries = queries;
        this.expressions = expressions;
    }

    Expression operand() {
        int position = tokens.position();
        Token.Kind kind = tokens.peek().kind();
        if (kind == Token.Kind.NUMBER)
            return Numbers.constant(tokens, tokens.next().text(), position);
        if (kind == Token.Kind.STRING)
            return new Constant(Type.VARCHAR, tokens.next().text(), position);
        if (kind == Token.Kind.PARAMETER) return new Expression.Parameter(tokens.parameter(), position);
        if (tokens.at("(")) return parenthesized(position);
        if (tokens.accept("*")) return star(null, position);
        if (tokens.accept("[") || tokens.accept("array", "[")) return array(position);
        if (tokens.accept("null")) return new Constant(Type.NULL, null, position);
        if (tokens.at("true") || tokens.at("false"))
            return new Constant(Type.BOOLEAN, tokens.next().is("true"), position);
        if (tokens.accept("case")) return choice(position);
        if ((tokens.at("cast") || tokens.at("try_cast")) && tokens.peek(1).is("(")) return cast(position);
        if (tokens.at("exists", "(")) {
            tokens.next();
            int start = tokens.position();
            return new Expression.Exists(queries.subquery(), tokens.textFrom(start), position);
        }
        tokens.refuse("{", "a struct");
        if (!tokens.atName()) throw tokens.expected("an expression");
        Token.Kind following = tokens.peek(1).kind();
        if (tokens.at("interval")
                && (tokens.peek(1).is("(")
                        || following == Token.Kind.NUMBER
                        || following == Token.Kind.STRING
                        || following == Token.Kind.PARAMETER)) {
            return interval(position);
        }
        if (kind == Token.Kind.WORD && following == Token.Kind.STRING) {
            Expression.TypeName type = typeName();
            return new Expression.Cast(operand(), type, false, position);
        }
        return tokens.peek(1).is("(") ? new CallParser(tokens, expressions).call() : name(position);
    }

    Expression.TypeName typeName() {
        int position = tokens.position();
        if (!tokens.atName()) throw tokens.expected("a type");
        String name = tokens.name().toLowerCase(Locale.ROOT);
        if (name.equals("double")) tokens.accept("precision");
        if (name.equals("character") && tokens.accept("varying")) name = "varchar";
        List<Integer> modifiers = new ArrayList<>();
        if (tokens.accept("(")) {
            do modifiers.add(modifier());
            while (tokens.accept(","));
            tokens.expect(")");
        }
        if (tokens.at("with", "time")) throw tokens.unsupported("WITH TIME ZONE");
        if (tokens.accept("without", "time")) tokens.expect("zone");
        int dimensions = 0;
        for (; tokens.accept("[", "]"); dimensions++) tokens.descend(Nesting.LEVELS_PER_QUERY);
        tokens.ascend(dimensions * Nesting.LEVELS_PER_QUERY);
        return new Expression.TypeName(name, modifiers, dimensions, position);
    }

    static Expression cast(Expression operand, String type) {
        int position = operand.position();
        return new Expression.Cast(operand, new Expression.TypeName(type, List.of(), 0, position), false, position);
    }

    private int modifier() {
        int position = tokens.position();
        if (tokens.peek().kind() == Token.Kind.NUMBER
                && Numbers.constant(tokens, tokens.next().text(), position).value() instanceof Long value
                && value <= Integer.MAX_VALUE) {
            return value.intValue();
        }
        throw tokens.error(position, "expected a small whole number here");
    }

    private Expression parenthesized(int position) {
        if (queries.atSubquery()) return new Expression.Scalar(queries.subquery(), tokens.textFrom(position), position);
        List<Expression> fields = expressions.parenthesized();
        return fields.size() == 1 ? fields.getFirst() : new Expression.Row(fields, position);
    }

    private Expression array(int position) {
        List<Expression> elements = tokens.at("]") ? List.of() : expressions.list();
        tokens.refuse("for", "a list comprehension");
        tokens.expect("]");
        return new Call("list_value", elements, Expression.Modifiers.NONE, position);
    }

    private Expression name(int position) {
        List<String> parts = new ArrayList<>();
        parts.add(tokens.name());
        while (tokens.accept(".")) {
            if (tokens.accept("*")) return star(parts.getLast(), position);
            parts.add(tokens.label());
        }
        if (tokens.at("(")) throw tokens.unsupported("calling a function with a dot");
        return new Expression.Name(parts, position);
    }

    private Expression star(@Nullable String table, int position) {
        List<Expression.Name> excluded = new ArrayList<>();
        // EXCEPT before a query is the set operation.
        if (tokens.accept("exclude") || (tokens.at("except", "(") && !queries.atQuery(2) && tokens.accept("except"))) {
            for (Expression column : tokens.at("(") ? expressions.parenthesized() : List.of(name(tokens.position()))) {
                if (!(column instanceof Expression.Name name))
                    throw tokens.error(column.position(), "expected a column");
                excluded.add(name);
            }
        }
        List<Query.Item> replaced = new ArrayList<>();
        if (tokens.accept("replace", "(")) {
            do {
                Expression replacement = expressions.expression();
                tokens.expect("as");
                replaced.add(new Query.Item(replacement, tokens.label()));
            } while (tokens.accept(","));
            tokens.expect(")");
        }
        tokens.refuse("rename", "RENAME");
        return new Expression.Star(table, excluded, replaced, position);
    }

    private Expression choice(int position) {
        Expression operand = tokens.at("when") ? null : expressions.expression();
        List<Expression> conditions = new ArrayList<>();
        List<Expression> results = new ArrayList<>();
        tokens.expect("when");
        do {
            conditions.add(expressions.expression());
            tokens.expect("then");
            results.add(expressions.expression());
        } while (tokens.accept("when"));
        Expression otherwise =
                tokens.accept("else") ? expressions.expression() : new Constant(Type.NULL, null, position);
        tokens.expect("end");
        return new Expression.Case(operand, conditions, results, otherwise, position);
    }

    private Expression cast(int position) {
        boolean nullOnFailure = tokens.next().is("try_cast");
        tokens.expect("(");
        Expression operand = expressions.expression();
        tokens.expect("as");
        Expression.TypeName type = typeName();
        tokens.expect(")");
        return new Expression.Cast(operand, type, nullOnFailure, position);
    }

    private Expression interval(int position) {
        tokens.next();
        Expression amount = operand();
        String word = tokens.peek().key();
        String units = word.endsWith("s") ? word : word + "s";
        Expression number = cast(amount, "double");
        switch (units) {
            case "seconds", "milliseconds" -> {}
            case "years", "quarters", "months", "weeks", "days" ->
                number = cast(new Call("trunc", position, number), "integer");
            case "hours", "minutes", "microseconds" -> number = cast(new Call("trunc", position, number), "bigint");
            default -> {
                if (amount instanceof Constant constant && constant.value() instanceof String)
                    return cast(amount, "interval");
                throw tokens.expected("a unit such as DAY");
            }
        }
        tokens.next();
        return new Call("to_" + units, position, number);
    }
}
