package io.pdstore.exec.function;

import static io.pdstore.exec.function.Parameter.BIGINT;
import static io.pdstore.exec.function.Parameter.DOUBLE;
import static io.pdstore.exec.function.Parameter.EXACT;
import static io.pdstore.exec.function.Parameter.OPTIONAL;

import io.pdstore.codec.value.Type;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.function.number.Exact;
import io.pdstore.exec.function.number.Reals;
import io.pdstore.exec.function.number.Rescale;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.ScalarFunction;
import java.math.RoundingMode;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Functions of numbers. Outside its domain a function of DOUBLE gives NaN or an infinity. */
final class MathFunctions {
    private static final double LN_2 = 0.6931471805599453;

    private MathFunctions() {}

    static @Nullable Expr bind(Invocation call) {
        if (call.is("round", EXACT, OPTIONAL, BIGINT)) return roundExact(call, RoundingMode.HALF_UP);
        if (call.is("trunc", EXACT, OPTIONAL, BIGINT)) return roundExact(call, RoundingMode.DOWN);
        if (call.is("round", DOUBLE)) return real(call, Reals::round);
        if (call.is("trunc", DOUBLE)) return real(call, Reals::truncate);
        if (call.is("round trunc", DOUBLE, BIGINT)) {
            boolean truncate = call.name().equals("trunc");
            if (Calls.value(call.argument(1)) instanceof Long digits)
                return real(call, Reals.toDigits(digits, truncate));
            return call.returns(
                    Type.DOUBLE,
                    Loops.binary((bits, digits) -> Double.doubleToRawLongBits(
                            Reals.toDigits(Double.longBitsToDouble(bits), digits, truncate))));
        }
        if (call.is("floor", EXACT) && !Types.isInteger(call.type(0))) return roundExact(call, RoundingMode.FLOOR);
        if (call.is("ceil ceiling", EXACT) && !Types.isInteger(call.type(0)))
            return roundExact(call, RoundingMode.CEILING);
        if (call.is("floor", DOUBLE)) return real(call, Math::floor);
        if (call.is("ceil ceiling", DOUBLE)) return real(call, Math::ceil);
        if (call.is("abs", EXACT)) return absolute(call);
        if (call.is("abs", DOUBLE)) return real(call, Math::abs);
        if (call.is("sign", DOUBLE))
            return call.returns(Type.BIGINT, Loops.unary(bits -> (long) Math.signum(Double.longBitsToDouble(bits))));
        if (call.is("gcd", BIGINT, BIGINT))
            return call.mayFail().returns(Type.BIGINT, Loops.binary(MathFunctions::gcd));
        if (call.is("lcm", BIGINT, BIGINT)) {
            return call.mayFail()
                    .returns(
                            Type.BIGINT,
                            Loops.binary((a, b) ->
                                    a == 0 || b == 0 ? 0 : Math.absExact(Math.multiplyExact(a / gcd(a, b), b))));
        }
        if (call.is("bit_count", BIGINT)) return call.returns(Type.BIGINT, Loops.unary(Long::bitCount));
        if (call.is("isnan", DOUBLE)) return test(call, Double::isNaN);
        if (call.is("isinf", DOUBLE)) return test(call, Double::isInfinite);
        if (call.is("isfinite", DOUBLE)) return test(call, Double::isFinite);
        if (call.is("random"))
            return call.unrepeatable()
                    .writes(
                            Type.DOUBLE,
                            (_, out) ->
                                    out.addDouble(ThreadLocalRandom.current().nextDouble()));
        return bindAnalytic(call);
    }

