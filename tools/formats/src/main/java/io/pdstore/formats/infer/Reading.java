package io.pdstore.formats.infer;

import io.pdstore.codec.value.Type;
import io.pdstore.formats.batch.Syntax;
import java.util.EnumSet;

/** The ways to understand a column's text, in order of preference. One way must fit the whole column. */
public enum Reading {
    BOOLEAN(Type.Kind.BOOLEAN),
    // Dates come before numbers for the sake of date formats such as %Y%m%d.
    DATE(Type.Kind.DATE),
    TIMESTAMP(Type.Kind.TIMESTAMP),
    BIGINT(Type.Kind.BIGINT),
    DOUBLE(Type.Kind.DOUBLE),
    DECIMAL(Type.Kind.DECIMAL),
    COMMA_DOUBLE(Type.Kind.DOUBLE),
    COMMA_DECIMAL(Type.Kind.DECIMAL),
    DAY_FIRST_DATE(Type.Kind.DATE),
    MONTH_FIRST_DATE(Type.Kind.DATE),
    DAY_FIRST_TIMESTAMP(Type.Kind.TIMESTAMP),
    MONTH_FIRST_TIMESTAMP(Type.Kind.TIMESTAMP),
    TEXT(Type.Kind.VARCHAR);

    final Type.Kind kind;

    Reading(Type.Kind kind) {
        this.kind = kind;
    }

    boolean hasDecimalComma() {
        return this == COMMA_DOUBLE || this == COMMA_DECIMAL;
    }

    boolean isDayFirst() {
        return this == DAY_FIRST_DATE || this == DAY_FIRST_TIMESTAMP;
    }

    boolean isMonthFirst() {
        return this == MONTH_FIRST_DATE || this == MONTH_FIRST_TIMESTAMP;
    }

    /** The reading that may fit the same text with other values, and so cannot be ignored while it does. */
    Reading rival() {
        return switch (this) {
            case DAY_FIRST_DATE -> MONTH_FIRST_DATE;
            case DAY_FIRST_TIMESTAMP -> MONTH_FIRST_TIMESTAMP;
            case DOUBLE -> COMMA_DOUBLE;
            default -> this;
        };
    }

    /** Whether values that were written in this syntax, or have this declared type, may be read this way. */
    boolean suits(Syntax syntax, Type declared) {
        if (this == TEXT) return true;
        boolean isTime = kind == Type.Kind.DATE || kind == Type.Kind.TIMESTAMP;
        return switch (syntax) {
            case FIELD, COMMA_FIELD -> true;
            case LITERAL -> !isTime;
            case STRING -> isTime;
            case MIXED -> false;
            case TYPED ->
                kind == declared.kind()
                        || (declared.kind() == Type.Kind.DATE && isTime)
                        || (declared.kind() == Type.Kind.BIGINT
                                && (kind == Type.Kind.DOUBLE || kind == Type.Kind.DECIMAL));
        };
    }

    static Reading plain(Type type) {
        return EnumSet.allOf(Reading.class).stream()
                .filter(reading -> reading.kind == type.kind())
                .findFirst()
                .orElse(TEXT);
    }

    /** The type, for all readings but those of decimals. */
    Type type() {
        return new Type(kind, 0, 0, null);
    }
}
