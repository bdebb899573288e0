package io.pdstore.spark.pushdown;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.value.Type;
import io.pdstore.storage.Table;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.spark.sql.connector.expressions.Cast;
import org.apache.spark.sql.connector.expressions.Expression;
import org.apache.spark.sql.connector.expressions.Extract;
import org.apache.spark.sql.connector.expressions.GeneralScalarExpression;
import org.apache.spark.sql.connector.expressions.Literal;
import org.apache.spark.sql.connector.expressions.NamedReference;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DateType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.DoubleType;
import org.apache.spark.sql.types.LongType;

/**
 * Translates Spark's expressions on one table. Nothing is taken that could fail, overflow or round, or that depends on
 * a locale or on a time zone other than UTC: for such an expression there is no term, and Spark evaluates it.
 *
 * @param utc whether Spark takes timestamps apart in UTC
 */
public record Translator(Table table, boolean utc) {
    private static final int MAX_DEPTH = 64;
    private static final int LONG_DIGITS = 19;
    private static final Map<String, String> DATE_PARTS = Map.of(
            "YEAR",
            "year",
            "QUARTER",
            "quarter",
            "MONTH",
            "month",
            "DAY",
            "day",
            "DAY_OF_YEAR",
            "dayofyear",
            "WEEK",
            "week",
            "YEAR_OF_WEEK",
            "isoyear",
            "HOUR",
            "hour",
            "MINUTE",
            "minute",
            "SECOND",
            "second");

    public Term column(String name) {
        return Columns.of(table.column(table.indexOf(name)));
    }

    /** Only for an expression whose values can be compared. */
    public Optional<Term> value(Expression expression) {
        return value(expression, 0);
    }

    private Optional<Term> value(Expression expression, int depth) {
        return term(expression, depth).filter(Term::isComparable);
    }

    private Optional<Term> term(Expression expression, int depth) {
        if (depth > MAX_DEPTH) return Optional.empty();
        return switch (expression) {
            case NamedReference name when name.fieldNames().length == 1 -> Optional.of(column(name.fieldNames()[0]));
            case Literal<?> literal -> Literals.of(literal);
            case Cast cast -> value(cast.expression(), depth + 1).flatMap(operand -> cast(operand, cast.dataType()));
            case Extract extract
            when DATE_PARTS.containsKey(extract.field()) ->
                value(extract.source(), depth + 1)
                        .filter(time -> utc || time.type().equals(Type.DATE))
                        .map(time -> call(requireNonNull(DATE_PARTS.get(extract.field())), List.of(time), Type.BIGINT));
            case GeneralScalarExpression test
            when test.name().equals("IS_NULL") || test.name().equals("IS_NOT_NULL") ->
                term(test.children()[0], depth + 1)
                        .map(operand ->
                                condition(operand.sql() + " " + test.name().replace('_', ' ')));
            case GeneralScalarExpression call ->
                all(operands(call), operand -> value(operand, depth + 1))
                        .flatMap(operands -> call(call.name(), operands));
            default -> Optional.empty();
        };
    }

    /** The terms of all the items, if each has one. */
    public static <T> Optional<List<Term>> all(List<T> items, Function<T, Optional<Term>> translate) {
        List<Term> terms = items.stream()
                .map(translate)
                .takeWhile(Optional::isPresent)
                .flatMap(Optional::stream)
                .toList();
        return terms.size() == items.size() ? Optional.of(terms) : Optional.empty();
    }

    /** Spark nests a chain of AND or OR as deeply as it is long. */
    private static List<Expression> operands(GeneralScalarExpression call) {
        boolean chains = call.name().equals("AND") || call.name().equals("OR");
        List<Expression> operands = new ArrayList<>();
        Deque<Expression> pending = new ArrayDeque<>(List.of(call.children()));
        while (!pending.isEmpty()) {
            Expression next = pending.pop();
            if (chains
                    && next instanceof GeneralScalarExpression link
                    && link.name().equals(call.name())) {
                List.of(link.children()).reversed().forEach(pending::push);
            } else {
                operands.add(next);
            }
        }
        return operands;
    }

