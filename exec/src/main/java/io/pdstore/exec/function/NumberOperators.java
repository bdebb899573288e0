package io.pdstore.exec.function;

import static io.pdstore.exec.function.Parameter.BIGINT;
import static io.pdstore.exec.function.Parameter.DOUBLE;
import static io.pdstore.exec.function.Parameter.EXACT;
import static io.pdstore.exec.function.Parameter.INTEGER;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.function.number.Divisor;
import io.pdstore.exec.function.number.LongArithmetic;
import io.pdstore.exec.function.number.Operator;
import io.pdstore.exec.function.number.RealArithmetic;
import io.pdstore.exec.function.number.WideArithmetic;
import io.pdstore.exec.plan.Expr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Arithmetic and bitwise operators on numbers. */
final class NumberOperators {
    private NumberOperators() {}

    static @Nullable Expr bind(Invocation call) {
        if (call.is("+", EXACT, EXACT)) return exact(call, Operator.ADD);
        if (call.is("-", EXACT, EXACT)) return exact(call, Operator.SUBTRACT);
        if (call.is("*", EXACT, EXACT)) return exact(call, Operator.MULTIPLY);
        if (call.is("//", INTEGER, INTEGER)) return exact(call, Operator.DIVIDE);
        if (call.is("% mod", EXACT, EXACT)) return exact(call, Operator.REMAINDER);
        if (call.is("+", DOUBLE, DOUBLE)) return real(call, Operator.ADD);
        if (call.is("-", DOUBLE, DOUBLE)) return real(call, Operator.SUBTRACT);
        if (call.is("*", DOUBLE, DOUBLE)) return real(call, Operator.MULTIPLY);
        if (call.is("/", DOUBLE, DOUBLE)) return real(call, Operator.DIVIDE);
        if (call.is("% mod", DOUBLE, DOUBLE)) return real(call, Operator.REMAINDER);
        if (call.is("//", DOUBLE, DOUBLE))
            return call.mayFail().returns(Type.DOUBLE, Loops.reals((a, b) -> a / nonZero(b)));
        if (call.is("^ ** pow power", DOUBLE, DOUBLE)) {
            boolean square = Calls.value(call.argument(1)) instanceof Double exponent && exponent == 2;
            return call.returns(
                    Type.DOUBLE, square ? Loops.real(base -> base * base) : Loops.reals(NumberOperators::power));
        }
        if (call.is("+", EXACT) || call.is("+", DOUBLE)) return call.argument(0);
        if (call.is("-", EXACT)) return negate(call);
        if (call.is("-", DOUBLE)) return call.returns(Type.DOUBLE, Loops.real(value -> -value));
        if (call.is("&", BIGINT, BIGINT)) return call.returns(Type.BIGINT, Loops.binary((a, b) -> a & b));
        if (call.is("|", BIGINT, BIGINT)) return call.returns(Type.BIGINT, Loops.binary((a, b) -> a | b));
        if (call.is("xor", BIGINT, BIGINT)) return call.returns(Type.BIGINT, Loops.binary((a, b) -> a ^ b));
        if (call.is("~", BIGINT)) return call.returns(Type.BIGINT, Loops.unary(value -> ~value));
        if (call.is("<<", BIGINT, BIGINT))
            return call.mayFail().returns(Type.BIGINT, Loops.binary(NumberOperators::shiftLeft));
        if (call.is(">>", BIGINT, BIGINT))
            return call.returns(Type.BIGINT, Loops.binary((a, b) -> b < 0 || b >= Long.SIZE ? 0 : a >> b));
        return null;
    }

    private static Expr real(Invocation call, Operator operator) {
        return call.returns(Type.DOUBLE, new RealArithmetic(operator));
    }

    private static Expr exact(Invocation call, Operator operator) {
        boolean divides = operator == Operator.DIVIDE || operator == Operator.REMAINDER;
        call.mayFailIf(divides && !(Calls.value(call.argument(1)) instanceof Long divisor && divisor > 0));
        if (Types.isInteger(call.type(0)) && Types.isInteger(call.type(1))) {
            Type type = call.type(0).equals(call.type(1)) ? call.type(0) : Type.HUGEINT;
            return compute(call.mayFailIf(!divides), operator, type);
        }
        Type left = Types.asDecimal(call.argument(0));
        Type right = Types.asDecimal(call.argument(1));
        if (operator == Operator.MULTIPLY) return multiplyDecimals(call, left, right);
        int scale = Math.max(left.scale(), right.scale());
        int whole = Math.max(Types.wholeDigits(left), Types.wholeDigits(right)) + (divides ? 0 : 1);
        boolean capped = whole + scale > Type.MAX_PRECISION;
        if (capped && divides) {
            call.cast(0, Type.DOUBLE);
            call.cast(1, Type.DOUBLE);
            return call.returns(Type.DOUBLE, Loops.reals((a, b) -> a % nonZero(b)));
        }
        Type type = Types.decimal(whole, scale);
        for (int i = 0; i < 2; i++) {
            if (call.type(i).scale() != scale) call.cast(i, type);
        }
        return compute(call.mayFailIf(capped), operator, type);
    }

    /** The product of two decimals that are held in longs stays in one, and is checked, unless its scale is too large. */
    private static Expr multiplyDecimals(Invocation call, Type left, Type right) {
        int scale = left.scale() + right.scale();
        if (scale > Type.MAX_PRECISION)
            throw call.error("would give more than 38 digits after the point. Cast an operand to DOUBLE");
        int needed = left.precision() + right.precision();
        boolean narrow = !left.isInt128() && !right.isInt128() && scale < Type.MAX_LONG_PRECISION;
        int precision = Math.min(needed, narrow ? Type.MAX_LONG_PRECISION : Type.MAX_PRECISION);
        return compute(call.mayFailIf(precision < needed), Operator.MULTIPLY, Type.decimal(precision, scale));
    }

    private static Expr negate(Invocation call) {
        Type type = call.type(0);
        call.with(List.of(Casts.cast(Calls.integer(0), type), call.argument(0)));
        return compute(call.mayFailIf(Types.isInteger(type)), Operator.SUBTRACT, type);
    }

    private static Expr compute(Invocation call, Operator operator, Type type) {
        boolean divides = operator == Operator.DIVIDE || operator == Operator.REMAINDER;
        if (divides
                && type.equals(Type.BIGINT)
                && Calls.value(call.argument(1)) instanceof Long divisor
                && divisor > 0) {
            return call.returns(type, new Divisor(divisor).body(operator == Operator.REMAINDER));
        }
        return call.returns(
                type, type.isInt128() ? new WideArithmetic(operator, type) : new LongArithmetic(operator, type));
    }

    private static double nonZero(double divisor) {
        if (divisor == 0) throw Operator.divisionByZero();
        return divisor;
    }

    /** C, unlike Java, gives 1 for any power of 1 and for infinite powers of -1. */
    private static double power(double base, double exponent) {
        return base == 1 || (base == -1 && Double.isInfinite(exponent)) ? 1 : Math.pow(base, exponent);
    }

    private static long shiftLeft(long value, long bits) {
        if (value < 0 || bits < 0) throw new PdStoreException("The operator << cannot take a negative number");
        if (value != 0 && bits >= Long.numberOfLeadingZeros(value)) throw new ArithmeticException();
        return value << bits;
    }
}
