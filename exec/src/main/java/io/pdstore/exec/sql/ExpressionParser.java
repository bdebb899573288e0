package io.pdstore.exec.sql;

import io.pdstore.codec.value.Type;
import io.pdstore.exec.plan.Comparison;
import io.pdstore.exec.sql.Expression.Call;
import io.pdstore.exec.sql.Expression.Logic;
import io.pdstore.exec.sql.Expression.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Parses operators by precedence climbing. The precedence is PostgreSQL's. */
final class ExpressionParser {
    private static final int OR = 1;
    private static final int AND = 2;
    private static final int NOT = 3;
    private static final int IS = 4;
    private static final int COMPARISON = 5;
    private static final int MEMBERSHIP = 6;
    private static final int OTHER = 7;
    private static final int SUM = 8;
    private static final int PRODUCT = 9;
    private static final int POWER = 10;
    private static final int SIGN = 11;
    private static final int POSTFIX = 12;

    private final Tokens tokens;
    private final QueryParser queries;
    private final OperandParser operands;

    ExpressionParser(Tokens tokens, QueryParser queries) {
        this.tokens = tokens;
        this.queries = queries;
        this.operands = new OperandParser(tokens, queries, this);
    }

    Expression expression() {
        return above(0);
    }

    /** An expression that ends before IN, LIKE or a comparison. */
    Expression value() {
        return above(MEMBERSHIP);
    }

    List<Expression> list() {
        List<Expression> list = new ArrayList<>();
        do list.add(expression());
        while (tokens.accept(",") && !tokens.at(")") && !tokens.at("]"));
        return list;
    }

    List<Expression> parenthesized() {
        tokens.expect("(");
        List<Expression> list = list();
        tokens.expect(")");
        return list;
    }

    /** An ORDER BY clause, or nothing if none follows. */
    List<Query.Ordering> orderBy() {
        if (!tokens.accept("order")) return List.of();
        tokens.expect("by");
        List<Query.Ordering> order = new ArrayList<>();
        do {
            int position = tokens.position();
            Expression key =
                    tokens.accept("all") ? new Expression.Star(null, List.of(), List.of(), position) : expression();
            boolean descending = !tokens.accept("asc") && tokens.accept("desc");
            boolean nullsFirst = !tokens.accept("nulls", "last") && tokens.accept("nulls", "first");
            order.add(new Query.Ordering(key, descending, nullsFirst));
        } while (tokens.accept(","));
        return order;
    }

    private Expression above(int floor) {
        tokens.descend(Nesting.LEVELS_PER_OPERAND);
        Expression left = prefixed();
        for (int level = precedence(); level > floor; level = precedence()) left = infix(left, level);
        tokens.ascend(Nesting.LEVELS_PER_OPERAND);
        return left;
    }

    private Expression prefixed() {
        int position = tokens.position();
        if (tokens.accept("not")) return not(above(NOT - 1), position);
        if (tokens.accept("~")) return new Call("~", position, above(OTHER));
        if (tokens.accept("+")) return new Call("+", position, above(SIGN));
        if (!tokens.accept("-")) return operands.operand();
        if (tokens.peek().kind() == Token.Kind.NUMBER && !tokens.peek(1).is("::")) {
            return Numbers.constant(tokens, "-" + tokens.next().text(), position);
        }
        return new Call("-", position, above(SIGN));
    }

    private int precedence() {
        return switch (tokens.peek().key()) {
            case "or" -> OR;
            case "and" -> AND;
            case "is", "isnull", "notnull" -> IS;
            case "=", "==", "<>", "!=", "<", "<=", ">", ">=" -> COMPARISON;
            case "not", "between", "in", "like", "ilike", "similar", "glob" -> MEMBERSHIP;
            case "||", "&", "|", "<<", ">>", "~", "!~", "~~", "!~~", "~~*", "!~~*", "->", "->>" -> OTHER;
            case "+", "-" -> SUM;
            case "*", "/", "//", "%" -> PRODUCT;
            case "^", "**" -> POWER;
            case "::", "[", "collate" -> POSTFIX;
            case "at" -> tokens.peek(1).is("time") ? POSTFIX : 0;
            default -> 0;
        };
    }

    private Expression infix(Expression left, int level) {
        int position = tokens.position();
        if (level == OR || level == AND) return chain(left, level, position);
        if (level == IS) return test(left, position);
        if (level == COMPARISON) return comparison(left, position);
        if (level == MEMBERSHIP) {
            return tokens.accept("not") ? not(membership(left, position), position) : membership(left, position);
        }
        if (level == POSTFIX) return postfix(left, position);
        if (tokens.at("->") || tokens.at("->>"))
            throw tokens.unsupported("the operator " + tokens.peek().key());
        String symbol = tokens.next().key();
        boolean negated = symbol.startsWith("!");
        String function = switch (negated ? symbol.substring(1) : symbol) {
            case "**" -> "^";
            case "~" -> "regexp_matches";
            case "~~" -> "like";
            case "~~*" -> "ilike";
            default -> symbol;
        };
        Expression call = new Call(function, position, left, above(level));
        return negated ? not(call, position) : call;
    }

