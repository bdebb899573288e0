package io.pdstore.exec.function.number;

import io.pdstore.codec.value.Int128;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.VectorBuilder;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** Integers and unscaled decimals of either width, as two longs. Only values past 64 bits go through BigInteger. */
public final class Exact {
    private static final int LONG_DIGITS = Type.MAX_LONG_PRECISION;
    private static final int EXACT_DOUBLE_DIGITS = 22;
    private static final long EXACT_DOUBLE_LIMIT = 1L << 53;
    private static final long[] POWER_HIGHS = new long[Type.MAX_PRECISION + 1];
    private static final long[] POWER_LOWS = new long[Type.MAX_PRECISION + 1];
    private static final double[] REAL_POWERS = new double[EXACT_DOUBLE_DIGITS + 1];

    static {
        POWER_LOWS[0] = 1;
        REAL_POWERS[0] = 1;
        for (int i = 1; i < POWER_LOWS.length; i++) {
            POWER_LOWS[i] = POWER_LOWS[i - 1] * 10;
            POWER_HIGHS[i] = POWER_HIGHS[i - 1] * 10 + Math.unsignedMultiplyHigh(POWER_LOWS[i - 1], 10);
            if (i < REAL_POWERS.length) REAL_POWERS[i] = REAL_POWERS[i - 1] * 10;
        }
    }

    private Exact() {}

    /** Ten to a power of at most 18. */
    public static long power(int exponent) {
        return POWER_LOWS[exponent];
    }

    /** The double nearest to ten to a power that is not negative. */
    public static double realPower(int exponent) {
        return exponent < REAL_POWERS.length ? REAL_POWERS[exponent] : Double.parseDouble("1e" + exponent);
    }

    /** The largest unscaled value of BIGINT or of a decimal that is held in a long. */
    static long max(Type type) {
        return type.kind() == Type.Kind.DECIMAL ? power(type.precision()) - 1 : Long.MAX_VALUE;
    }

    static boolean fits(Type type, long high, long low) {
        if (type.kind() == Type.Kind.HUGEINT) return true;
        if (type.kind() == Type.Kind.BIGINT) return Int128.fitsLong(high, low);
        long magnitudeHigh = high >= 0 ? high : low == 0 ? -high : ~high;
        long magnitudeLow = high >= 0 ? low : -low;
        int order = Long.compareUnsigned(magnitudeHigh, POWER_HIGHS[type.precision()]);
        return order < 0 || (order == 0 && Long.compareUnsigned(magnitudeLow, POWER_LOWS[type.precision()]) < 0);
    }

    /** Adds the value as a row if it fits the type, and says whether it did. */
    public static boolean add(Type type, long high, long low, VectorBuilder out) {
        if (!fits(type, high, low)) return false;
        if (type.isInt128()) out.addInt128(high, low);
        else out.addLong(low);
        return true;
    }

    public static boolean add(Type type, BigInteger value, VectorBuilder out) {
        return value.bitLength() < 2 * Long.SIZE
                && add(type, value.shiftRight(Long.SIZE).longValue(), value.longValue(), out);
    }

    /** Drops the last {@code drop} digits by a rounding mode, appends {@code zeros} zeros, and adds what results. */
    public static boolean addShifted(
            Type type, long high, long low, int drop, RoundingMode mode, int zeros, VectorBuilder out) {
        if (drop == 0 && zeros == 0) return add(type, high, low, out);
        if (Int128.fitsLong(high, low) && drop <= LONG_DIGITS && zeros <= LONG_DIGITS) {
            long kept = drop == 0 ? low : divide(low, power(drop), mode);
            return add(type, Math.multiplyHigh(kept, power(zeros)), kept * power(zeros), out);
        }
        BigDecimal kept = new BigDecimal(Int128.toBigInteger(high, low), drop).setScale(0, mode);
        return add(type, kept.scaleByPowerOfTen(zeros).toBigInteger(), out);
    }

    /** Adds a value of the given scale in the type's own, rounding halves away from zero. */
    public static boolean addRescaled(Type type, long high, long low, int scale, VectorBuilder out) {
        int gain = type.scale() - scale;
        return addShifted(type, high, low, Math.max(0, -gain), RoundingMode.HALF_UP, Math.max(0, gain), out);
    }

    /** Rounds as DuckDB does: halves go to the even integer, but away from zero in a decimal. */
    static double unscaled(Type type, double value) {
        return type.kind() == Type.Kind.DECIMAL ? Reals.round(value * realPower(type.scale())) : Math.rint(value);
    }

    public static boolean addReal(Type type, double value, VectorBuilder out) {
        double rounded = unscaled(type, value);
        if (rounded >= -0x1p63 && rounded < 0x1p63) return add(type, (long) rounded >> 63, (long) rounded, out);
        return Double.isFinite(rounded) && add(type, new BigDecimal(rounded).toBigInteger(), out);
    }

    /** The nearest double. */
    public static double toDouble(long high, long low, int scale) {
        if (!Int128.fitsLong(high, low) || scale > LONG_DIGITS || low >= Long.MAX_VALUE / 2) {
            return new BigDecimal(Int128.toBigInteger(high, low), scale).doubleValue();
        }
        double rounded = (double) low;
        double divisor = REAL_POWERS[scale];
        double quotient = rounded / divisor;
        if (low >= -EXACT_DOUBLE_LIMIT && low <= EXACT_DOUBLE_LIMIT) return quotient;
        // The dividend was rounded too; the exact remainder corrects for both roundings.
        return quotient + (Math.fma(-quotient, divisor, rounded) + (double) (low - (long) rounded)) / divisor;
    }

    /** The divisor must be positive, and the mode HALF_UP, FLOOR, CEILING or DOWN. */
    public static long divide(long value, long divisor, RoundingMode mode) {
        long quotient = value / divisor;
        long rest = value - quotient * divisor;
        // Signs stand in for comparisons, whose outcome the processor could not predict.
        if (mode == RoundingMode.HALF_UP)
            return quotient + (Long.signum(rest) & ((divisor - 1 - 2 * Math.abs(rest)) >> 63));
        if (mode == RoundingMode.FLOOR) return quotient + (rest >> 63);
        return mode == RoundingMode.CEILING ? quotient - (-rest >> 63) : quotient;
    }
}
