package io.pdstore.exec.bind;

import io.pdstore.exec.plan.Comparison;
import io.pdstore.exec.plan.Lists;
import io.pdstore.exec.sql.Expression;
import io.pdstore.exec.sql.Keywords;
import io.pdstore.exec.sql.Over;
import io.pdstore.exec.sql.Query;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The name of a column that has no alias: its expression, spelled as DuckDB spells it. */
final class ResultNames {
    /** The words that DuckDB quotes and that are likely names of columns or functions. */
    private static final Set<String> QUOTED = Set.of(
            "year",
            "month",
            "day",
            "hour",
            "minute",
            "second",
            "week",
            "quarter",
            "decade",
            "century",
            "millennium",
            "millisecond",
            "microsecond",
            "left",
            "right",
            "if",
            "nullif",
            "substring",
            "trim",
            "replace",
            "first",
            "last",
            "mode",
            "range",
            "row",
            "position",
            "name",
            "value",
            "type",
            "user",
            "level",
            "key",
            "method",
            "text",
            "time",
            "timestamp",
            "data",
            "version",
            "location",
            "language",
            "comment",
            "label",
            "action");

    private ResultNames() {}

    static String of(Expression expression) {
        return switch (expression) {
            case Expression.Constant constant -> constant(constant.value());
            case Expression.Parameter parameter -> "$" + (parameter.index() + 1);
            case Expression.Name name ->
                String.join(".", Lists.<String, String>map(name.parts(), ResultNames::identifier));
            case Expression.Star _ -> "*";
            case Expression.Call call -> call(call);
            case Expression.Compare compare -> infix(compare.left(), symbol(compare.comparison()), compare.right());
            case Expression.Logic logic -> logic(logic.operator(), logic.operands());
            case Expression.Row row -> "\"row\"(" + list(row.fields()) + ")";
            case Expression.Case choice -> choice(choice);
            case Expression.Cast cast ->
                (cast.nullOnFailure() ? "TRY_CAST(" : "CAST(") + of(cast.operand()) + " AS " + type(cast.type()) + ")";
            case Expression.Scalar scalar -> scalar.text();
            case Expression.Exists exists -> "EXISTS" + exists.text();
            case Expression.Any any ->
                "(" + of(any.operand()) + " " + symbol(any.comparison()) + " ANY" + any.text() + ")";
        };
    }

    private static String constant(@Nullable Object value) {
        if (value instanceof String text) return "'" + text.replace("'", "''") + "'";
        return value == null
                ? "NULL"
                : value instanceof BigDecimal decimal ? decimal.toPlainString() : value.toString();
    }

