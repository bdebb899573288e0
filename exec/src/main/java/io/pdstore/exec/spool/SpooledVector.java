package io.pdstore.exec.spool;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.batch.Vectors;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A vector copied off heap.
 *
 * @param values ids (4 bytes each), longs (8), or where each value starts in {@code data} and the last one ends (4)
 * @param nulls a byte per row
 */
record SpooledVector(
        @Nullable Dictionary dictionary,
        MemorySegment values,
        @Nullable MemorySegment data,
        @Nullable MemorySegment nulls) {

    static SpooledVector write(Vector vector, LongFunction<MemorySegment> allocator, Scratch scratch) {
        int count = vector.count();
        if (vector instanceof IdVector ids) {
            MemorySegment values = allocator.apply((long) count * Integer.BYTES);
            OffHeap.write(ids.globalIds(scratch), count, values, 0);
            return new SpooledVector(ids.dictionary(), values, null, null);
        }
        MemorySegment nulls = writeNulls((FlatVector) vector, allocator, scratch);
        if (vector instanceof LongVector longs) {
            MemorySegment values = allocator.apply((long) count * Long.BYTES);
            OffHeap.write(longs.values(), count, values, 0);
            return new SpooledVector(null, values, null, nulls);
        }
        BytesVector bytes = (BytesVector) vector;
        if (!bytes.isContiguous()) bytes = (BytesVector) Vectors.concat(List.of(bytes), scratch);
        int first = bytes.starts()[0];
        int[] offsets = scratch.ints(count + 1);
        offsets[0] = 0;
        for (int i = 0; i < count; i++) offsets[i + 1] = bytes.ends()[i] - first;
        MemorySegment values = allocator.apply((count + 1L) * Integer.BYTES);
        OffHeap.write(offsets, count + 1, values, 0);
        MemorySegment data = allocator.apply(offsets[count]);
        MemorySegment.copy(bytes.data(), first, data, ValueLayout.JAVA_BYTE, 0, offsets[count]);
        return new SpooledVector(null, values, data, nulls);
    }

    private static @Nullable MemorySegment writeNulls(
            FlatVector vector, LongFunction<MemorySegment> allocator, Scratch scratch) {
        boolean[] nulls = vector.nulls();
        if (nulls == null) return null;
        byte[] flags = scratch.bytes(vector.count());
        for (int i = 0; i < vector.count(); i++) flags[i] = (byte) (nulls[i] ? 1 : 0);
        MemorySegment memory = allocator.apply(vector.count());
        MemorySegment.copy(flags, 0, memory, ValueLayout.JAVA_BYTE, 0, vector.count());
        return memory;
    }

    /** One column of several slices, end to end. */
    static Vector read(List<Slice> slices, int column, int count, Scratch scratch) {
        SpooledVector first = slices.getFirst().vector(column);
        if (first.data != null) return readBytes(slices, column, count, scratch);
        int at = 0;
        if (first.dictionary != null) {
            int[] ids = scratch.ints(count);
            for (Slice slice : slices) {
                OffHeap.read(slice.vector(column).values, slice.from(), ids, at, slice.count());
                at += slice.count();
            }
            return new IdVector(first.dictionary, ids, count);
        }
        long[] values = scratch.longs(count);
        for (Slice slice : slices) {
            OffHeap.read(slice.vector(column).values, slice.from(), values, at, slice.count());
            at += slice.count();
        }
        return new LongVector(values, readNulls(slices, column, count, scratch), count);
    }

    private static BytesVector readBytes(List<Slice> slices, int column, int count, Scratch scratch) {
        long bytes = 0;
        for (Slice slice : slices) bytes += slice.vector(column).dataBytes(slice.from(), slice.to());
        byte[] data = scratch.bytes(VectorBuilder.checkedBytes(bytes));
        int[] starts = scratch.ints(count + 1);
        int at = 0;
        int filled = 0;
        for (Slice slice : slices) {
            SpooledVector vector = slice.vector(column);
            OffHeap.read(vector.values, slice.from(), starts, at, slice.count() + 1);
            int first = starts[at];
            int length = starts[at + slice.count()] - first;
            MemorySegment.copy(requireNonNull(vector.data), ValueLayout.JAVA_BYTE, first, data, filled, length);
            for (int i = at; i <= at + slice.count(); i++) starts[i] += filled - first;
            at += slice.count();
            filled += length;
        }
        int[] ends = scratch.ints(count);
        System.arraycopy(starts, 1, ends, 0, count);
        return new BytesVector(data, starts, ends, readNulls(slices, column, count, scratch), count);
    }

    private static boolean @Nullable [] readNulls(List<Slice> slices, int column, int count, Scratch scratch) {
        byte[] flags = null;
        int at = 0;
        for (Slice slice : slices) {
            MemorySegment nulls = slice.vector(column).nulls;
            if (nulls != null) {
                if (flags == null) {
                    flags = scratch.bytes(count);
                    Arrays.fill(flags, 0, count, (byte) 0);
                }
                MemorySegment.copy(nulls, ValueLayout.JAVA_BYTE, slice.from(), flags, at, slice.count());
            }
            at += slice.count();
        }
        if (flags == null) return null;
        boolean[] nulls = scratch.booleans(count);
        for (int i = 0; i < count; i++) nulls[i] = flags[i] != 0;
        return nulls;
    }

    int dataBytes(int from, int to) {
        return data == null ? 0 : OffHeap.getInt(values, to) - OffHeap.getInt(values, from);
    }
}