    private static Optional<Term> call(String name, List<Term> operands) {
        if (operands.isEmpty()) return Optional.empty();
        Term first = operands.getFirst();
        List<Term> rest = operands.subList(1, operands.size());
        return Optional.ofNullable(
                switch (name) {
                    case "=", "<>", "<", "<=", ">", ">=", "AND", "OR" ->
                        condition(Term.join(operands, " " + name + " "));
                    case "<=>" -> condition(Term.join(operands, " IS NOT DISTINCT FROM "));
                    case "NOT" -> condition("NOT " + first.sql());
                    case "BOOLEAN_EXPRESSION" -> first;
                    case "IN" -> rest.isEmpty() ? null : condition(first.sql() + " IN (" + Term.join(rest, ", ") + ")");
                    case "STARTS_WITH", "ENDS_WITH", "CONTAINS" ->
                        call(name.toLowerCase(Locale.ROOT), operands, Type.BOOLEAN);
                    case "CHAR_LENGTH" ->
                        new Term(
                                "length(" + first.sql() + ")",
                                Type.BIGINT,
                                BigDecimal.valueOf(Integer.MAX_VALUE),
                                null);
                    case "COALESCE" -> oneOf("coalesce(" + Term.join(operands, ", ") + ")", operands);
                    case "CASE_WHEN" -> choice(operands);
                    default -> null;
                });
    }

    private static Term call(String function, List<Term> operands, Type type) {
        return new Term(function + "(" + Term.join(operands, ", ") + ")", type);
    }

    private static Term condition(String sql) {
        return new Term("(" + sql + ")", Type.BOOLEAN);
    }

    /** Conditions and results alternate, and a last operand on its own is the ELSE. */
    private static Term choice(List<Term> operands) {
        StringBuilder sql = new StringBuilder("CASE");
        List<Term> results = new ArrayList<>();
        for (int i = 0; i < operands.size(); i++) {
            String keyword = i % 2 == 1 ? " THEN " : i + 1 < operands.size() ? " WHEN " : " ELSE ";
            sql.append(keyword).append(operands.get(i).sql());
            if (!keyword.equals(" WHEN ")) results.add(operands.get(i));
        }
        return oneOf(sql + " END", results);
    }

    private static Term oneOf(String sql, List<Term> results) {
        BigDecimal magnitude = BigDecimal.ZERO;
        for (Term result : results) {
            magnitude = magnitude == null || result.magnitude() == null ? null : magnitude.max(result.magnitude());
        }
        return new Term(sql, results.getFirst().type(), magnitude, null);
    }

    private Optional<Term> cast(Term operand, DataType target) {
        Type from = operand.type();
        Type to = switch (target) {
            case LongType _ when from.equals(Type.BIGINT) -> from;
            case DoubleType _ when from.equals(Type.BIGINT) -> Type.DOUBLE;
            case DecimalType decimal when holds(decimal, from) -> Type.decimal(decimal.precision(), decimal.scale());
            case DateType _ when utc && from.equals(Type.TIMESTAMP) -> Type.DATE;
            default -> null;
        };
        if (to == null) return Optional.empty();
        return Optional.of(
                to.equals(from)
                        ? operand
                        : new Term("CAST(" + operand.sql() + " AS " + to + ")", to, operand.magnitude(), null));
    }

    private static boolean holds(DecimalType decimal, Type type) {
        int wholeDigits = decimal.precision() - decimal.scale();
        return type.equals(Type.BIGINT)
                ? wholeDigits >= LONG_DIGITS
                : type.kind() == Type.Kind.DECIMAL
                        && decimal.scale() >= type.scale()
                        && wholeDigits >= type.precision() - type.scale();
    }
}
