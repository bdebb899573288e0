package io.pdstore.exec.function;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.value.Type.Kind;
import io.pdstore.exec.plan.Expr;
import org.jspecify.annotations.Nullable;

/** How types combine. */
final class Types {
    private static final int INTEGER_DIGITS = 10;
    private static final int BIGINT_DIGITS = 19;

    private Types() {}

    static boolean isInteger(Type type) {
        return type.kind() == Kind.BIGINT || type.kind() == Kind.HUGEINT;
    }

    static boolean isExact(Type type) {
        return isInteger(type) || type.kind() == Kind.DECIMAL;
    }

    static boolean isMoment(Type type) {
        return type.kind() == Kind.DATE || type.kind() == Kind.TIMESTAMP;
    }

    /** The most digits before the point that an exact number or a BOOLEAN can have. */
    static int wholeDigits(Type type) {
        return switch (type.kind()) {
            case BOOLEAN -> 1;
            case BIGINT -> BIGINT_DIGITS;
            case HUGEINT -> Type.MAX_PRECISION + 1;
            default -> type.precision() - type.scale();
        };
    }

    /** The decimal that an exact number counts as beside another decimal. A small constant is a 32-bit integer. */
    static Type asDecimal(Expr number) {
        if (number.type().kind() == Kind.DECIMAL) return number.type();
        boolean small = number instanceof Expr.Literal literal
                && literal.value() instanceof Long value
                && value == value.intValue();
        return decimal(small ? INTEGER_DIGITS : wholeDigits(number.type()), 0);
    }

    /** Gives up digits before the point where the two make more than 38. */
    static Type decimal(int wholeDigits, int scale) {
        return Type.decimal(Math.min(wholeDigits + scale, Type.MAX_PRECISION), scale);
    }

    /** The type to which both convert without being asked, if there is one. */
    static @Nullable Type common(Type a, Type b) {
        if (a.equals(b) || b.kind() == Kind.NULL) return a;
        if (a.kind() == Kind.NULL) return b;
        if (isMoment(a) && isMoment(b)) return Type.TIMESTAMP;
        if (a.kind() == Kind.ARRAY && b.kind() == Kind.ARRAY) {
            Type element = common(a.element(), b.element());
            return element == null ? null : Type.arrayOf(element);
        }
        if (a.kind() == Kind.BOOLEAN && b.isNumeric()) return b;
        if (b.kind() == Kind.BOOLEAN && a.isNumeric()) return a;
        if (!a.isNumeric() || !b.isNumeric()) return null;
        if (a.isDouble() || b.isDouble()) return Type.DOUBLE;
        if (isInteger(a) && isInteger(b)) return Type.HUGEINT;
        int whole = Math.max(wholeDigits(a), wholeDigits(b));
        int scale = Math.max(a.scale(), b.scale());
        return decimal(whole, isInteger(a) || isInteger(b) ? scale : Math.min(scale, Type.MAX_PRECISION - whole));
    }
}
