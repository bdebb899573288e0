package io.pdstore.exec.function.number;

import io.pdstore.codec.vector.LongVector;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.plan.ScalarFunction.Body;

/** Divides by a positive constant by multiplying with its reciprocal (Granlund and Montgomery, 1994). */
public final class Divisor {
    private static final int NARROW_BITS = 31;

    private final long value;
    private final int shift;

    /** Two to the power of {@code 63 + shift}, over the value, rounded up; unsigned. */
    private final long reciprocal;

    public Divisor(long value) {
        this.value = value;
        shift = Long.SIZE - Long.numberOfLeadingZeros(value - 1);
        long quotient = 1 / value;
        long rest = 1 % value;
        for (int bit = 0; bit < 63 + shift; bit++) {
            boolean fits = rest >= value - rest;
            quotient = 2 * quotient + (fits ? 1 : 0);
            rest = 2 * rest - (fits ? value : 0);
        }
        reciprocal = rest == 0 ? quotient : quotient + 1;
    }

    /** Rounds down. */
    public long floor(long dividend) {
        long sign = dividend >> 63;
        return (Math.unsignedMultiplyHigh(reciprocal, (dividend ^ sign) << 1) >>> shift) ^ sign;
    }

    /** Rounds towards zero. */
    public long truncate(long dividend) {
        return floor(dividend + ((dividend >> 63) & (value - 1)));
    }

    /** SQL's quotient or remainder of the first argument. */
    public Body body(boolean remainder) {
        return (arguments, count, scratch) -> {
            long[] in = Loops.values(arguments[0]);
            long[] out = scratch.longs(count);
            if (shift > NARROW_BITS || divideNarrow(in, count, out) >>> NARROW_BITS != 0) {
                for (int i = 0; i < count; i++) out[i] = truncate(in[i]);
            }
            if (remainder) subtractMultiples(in, value, count, out);
            return new LongVector(out, arguments[0].nulls(), count);
        };
    }

    /** Vectorises, but is right only for narrow dividends that are not negative. Returns all the bits that they have. */
    private long divideNarrow(long[] in, int count, long[] out) {
        int bits = NARROW_BITS + shift;
        long factor = Math.ceilDiv(1L << bits, value);
        long seen = 0;
        for (int i = 0; i < count; i++) {
            long dividend = in[i];
            out[i] = (dividend * factor) >>> bits;
            seen |= dividend;
        }
        return seen;
    }

    private static void subtractMultiples(long[] in, long divisor, int count, long[] quotients) {
        for (int i = 0; i < count; i++) quotients[i] = in[i] - quotients[i] * divisor;
    }
}
