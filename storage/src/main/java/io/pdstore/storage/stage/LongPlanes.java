package io.pdstore.storage.stage;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.storage.column.PlainChunk;
import java.util.Arrays;

/** Longs as three planes that sort as the values do when taken in turn: NULL or not, the high half, the low half. */
public final class LongPlanes {
    public static final int COUNT = 3;

    private LongPlanes() {}

    public static int[][] split(Type type, LongVector vector, Scratch scratch) {
        int count = vector.count();
        int[] nulls = scratch.ints(count);
        int[] high = scratch.ints(count);
        int[] low = scratch.ints(count);
        long[] values = vector.values();
        long flipped = type.isDouble() ? Long.MAX_VALUE : 0;
        for (int i = 0; i < count; i++) high[i] = (int) ((values[i] ^ (values[i] >> 63 & flipped)) >> Integer.SIZE);
        for (int i = 0; i < count; i++) low[i] = (int) (values[i] ^ (values[i] >> 63 & flipped)) ^ Integer.MIN_VALUE;
        boolean[] flags = vector.nulls();
        if (flags == null) Arrays.fill(nulls, 0, count, 0);
        else for (int i = 0; i < count; i++) nulls[i] = flags[i] ? 1 : 0;
        return new int[][] {nulls, high, low};
    }

    public static LongVector join(Type type, int[][] planes, int count, Scratch scratch) {
        long[] values = scratch.longs(count);
        int[] high = planes[1];
        int[] low = planes[2];
        long flipped = type.isDouble() ? Long.MAX_VALUE : 0;
        for (int i = 0; i < count; i++) {
            long value = (long) high[i] << Integer.SIZE | ((low[i] ^ Integer.MIN_VALUE) & 0xFFFFFFFFL);
            values[i] = value ^ (value >> 63 & flipped);
        }
        return new LongVector(values, PlainChunk.flags(planes[0], count, scratch), count);
    }
}