    private static String identifier(String name) {
        boolean plain = !QUOTED.contains(Names.key(name)) && !Keywords.isReserved(Names.key(name));
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            plain &= c < 128 && (c == '_' || Character.isLetter(c) || (i > 0 && Character.isDigit(c)));
        }
        return plain ? name : '"' + name.replace("\"", "\"\"") + '"';
    }

    private static String call(Expression.Call call) {
        String name = call.name();
        List<Expression> arguments = call.arguments();
        if (arguments.size() == 2 && name.endsWith("like"))
            return infix(arguments.getFirst(), likeSymbol(name), arguments.getLast());
        if (!Character.isLetter(name.charAt(0))) {
            return arguments.size() == 2
                    ? infix(arguments.getFirst(), name, arguments.getLast())
                    : "(" + name + "(" + list(arguments) + "))";
        }
        if (name.equals("list_extract")) return of(arguments.getFirst()) + "[" + of(arguments.getLast()) + "]";
        Expression.Modifiers modifiers = call.modifiers();
        String spelled =
                name.equals("coalesce") || name.equals("grouping") ? name.toUpperCase(Locale.ROOT) : identifier(name);
        if (name.equals("count") && arguments.isEmpty() && modifiers.over() == null) spelled = "count_star";
        return spelled + "(" + (modifiers.distinct() ? "DISTINCT " : "") + list(arguments)
                + (modifiers.order().isEmpty() ? "" : " " + order(modifiers.order()))
                + (modifiers.ignoreNulls() ? " IGNORE NULLS)" : ")")
                + (modifiers.filter() == null ? "" : " FILTER (WHERE " + of(modifiers.filter()) + ")")
                + (modifiers.over() == null ? "" : " OVER (" + over(modifiers.over()) + ")");
    }

    private static String over(Over over) {
        StringJoiner parts = new StringJoiner(" ");
        if (over.base() != null) parts.add(over.base());
        if (!over.partition().isEmpty()) parts.add("PARTITION BY " + list(over.partition()));
        if (!over.order().isEmpty()) parts.add(order(over.order()));
        Over.Frame frame = over.frame();
        if (frame != null)
            parts.add((frame.rows() ? "ROWS" : "RANGE") + " BETWEEN " + edge(frame.start()) + " AND "
                    + edge(frame.end()));
        return parts.toString();
    }

    private static String edge(Over.Edge edge) {
        return (edge.offset() == null ? "" : of(edge.offset()) + " ")
                + edge.side().name().replace('_', ' ');
    }

    private static String order(List<Query.Ordering> order) {
        StringJoiner keys = new StringJoiner(", ", "ORDER BY ", "");
        for (Query.Ordering key : order)
            keys.add(of(key.expression())
                    + (key.descending() ? " DESC" : "")
                    + (key.nullsFirst() ? " NULLS FIRST" : ""));
        return keys.toString();
    }

    private static String logic(Expression.Operator operator, List<Expression> operands) {
        Expression first = operands.getFirst();
        return switch (operator) {
            case AND, OR ->
                "(" + String.join(" " + operator + " ", Lists.<Expression, String>map(operands, ResultNames::of)) + ")";
            case NOT -> negated(first);
            case IS_NULL -> "(" + of(first) + " IS NULL)";
            case IS_DISTINCT_FROM -> infix(first, "IS DISTINCT FROM", operands.getLast());
            case BETWEEN ->
                "(" + of(first) + " BETWEEN " + of(operands.get(1)) + " AND " + of(operands.getLast()) + ")";
            case IN -> "(" + of(first) + " IN (" + list(operands.subList(1, operands.size())) + "))";
        };
    }

    private static String negated(Expression operand) {
        if (operand instanceof Expression.Logic logic && logic.operator() == Expression.Operator.IS_NULL) {
            return "(" + of(logic.operands().getFirst()) + " IS NOT NULL)";
        }
        if (operand instanceof Expression.Logic logic && logic.operator() == Expression.Operator.IS_DISTINCT_FROM) {
            return infix(
                    logic.operands().getFirst(),
                    "IS NOT DISTINCT FROM",
                    logic.operands().getLast());
        }
        if (operand instanceof Expression.Call call
                && call.name().endsWith("like")
                && call.arguments().size() == 2) {
            return infix(
                    call.arguments().getFirst(),
                    "!" + likeSymbol(call.name()),
                    call.arguments().getLast());
        }
        return "(NOT " + of(operand) + ")";
    }

    private static String choice(Expression.Case choice) {
        StringBuilder text = new StringBuilder("CASE ");
        for (int i = 0; i < choice.conditions().size(); i++) {
            Expression when = choice.conditions().get(i);
            text.append(" WHEN (").append(choice.operand() == null ? of(when) : infix(choice.operand(), "=", when));
            text.append(") THEN (").append(of(choice.results().get(i))).append(')');
        }
        return text + " ELSE " + of(choice.otherwise()) + " END";
    }

    private static String type(Expression.TypeName type) {
        StringJoiner modifiers = new StringJoiner(", ", "(", ")").setEmptyValue("");
        for (int modifier : type.modifiers()) modifiers.add(Integer.toString(modifier));
        String name = type.name().equals("int") ? "INTEGER" : type.name().toUpperCase(Locale.ROOT);
        return name + modifiers + "[]".repeat(type.dimensions());
    }

    private static String symbol(Comparison comparison) {
        return comparison == Comparison.NOT_EQUAL ? "!=" : comparison.symbol();
    }

    private static String likeSymbol(String name) {
        return name.equals("like") ? "~~" : "~~*";
    }

    private static String infix(Expression left, String operator, Expression right) {
        return "(" + of(left) + " " + operator + " " + of(right) + ")";
    }

    private static String list(List<Expression> expressions) {
        return String.join(", ", Lists.<Expression, String>map(expressions, ResultNames::of));
    }
}
