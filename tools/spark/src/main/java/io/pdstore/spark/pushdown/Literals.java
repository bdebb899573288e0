package io.pdstore.spark.pushdown;

import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.spark.table.SparkTypes;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Optional;
import org.apache.spark.sql.connector.expressions.Literal;
import org.apache.spark.sql.types.BooleanType;
import org.apache.spark.sql.types.ByteType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DateType;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.DoubleType;
import org.apache.spark.sql.types.IntegerType;
import org.apache.spark.sql.types.LongType;
import org.apache.spark.sql.types.ShortType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Spark's constants as SQL. Collated strings, broken UTF-8 and years outside 1 to 9999 are left to Spark. */
final class Literals {
    private static final int LAST_YEAR = 9999;

    private Literals() {}

    static Optional<Term> of(Literal<?> literal) {
        Object value = literal.value();
        return switch (literal.dataType()) {
            case BooleanType _ -> Optional.of(bare(value, Type.BOOLEAN));
            case ByteType _, ShortType _, IntegerType _, LongType _ ->
                Optional.of(exact(
                        value != null && value.equals(Long.MIN_VALUE)
                                ? cast(value, Type.BIGINT)
                                : bare(value, Type.BIGINT),
                        value));
            case DecimalType decimal -> {
                String digits = value == null
                        ? null
                        : ((Decimal) value).toJavaBigDecimal().toPlainString();
                yield Optional.of(exact(cast(digits, Type.decimal(decimal.precision(), decimal.scale())), digits));
            }
            case DoubleType _ -> Optional.of(cast(value, Type.DOUBLE));
            case DateType _ ->
                value == null
                        ? Optional.of(cast(null, Type.DATE))
                        : Optional.of(LocalDate.ofEpochDay((Integer) value))
                                .filter(date -> isOrdinary(date.getYear()))
                                .map(date -> cast(date, Type.DATE));
            // Spark's other kind of timestamp may be in a zone where the stored kind is not.
            case DataType timestamp
            when timestamp.equals(SparkTypes.toSpark(Type.TIMESTAMP)) ->
                value == null
                        ? Optional.of(cast(null, Type.TIMESTAMP))
                        : Optional.of(JavaValues.dateTime((Long) value))
                                .filter(time -> isOrdinary(time.getYear()))
                                .map(time -> cast(time, Type.TIMESTAMP));
            case StringType text
            when text.isUTF8BinaryCollation() && (value == null || ((UTF8String) value).isValid()) ->
                Optional.of(bare(value == null ? null : text(value), Type.VARCHAR));
            default -> Optional.empty();
        };
    }

    private static boolean isOrdinary(int year) {
        return year >= 1 && year <= LAST_YEAR;
    }

    private static Term exact(Term term, @Nullable Object number) {
        return new Term(
                term.sql(),
                term.type(),
                number == null ? BigDecimal.ZERO : new BigDecimal(number.toString()).abs(),
                null);
    }

    private static Term bare(@Nullable Object sql, Type type) {
        return sql == null ? cast(null, type) : new Term(sql.toString(), type);
    }

    private static Term cast(@Nullable Object value, Type type) {
        return new Term("CAST(" + (value == null ? "NULL" : text(value)) + " AS " + type + ")", type);
    }

    private static String text(Object value) {
        return "'" + value.toString().replace("'", "''") + "'";
    }
}
