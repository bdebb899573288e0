package io.pdstore.codec.value;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.PdStoreException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A SQL type. Each is held either in a long or in bytes whose unsigned order is the values' order, so storage and
 * operators have two cases instead of one per type.
 *
 * <pre>
 * long   BOOLEAN 0 or 1, BIGINT, DOUBLE raw bits, DECIMAL of up to 18 digits unscaled,
 *        DATE days and TIMESTAMP microseconds since 1970 in UTC, NULL
 * bytes  VARCHAR in UTF-8, HUGEINT and wider DECIMAL as {@link Int128}, {@link Interval}, ARRAY as {@link OrderedBytes}
 * </pre>
 */
public record Type(
        Kind kind, int precision, int scale, @Nullable Type elementOrNull) {
    public enum Kind {
        /** The type of a bare NULL, which converts to every other. */
        NULL,
        BOOLEAN,
        BIGINT,
        HUGEINT,
        DECIMAL,
        DOUBLE,
        DATE,
        TIMESTAMP,
        INTERVAL,
        VARCHAR,
        ARRAY
    }

    public static final int MAX_LONG_PRECISION = 18;
    public static final int MAX_PRECISION = 38;

    public static final Type NULL = of(Kind.NULL);
    public static final Type BOOLEAN = of(Kind.BOOLEAN);
    public static final Type BIGINT = of(Kind.BIGINT);
    public static final Type HUGEINT = of(Kind.HUGEINT);
    public static final Type DOUBLE = of(Kind.DOUBLE);
    public static final Type DATE = of(Kind.DATE);
    public static final Type TIMESTAMP = of(Kind.TIMESTAMP);
    public static final Type INTERVAL = of(Kind.INTERVAL);
    public static final Type VARCHAR = of(Kind.VARCHAR);

    private static Type of(Kind kind) {
        return new Type(kind, 0, 0, null);
    }

    public static Type decimal(int precision, int scale) {
        if (precision < 1 || precision > MAX_PRECISION || scale < 0 || scale > precision) {
            throw new PdStoreException("DECIMAL(" + precision + "," + scale
                    + ") is not a type: the precision must be 1 to 38, and the scale 0 to the precision");
        }
        return new Type(Kind.DECIMAL, precision, scale, null);
    }

    public static Type arrayOf(Type element) {
        return new Type(Kind.ARRAY, 0, 0, element);
    }

    public Type element() {
        return requireNonNull(elementOrNull, "not an array type");
    }

    public boolean isBytes() {
        return isInt128() || kind == Kind.VARCHAR || kind == Kind.ARRAY || kind == Kind.INTERVAL;
    }

    public boolean isInt128() {
        return kind == Kind.HUGEINT || precision > MAX_LONG_PRECISION;
    }

    public boolean isDouble() {
        return kind == Kind.DOUBLE;
    }

    public boolean isNumeric() {
        return kind == Kind.BIGINT || kind == Kind.HUGEINT || kind == Kind.DECIMAL || kind == Kind.DOUBLE;
    }

    // Written out because the generated methods link through invokedynamic, which is slow in a cold process.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Type that
                && kind == that.kind
                && precision == that.precision
                && scale == that.scale
                && Objects.equals(elementOrNull, that.elementOrNull);
    }

    @Override
    public int hashCode() {
        return (kind.hashCode() * 41 + precision) * 41 + scale + Objects.hashCode(elementOrNull);
    }

    @Override
    public String toString() {
        return switch (kind) {
            case DECIMAL -> "DECIMAL(" + precision + "," + scale + ")";
            case ARRAY -> element() + "[]";
            default -> kind.name();
        };
    }
}
