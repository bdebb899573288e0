package io.pdstore.codec.value;

import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.VectorBuilder;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Sequences of values as bytes whose unsigned order is the order of the sequences. Arrays are held this way.
 *
 * <pre>
 * NULL    02
 * long    01, then 8 bytes big-endian with the sign bit flipped (a DOUBLE first goes through {@link Doubles#flip})
 * bytes   01, the bytes with each 00 written as 00 FF, then 00 00
 * </pre>
 */
public final class OrderedBytes {
    /** The size of an element that is held in a long and is not NULL. */
    public static final int LONG_BYTES = 1 + Long.BYTES;

    private static final byte PRESENT = 1;
    private static final byte NULL = 2;
    private static final long LOW_BITS = 0x7F7F7F7F7F7F7F7FL;
    private static final VarHandle BIG_ENDIAN =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    private OrderedBytes() {}

    public static long getLong(byte[] data, int at) {
        return (long) BIG_ENDIAN.get(data, at) ^ Long.MIN_VALUE;
    }

    public static void putLong(byte[] data, int at, long value) {
        BIG_ENDIAN.set(data, at, value ^ Long.MIN_VALUE);
    }

    /** Adds one element to the value that {@code out} has open. */
    public static void append(Type type, FlatVector elements, int row, VectorBuilder out) {
        if (elements.isNull(row)) {
            appendNull(out);
        } else if (elements instanceof BytesVector bytes) {
            appendBytes(bytes.data(), bytes.starts()[row], bytes.ends()[row], out);
        } else {
            long value = ((LongVector) elements).values()[row];
            appendLong(type.isDouble() ? Doubles.flip(value) : value, out);
        }
    }

    public static void appendNull(VectorBuilder out) {
        out.append(NULL);
    }

    public static void appendLong(long value, VectorBuilder out) {
        int at = out.extend(LONG_BYTES);
        putElement(out.data(), at, value, false);
    }

    /** Returns where the element ends. Even a NULL needs room for {@link #LONG_BYTES}. */
    public static int putElement(byte[] data, int at, long value, boolean isNull) {
        data[at] = isNull ? NULL : PRESENT;
        putLong(data, at + 1, value);
        return at + (isNull ? 1 : LONG_BYTES);
    }

    /** {@link #skip} for the types that are held in longs. */
    public static int skipLong(byte[] data, int at) {
        return at + (data[at] == NULL ? 1 : LONG_BYTES);
    }

    public static void appendBytes(byte[] data, int from, int to, VectorBuilder out) {
        out.append(PRESENT);
        for (int zero; (zero = nextZero(data, from, to)) < to; from = zero + 1) {
            out.append(data, from, zero + 1);
            out.append((byte) 0xFF);
        }
        int at = out.extend(to - from + 2);
        System.arraycopy(data, from, out.data(), at, to - from);
        out.data()[at + to - from] = 0;
        out.data()[at + to - from + 1] = 0;
    }

    /** Adds the element at {@code at} to {@code out} as a row, and returns where the next one starts. */
    public static int read(Type type, byte[] data, int at, VectorBuilder out) {
        int next = skip(type, data, at);
        if (data[at] == NULL) {
            out.addNull();
        } else if (type.isBytes()) {
            appendUnescaped(data, at, next, out);
            out.endValue();
        } else {
            long value = getLong(data, at + 1);
            out.addLong(type.isDouble() ? Doubles.flip(value) : value);
        }
        return next;
    }

    /** Adds the bytes of the element in {@code at..next}, which is not NULL, to the value that {@code out} has open. */
    public static void appendUnescaped(byte[] data, int at, int next, VectorBuilder out) {
        int from = at + 1;
        for (int zero; (zero = nextZero(data, from, next)) < next - 2; from = zero + 2)
            out.append(data, from, zero + 1);
        out.append(data, from, next - 2);
    }

    public static boolean isNull(byte[] data, int at) {
        return data[at] == NULL;
    }

    /** Returns where the element after the one at {@code at} starts. */
    public static int skip(Type type, byte[] data, int at) {
        if (!type.isBytes()) return skipLong(data, at);
        if (data[at++] == NULL) return at;
        do at = nextZero(data, at, data.length) + 2;
        while (data[at - 1] != 0);
        return at;
    }

    /** The position of the first zero byte, or {@code to}; eight bytes at a time. */
    private static int nextZero(byte[] data, int from, int to) {
        for (; from < to && from <= data.length - Long.BYTES; from += Long.BYTES) {
            long word = (long) BIG_ENDIAN.get(data, from);
            long zeros = ~(((word & LOW_BITS) + LOW_BITS) | word | LOW_BITS);
            if (zeros != 0) return Math.min(to, from + (Long.numberOfLeadingZeros(zeros) >>> 3));
        }
        while (from < to && data[from] != 0) from++;
        return Math.min(from, to);
    }
}