    private Expression chain(Expression first, int level, int position) {
        List<Expression> chain = new ArrayList<>();
        chain.add(first);
        while (tokens.accept(level == OR ? "or" : "and")) chain.add(above(level));
        return new Logic(level == OR ? Operator.OR : Operator.AND, chain, position);
    }

    private Expression test(Expression operand, int position) {
        Token word = tokens.next();
        boolean negated = word.is("is") ? tokens.accept("not") : word.is("notnull");
        Expression test;
        if (!word.is("is") || tokens.accept("null") || tokens.accept("unknown")) {
            test = new Logic(Operator.IS_NULL, List.of(operand), position);
        } else if (tokens.at("true") || tokens.at("false")) {
            List<Expression> pair = List.of(OperandParser.cast(operand, "boolean"), operands.operand());
            test = new Logic(Operator.IS_DISTINCT_FROM, pair, position);
            negated = !negated;
        } else if (tokens.accept("distinct", "from")) {
            test = new Logic(Operator.IS_DISTINCT_FROM, List.of(operand, above(IS)), position);
        } else {
            throw tokens.expected("NULL, TRUE, FALSE or DISTINCT FROM");
        }
        return negated ? not(test, position) : test;
    }

    private Expression comparison(Expression left, int position) {
        Comparison comparison = switch (tokens.next().key()) {
            case "<" -> Comparison.LESS;
            case "<=" -> Comparison.LESS_OR_EQUAL;
            case ">" -> Comparison.GREATER;
            case ">=" -> Comparison.GREATER_OR_EQUAL;
            case "<>", "!=" -> Comparison.NOT_EQUAL;
            default -> Comparison.EQUAL;
        };
        if (tokens.accept("all")) return not(any(comparison.negated(), left, position), position);
        if (tokens.accept("any") || tokens.accept("some")) return any(comparison, left, position);
        return new Expression.Compare(comparison, left, above(COMPARISON), position);
    }

    private Expression any(Comparison comparison, Expression left, int position) {
        int start = tokens.position();
        Query query;
        if (queries.atSubquery()) {
            query = queries.subquery();
        } else {
            List<Query.Item> elements = List.of(new Query.Item(new Call("unnest", start, operands.operand()), null));
            query = new Query.Select(false, List.of(), elements, null, null, null, null, Map.of(), null, start);
        }
        return new Expression.Any(comparison, left, query, tokens.textFrom(start), position);
    }

    private Expression membership(Expression operand, int position) {
        if (tokens.accept("between")) {
            tokens.refuse("symmetric", "BETWEEN SYMMETRIC");
            Expression low = value();
            tokens.expect("and");
            return new Logic(Operator.BETWEEN, List.of(operand, low, value()), position);
        }
        if (tokens.accept("in")) {
            if (queries.atSubquery()) return any(Comparison.EQUAL, operand, position);
            if (!tokens.at("(")) return new Call("contains", position, value(), operand);
            List<Expression> list = parenthesized();
            list.addFirst(operand);
            return new Logic(Operator.IN, list, position);
        }
        if (tokens.accept("similar", "to")) return new Call("regexp_full_match", position, operand, value());
        if (tokens.accept("null")) return new Logic(Operator.IS_NULL, List.of(operand), position);
        tokens.refuse("glob", "GLOB");
        if (!tokens.at("like") && !tokens.at("ilike")) throw tokens.expected("BETWEEN, IN, LIKE or ILIKE");
        String function = tokens.next().key();
        Expression pattern = value();
        return tokens.accept("escape")
                ? new Call(function, position, operand, pattern, value())
                : new Call(function, position, operand, pattern);
    }

    private Expression postfix(Expression operand, int position) {
        tokens.refuse("collate", "COLLATE");
        tokens.refuse("at", "AT TIME ZONE");
        if (tokens.accept("::")) return new Expression.Cast(operand, operands.typeName(), false, position);
        tokens.expect("[");
        Expression from = tokens.at(":") ? new Expression.Constant(Type.BIGINT, 1L, position) : expression();
        Expression subscript;
        if (tokens.accept(":")) {
            Expression to = tokens.at("]") ? new Expression.Constant(Type.BIGINT, -1L, position) : expression();
            subscript = new Call("list_slice", position, operand, from, to);
        } else {
            subscript = new Call("list_extract", position, operand, from);
        }
        tokens.expect("]");
        return subscript;
    }

    private static Expression not(Expression operand, int position) {
        return new Logic(Operator.NOT, List.of(operand), position);
    }
}
