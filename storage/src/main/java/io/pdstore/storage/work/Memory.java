package io.pdstore.storage.work;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Reads and writes the memory of a {@link WorkMemory} by address. Hash tables and sorts jump between thousands of
 * pages, and checking each access against its own segment would cost more than the access. Nothing is checked here, so
 * addresses never come from a file, and no thread may still be at work when the memory is given back.
 */
public final class Memory {
    public static final MemorySegment ALL = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

    private static final ValueLayout.OfInt INT_LAYOUT =
            ValueLayout.JAVA_INT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INT = INT_LAYOUT.varHandle();
    private static final VarHandle LONG =
            ValueLayout.JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN).varHandle();

    private Memory() {}

    public static int getInt(long address) {
        return (int) INT.get(ALL, address);
    }

    public static void putInt(long address, int value) {
        INT.set(ALL, address, value);
    }

    public static int getInt(long array, int index) {
        return getInt(array + (long) index * Integer.BYTES);
    }

    public static void putInt(long array, int index, int value) {
        putInt(array + (long) index * Integer.BYTES, value);
    }

    public static long getLong(long address) {
        return (long) LONG.get(ALL, address);
    }

    public static void putLong(long address, long value) {
        LONG.set(ALL, address, value);
    }

    public static void getInts(long array, int index, int[] out, int count) {
        MemorySegment.copy(ALL, INT_LAYOUT, array + (long) index * Integer.BYTES, out, 0, count);
    }

    public static void putInts(long array, int index, int[] values, int count) {
        MemorySegment.copy(values, 0, ALL, INT_LAYOUT, array + (long) index * Integer.BYTES, count);
    }

    public static void putBytes(long address, byte[] bytes) {
        MemorySegment.copy(bytes, 0, ALL, ValueLayout.JAVA_BYTE, address, bytes.length);
    }

    public static void copy(long from, long to, long bytes) {
        MemorySegment.copy(ALL, from, ALL, to, bytes);
    }
}
