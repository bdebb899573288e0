package io.pdstore.exec.spool;

import io.pdstore.codec.vector.Scratch;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** Arrays in a job's memory: bulk moves to and from the heap, and lookups of a batch of positions at a time. */
public final class OffHeap {
    private static final ValueLayout.OfInt INT = ValueLayout.JAVA_INT_UNALIGNED;
    private static final ValueLayout.OfLong LONG = ValueLayout.JAVA_LONG_UNALIGNED;

    private OffHeap() {}

    public static int getInt(MemorySegment array, long index) {
        return array.get(INT, index * Integer.BYTES);
    }

    public static void setInt(MemorySegment array, long index, int value) {
        array.set(INT, index * Integer.BYTES, value);
    }

    public static long getLong(MemorySegment array, long index) {
        return array.get(LONG, index * Long.BYTES);
    }

    public static void setLong(MemorySegment array, long index, long value) {
        array.set(LONG, index * Long.BYTES, value);
    }

    public static void write(int[] values, int count, MemorySegment array, long index) {
        MemorySegment.copy(values, 0, array, INT, index * Integer.BYTES, count);
    }

    public static void write(long[] values, int count, MemorySegment array, long index) {
        MemorySegment.copy(values, 0, array, LONG, index * Long.BYTES, count);
    }

    public static void read(MemorySegment array, long index, int[] out, int at, int count) {
        MemorySegment.copy(array, INT, index * Integer.BYTES, out, at, count);
    }

    public static void read(MemorySegment array, long index, long[] out, int at, int count) {
        MemorySegment.copy(array, LONG, index * Long.BYTES, out, at, count);
    }

    public static int[] gatherInts(MemorySegment array, int[] indexes, int count, Scratch scratch) {
        int[] out = scratch.ints(count);
        for (int i = 0; i < count; i++) out[i] = getInt(array, indexes[i]);
        return out;
    }

    public static long[] gatherLongs(MemorySegment array, int[] indexes, int count, Scratch scratch) {
        long[] out = scratch.longs(count);
        for (int i = 0; i < count; i++) out[i] = getLong(array, indexes[i]);
        return out;
    }
}
