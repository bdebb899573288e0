package io.pdstore.exec.function.number;

import java.util.function.DoubleUnaryOperator;

/** Rounding of doubles as C does it, which is what DuckDB's answers follow. */
public final class Reals {
    private static final int MAX_EXPONENT = 400;

    private Reals() {}

    /** Halves go away from zero. */
    public static double round(double value) {
        return Math.copySign(Math.floor(Math.abs(value) + Math.nextDown(0.5)), value);
    }

    public static double truncate(double value) {
        return Math.copySign(Math.floor(Math.abs(value)), value);
    }

    /** Rounds or truncates to so many digits after the point, or before it if negative. */
    public static double toDigits(double value, long digits, boolean truncate) {
        return toDigits(value, digits, power(digits), truncate);
    }

    public static DoubleUnaryOperator toDigits(long digits, boolean truncate) {
        double power = power(digits);
        return value -> toDigits(value, digits, power, truncate);
    }

    private static double power(long digits) {
        return Exact.realPower(Math.abs(Math.clamp(digits, -MAX_EXPONENT, MAX_EXPONENT)));
    }

    private static double toDigits(double value, long digits, double power, boolean truncate) {
        double shifted = digits < 0 ? value / power : value * power;
        double whole = truncate ? truncate(shifted) : round(shifted);
        double result = digits < 0 ? whole * power : whole / power;
        return Double.isFinite(result) ? result : digits < 0 && !truncate && Double.isFinite(value) ? 0 : value;
    }
}
