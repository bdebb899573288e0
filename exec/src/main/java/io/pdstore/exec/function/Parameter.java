package io.pdstore.exec.function;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.value.Type.Kind;
import io.pdstore.exec.plan.Expr;
import org.jspecify.annotations.Nullable;

/** What a function accepts at one position. */
enum Parameter {
    ANY,
    BOOLEAN,
    BIGINT,
    /** BIGINT or HUGEINT, left as it is. */
    INTEGER,
    /** An integer or a decimal, left as it is. */
    EXACT,
    /** Any number, cast to DOUBLE. */
    DOUBLE,
    VARCHAR,
    DATE,
    /** A DATE is cast to TIMESTAMP. */
    TIMESTAMP,
    /** A DATE or a TIMESTAMP, left as it is. */
    MOMENT,
    INTERVAL,
    ARRAY,
    /** Not a parameter: those after it may be left out. */
    OPTIONAL,
    /** Not a parameter: the one before it may repeat. */
    MORE;

    /** The type that a NULL or a string constant takes. */
    private Type type() {
        return switch (this) {
            case BOOLEAN -> Type.BOOLEAN;
            case BIGINT, INTEGER, EXACT -> Type.BIGINT;
            case DOUBLE -> Type.DOUBLE;
            case VARCHAR -> Type.VARCHAR;
            case DATE -> Type.DATE;
            case TIMESTAMP, MOMENT -> Type.TIMESTAMP;
            case INTERVAL -> Type.INTERVAL;
            case ARRAY -> Type.arrayOf(Type.NULL);
            case ANY, OPTIONAL, MORE -> Type.NULL;
        };
    }

    /** The argument as the function is to get it, or null if it does not suit. */
    @Nullable
    Expr accept(Expr argument) {
        Type given = argument.type();
        Type type = type();
        if (this == ANY || given.equals(type)) return argument;
        if (given.kind() == Kind.NULL) return Casts.cast(argument, type);
        if (Calls.value(argument) instanceof String text) return parse(argument, text);
        return switch (this) {
            case BIGINT -> Types.isInteger(given) ? Casts.cast(argument, type) : null;
            case INTEGER -> Types.isInteger(given) ? argument : null;
            case EXACT -> Types.isExact(given) ? argument : null;
            case DOUBLE -> given.isNumeric() ? Casts.cast(argument, type) : null;
            case TIMESTAMP -> Types.isMoment(given) ? Casts.cast(argument, type) : null;
            case MOMENT -> Types.isMoment(given) ? argument : null;
            case ARRAY -> given.kind() == Kind.ARRAY ? argument : null;
            default -> null;
        };
    }

    /** Leaves a fraction or a time of day, which the cast would drop, to a signature that keeps it. */
    private @Nullable Expr parse(Expr argument, String text) {
        if (this == ARRAY || (Types.isInteger(type()) && text.contains(".")) || (this == DATE && text.contains(":")))
            return null;
        Expr parsed = Casts.tryCast(argument, type());
        return Calls.isNull(parsed) ? null : parsed;
    }

    static String describe(Parameter[] parameters) {
        StringBuilder text = new StringBuilder("(");
        String end = ")";
        for (Parameter parameter : parameters) {
            if (parameter == OPTIONAL) {
                text.append('[');
                end = "])";
            } else {
                text.append(text.length() > end.length() ? ", " : "").append(parameter.label());
            }
        }
        return text.append(end).toString();
    }

    private String label() {
        return switch (this) {
            case INTEGER -> "BIGINT or HUGEINT";
            case EXACT -> "integer or DECIMAL";
            case MOMENT -> "DATE or TIMESTAMP";
            case MORE -> "...";
            default -> name();
        };
    }
}
