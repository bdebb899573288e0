package io.pdstore.codec.value;

import java.math.BigInteger;
import java.nio.ByteBuffer;

/** A signed 128-bit integer as 16 big-endian bytes with the sign bit flipped, so byte order is numeric order. */
public final class Int128 {
    public static final int BYTES = 16;

    private Int128() {}

    public static long high(byte[] data, int at) {
        return OrderedBytes.getLong(data, at);
    }

    public static long low(byte[] data, int at) {
        return OrderedBytes.getLong(data, at + Long.BYTES) ^ Long.MIN_VALUE;
    }

    public static void put(byte[] data, int at, long high, long low) {
        OrderedBytes.putLong(data, at, high);
        OrderedBytes.putLong(data, at + Long.BYTES, low ^ Long.MIN_VALUE);
    }

    public static boolean fitsLong(long high, long low) {
        return high == low >> 63;
    }

    public static BigInteger toBigInteger(long high, long low) {
        return fitsLong(high, low)
                ? BigInteger.valueOf(low)
                : new BigInteger(
                        ByteBuffer.allocate(BYTES).putLong(high).putLong(low).array());
    }

    public static double toDouble(long high, long low) {
        return fitsLong(high, low) ? (double) low : toBigInteger(high, low).doubleValue();
    }
}
