package io.pdstore.spark.pushdown;

import io.pdstore.codec.value.Type;
import java.math.BigDecimal;
import java.util.Optional;
import org.apache.spark.sql.connector.expressions.aggregate.AggregateFunc;
import org.apache.spark.sql.connector.expressions.aggregate.Avg;
import org.apache.spark.sql.connector.expressions.aggregate.Count;
import org.apache.spark.sql.connector.expressions.aggregate.CountStar;
import org.apache.spark.sql.connector.expressions.aggregate.Max;
import org.apache.spark.sql.connector.expressions.aggregate.Min;
import org.apache.spark.sql.connector.expressions.aggregate.Sum;

/** Translates Spark's aggregate functions. */
public record Aggregates(Translator translator) {
    /** Spark gives a sum of decimals this many more digits than its terms. */
    private static final int SUM_DIGITS = 10;

    public Optional<Term> of(AggregateFunc function) {
        return switch (function) {
            case CountStar _ -> Optional.of(new Term("count(*)", Type.BIGINT));
            case Count count ->
                translator.value(count.column()).map(value -> call("count", count.isDistinct(), value, Type.BIGINT));
            case Min min -> translator.value(min.column()).map(value -> call("min", false, value, value.type()));
            case Max max -> translator.value(max.column()).map(value -> call("max", false, value, value.type()));
            case Sum sum -> translator.value(sum.column()).flatMap(value -> sum(value, sum.isDistinct()));
            // Spark asks again for the sum and count of an average that is declined, and rounds a decimal its own way.
            case Avg avg ->
                translator
                        .value(avg.column())
                        .filter(value ->
                                value.type().equals(Type.BIGINT) || value.type().isDouble())
                        .map(value -> call("avg", avg.isDistinct(), value, Type.DOUBLE));
            default -> Optional.empty();
        };
    }

    /** pdstore sums on where Spark wraps, fails or gives NULL, so an exact sum is taken only if it cannot get there. */
    private Optional<Term> sum(Term value, boolean distinct) {
        Type type = value.type();
        if (type.isDouble()) return Optional.of(call("sum", distinct, value, type));
        if (value.magnitude() == null) return Optional.empty();
        boolean whole = type.equals(Type.BIGINT);
        Type result =
                whole ? type : Type.decimal(Math.min(Type.MAX_PRECISION, type.precision() + SUM_DIGITS), type.scale());
        BigDecimal limit =
                whole ? BigDecimal.valueOf(Long.MAX_VALUE) : BigDecimal.TEN.pow(result.precision() - result.scale());
        if (value.magnitude()
                        .multiply(BigDecimal.valueOf(translator.table().rowCount()))
                        .compareTo(limit)
                >= 0) return Optional.empty();
        return Optional.of(
                new Term("CAST(" + call("sum", distinct, value, result).sql() + " AS " + result + ")", result));
    }

    private static Term call(String function, boolean distinct, Term value, Type type) {
        return new Term(function + "(" + (distinct ? "DISTINCT " : "") + value.sql() + ")", type);
    }
}
