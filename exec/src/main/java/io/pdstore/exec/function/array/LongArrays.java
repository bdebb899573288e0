package io.pdstore.exec.function.array;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.value.Doubles;
import io.pdstore.codec.value.OrderedBytes;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.loop.Loops;

/** Whole batches of arrays whose elements are held in longs, and so have a known greatest size. */
public final class LongArrays {
    private LongArrays() {}

    /** The array of each row's arguments. */
    public static FlatVector pack(Type element, FlatVector[] arguments, int count, Scratch scratch) {
        int room = arguments.length * OrderedBytes.LONG_BYTES;
        byte[] data = scratch.bytes(VectorBuilder.checkedBytes((long) room * count));
        int[] starts = scratch.ints(count);
        int[] ends = scratch.ints(count);
        for (int i = 0; i < count; i++) starts[i] = i * room;
        System.arraycopy(starts, 0, ends, 0, count);
        for (FlatVector argument : arguments) append(element.isDouble(), (LongVector) argument, count, data, ends);
        return new BytesVector(data, starts, ends, null, count);
    }

    private static void append(boolean doubles, LongVector elements, int count, byte[] data, int[] ends) {
        long[] values = elements.values();
        boolean[] nulls = elements.nulls();
        for (int i = 0; i < count; i++) {
            ends[i] = OrderedBytes.putElement(
                    data, ends[i], doubles ? Doubles.flip(values[i]) : values[i], nulls != null && nulls[i]);
        }
    }

    public static FlatVector lengths(FlatVector[] arguments, int count, Scratch scratch) {
        BytesVector arrays = (BytesVector) arguments[0];
        byte[] data = arrays.data();
        long[] out = scratch.longs(count);
        for (int i = 0; i < count; i++) {
            int length = 0;
            for (int at = arrays.starts()[i], end = end(arrays, i); at < end; at = OrderedBytes.skipLong(data, at))
                length++;
            out[i] = length;
        }
        return new LongVector(out, arrays.nulls(), count);
    }

    /** Whether the array in the first argument has the value in the second, which is not a DOUBLE. */
    public static FlatVector contains(FlatVector[] arguments, int count, Scratch scratch) {
        BytesVector arrays = (BytesVector) arguments[0];
        byte[] data = arrays.data();
        long[] wanted = Loops.values(arguments[1]);
        long[] out = scratch.longs(count);
        for (int i = 0; i < count; i++) {
            int at = arrays.starts()[i];
            int end = end(arrays, i);
            while (at < end && (OrderedBytes.isNull(data, at) || OrderedBytes.getLong(data, at + 1) != wanted[i])) {
                at = OrderedBytes.skipLong(data, at);
            }
            out[i] = at < end ? 1 : 0;
        }
        return new LongVector(out, Loops.nulls(arguments, count, scratch), count);
    }

    /** All elements in one vector. Notes in {@code offsets}, from its second entry on, where those of each row end. */
    public static FlatVector elements(Type element, BytesVector arrays, int count, int[] offsets, Scratch scratch) {
        long[] lengths = Loops.values(lengths(new FlatVector[] {arrays}, count, scratch));
        int total = VectorBuilder.checkedBytes(Long.BYTES * Kernels.get().sum(lengths, 0, count)) / Long.BYTES;
        long[] values = scratch.longs(total);
        boolean[] nulls = scratch.booleans(total);
        byte[] data = arrays.data();
        boolean anyNull = false;
        for (int i = 0, next = 0; i < count; i++) {
            for (int at = arrays.starts()[i], end = end(arrays, i); at < end; at = OrderedBytes.skipLong(data, at)) {
                boolean isNull = OrderedBytes.isNull(data, at);
                anyNull |= isNull;
                nulls[next] = isNull;
                values[next++] = isNull ? 0 : OrderedBytes.getLong(data, at + 1);
            }
            offsets[i + 1] = next;
        }
        if (element.isDouble()) {
            for (int i = 0; i < total; i++) values[i] = Doubles.flip(values[i]);
        }
        return new LongVector(values, anyNull ? nulls : null, total);
    }

    /** A NULL row is taken as empty. */
    private static int end(BytesVector arrays, int row) {
        return arrays.isNull(row) ? 0 : arrays.ends()[row];
    }
}
