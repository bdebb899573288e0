package io.pdstore.codec.value;

/** Maps the bits of doubles to longs whose signed order is the doubles' order. */
public final class Doubles {
    private static final long NAN = Double.doubleToLongBits(Double.NaN);
    private static final long INFINITY = Double.doubleToLongBits(Double.POSITIVE_INFINITY);

    private Doubles() {}

    /** Loses nothing, and is its own inverse. */
    public static long flip(long bits) {
        return bits ^ (bits >> 63 >>> 1);
    }

    /** The key by which SQL compares: both zeros are one value, and all NaNs are one value above infinity. */
    public static long key(long bits) {
        long magnitude = bits & Long.MAX_VALUE;
        return magnitude == 0 ? 0 : magnitude > INFINITY ? NAN : flip(bits);
    }
}