    private static @Nullable Expr bindAnalytic(Invocation call) {
        if (call.is("pi")) return new Expr.Literal(Type.DOUBLE, Math.PI);
        if (call.is("sqrt", DOUBLE)) return real(call, Math::sqrt);
        if (call.is("cbrt", DOUBLE)) return real(call, Math::cbrt);
        if (call.is("exp", DOUBLE)) return real(call, Math::exp);
        if (call.is("ln", DOUBLE)) return real(call, Math::log);
        if (call.is("log log10", DOUBLE)) return real(call, Math::log10);
        if (call.is("log2", DOUBLE)) return real(call, MathFunctions::log2);
        if (call.is("log", DOUBLE, DOUBLE))
            return call.returns(Type.DOUBLE, Loops.reals((base, value) -> Math.log10(value) / Math.log10(base)));
        if (call.is("sin", DOUBLE)) return real(call, Math::sin);
        if (call.is("cos", DOUBLE)) return real(call, Math::cos);
        if (call.is("tan", DOUBLE)) return real(call, Math::tan);
        if (call.is("cot", DOUBLE)) return real(call, angle -> 1 / Math.tan(angle));
        if (call.is("asin", DOUBLE)) return real(call, Math::asin);
        if (call.is("acos", DOUBLE)) return real(call, Math::acos);
        if (call.is("atan", DOUBLE)) return real(call, Math::atan);
        if (call.is("atan2", DOUBLE, DOUBLE)) return call.returns(Type.DOUBLE, Loops.reals(Math::atan2));
        if (call.is("sinh", DOUBLE)) return real(call, Math::sinh);
        if (call.is("cosh", DOUBLE)) return real(call, Math::cosh);
        if (call.is("tanh", DOUBLE)) return real(call, Math::tanh);
        if (call.is("degrees", DOUBLE)) return real(call, Math::toDegrees);
        if (call.is("radians", DOUBLE)) return real(call, Math::toRadians);
        return null;
    }

    private static Expr real(Invocation call, DoubleUnaryOperator function) {
        return call.returns(Type.DOUBLE, Loops.real(function));
    }

    private static Expr test(Invocation call, DoublePredicate predicate) {
        return call.returns(Type.BOOLEAN, Loops.test(row -> predicate.test(row.real(0))));
    }

    /** A decimal keeps only the digits that are asked for, so their number is part of the type and must be constant. */
    private static Expr roundExact(Invocation call, RoundingMode mode) {
        Type from = call.type(0);
        boolean integer = Types.isInteger(from);
        if (integer && call.count() == 1) return call.argument(0);
        long digits = integer || call.count() == 1 ? 0 : (Long) call.constant(1);
        int scale = Math.clamp(digits, 0, from.scale());
        Type type = integer ? from : Type.decimal(from.precision(), scale);
        ScalarFunction.Body general = Loops.build(type, true, (row, out) -> {
            int zeros = -Math.clamp(row.integer(1, 0), -Type.MAX_PRECISION - 2, 0);
            int drop = from.scale() - scale + zeros;
            if (!Exact.addShifted(type, row.high(0), row.low(0), drop, mode, zeros, out))
                throw new ArithmeticException();
        });
        boolean simple = !integer && digits >= 0 && !from.isInt128();
        call.mayFailIf(integer || digits < 0);
        return call.returns(type, simple ? new Rescale(type, from.scale() - scale, mode, 0, general) : general);
    }

    private static Expr absolute(Invocation call) {
        Type type = call.type(0);
        call.mayFailIf(Types.isInteger(type));
        if (!type.isInt128()) return call.returns(type, Loops.unary(Math::absExact));
        return call.writes(type, (row, out) -> {
            long high = row.high(0);
            long low = row.low(0);
            if (high >= 0) out.addInt128(high, low);
            else out.addInt128(low == 0 ? Math.negateExact(high) : ~high, -low);
        });
    }

    static long gcd(long a, long b) {
        return b == 0 ? Math.absExact(a) : gcd(b, a % b);
    }

    /** Exact at the powers of two, where {@code floor(log2(x))} would otherwise be one too small. */
    private static double log2(double value) {
        int exponent = value > 0.5 && value < 2 ? 0 : Math.getExponent(value);
        return exponent + Math.log(Math.scalb(value, -exponent)) / LN_2;
    }
}
