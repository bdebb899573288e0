package io.pdstore.codec.vector;

import io.pdstore.codec.value.Doubles;
import io.pdstore.codec.value.Interval;
import io.pdstore.codec.value.Type;
import java.util.Arrays;

/** SQL's order of values that are not NULL. */
public final class ValueOrder {
    private ValueOrder() {}

    /** A long whose signed order is the order of the values of a type that is held in a long. */
    public static long key(Type type, long value) {
        return type.isDouble() ? Doubles.key(value) : value;
    }

    /** The {@link #key} of every row; for any type but DOUBLE these are the values themselves. */
    public static long[] keys(Type type, LongVector vector, Scratch scratch) {
        long[] values = vector.values();
        if (!type.isDouble()) return values;
        long[] keys = scratch.longs(vector.count());
        if (hasNan(values, vector.count(), keys)) {
            for (int i = 0; i < vector.count(); i++) keys[i] = Doubles.key(values[i]);
        }
        return keys;
    }

    /** Gives every other double its key on the way. Without a branch, so that the JIT makes SIMD code of it. */
    private static boolean hasNan(long[] values, int count, long[] keys) {
        long infinity = Double.doubleToRawLongBits(Double.POSITIVE_INFINITY);
        long beyond = 0;
        for (int i = 0; i < count; i++) {
            long magnitude = values[i] & Long.MAX_VALUE;
            keys[i] = magnitude ^ -((values[i] & -magnitude) >>> 63);
            beyond |= infinity - magnitude;
        }
        return beyond < 0;
    }

    /** Undoes {@link #keys}. */
    public static long[] values(Type type, long[] keys, int count, Scratch scratch) {
        if (!type.isDouble()) return keys;
        long[] values = scratch.longs(count);
        for (int i = 0; i < count; i++) values[i] = Doubles.flip(keys[i]);
        return values;
    }

    public static int compare(Type type, FlatVector left, int leftRow, FlatVector right, int rightRow) {
        if (left instanceof LongVector longs) {
            return Long.compare(key(type, longs.values()[leftRow]), key(type, ((LongVector) right).values()[rightRow]));
        }
        BytesVector a = (BytesVector) left;
        BytesVector b = (BytesVector) right;
        if (type.kind() != Type.Kind.INTERVAL) return a.compare(leftRow, b, rightRow);
        int from = a.starts()[leftRow];
        int otherFrom = b.starts()[rightRow];
        return Arrays.compareUnsigned(
                a.data(), from, from + Interval.LENGTH_BYTES, b.data(), otherFrom, otherFrom + Interval.LENGTH_BYTES);
    }
}
