package io.pdstore.exec.function;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.value.Type.Kind;
import io.pdstore.exec.plan.Expr;
import org.jspecify.annotations.Nullable;

/** What a function accepts at one position, with the type that a NULL or a string constant takes there. */
enum Parameter {
    ANY(Type.NULL),
    BOOLEAN(Type.BOOLEAN),
    BIGINT(Type.BIGINT),
    /** BIGINT or HUGEINT, left as it is. */
    INTEGER(Type.BIGINT),
    /** An integer or a decimal, left as it is. */
    EXACT(Type.BIGINT),
    /** Any number, cast to DOUBLE. */
    DOUBLE(Type.DOUBLE),
    VARCHAR(Type.VARCHAR),
    DATE(Type.DATE),
    /** A DATE is cast to TIMESTAMP. */
    TIMESTAMP(Type.TIMESTAMP),
    /** A DATE or a TIMESTAMP, left as it is. */
    MOMENT(Type.TIMESTAMP),
    INTERVAL(Type.INTERVAL),
    ARRAY(Type.arrayOf(Type.NULL)),
    /** Not a parameter: those after it may be left out. */
    OPTIONAL(Type.NULL),
    /** Not a parameter: the one before it may repeat. */
    MORE(Type.NULL);

    private final Type type;

    Parameter(Type type) {
        this.type = type;
    }

    /** The argument as the function is to get it, or null if it does not suit. */
    @Nullable
    Expr accept(Expr argument) {
        Type given = argument.type();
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
        if (this == ARRAY || (Types.isInteger(type) && text.contains(".")) || (this == DATE && text.contains(":")))
            return null;
        Expr parsed = Casts.tryCast(argument, type);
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
