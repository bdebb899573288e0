package io.pdstore.codec.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Int128;
import io.pdstore.codec.value.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Builds a flat vector row by row, growing as needed. A bytes value may be put together from pieces with
 * {@link #append} and {@link #extend}, and is closed by {@link #endValue}.
 */
public final class VectorBuilder {
    private static final int MAX_BYTES = Integer.MAX_VALUE - 2 * Scratch.SLACK;
    private static final long[] NO_LONGS = {};
    private static final int[] NO_INTS = {};
    private static final byte[] NO_BYTES = {};

    private final Scratch scratch;
    private final boolean bytes;
    private int capacity;
    private int count;
    private int length;
    private long[] values = NO_LONGS;
    private int[] ends = NO_INTS;
    private byte[] data = NO_BYTES;
    private boolean @Nullable [] nulls;

    public VectorBuilder(Type type, int expectedRows, Scratch scratch) {
        this.scratch = scratch;
        this.bytes = type.isBytes();
        resize(Math.max(expectedRows, 1));
    }

    public int count() {
        return count;
    }

    public void addNull() {
        if (bytes) endValue();
        else addLong(0);
        if (nulls == null) nulls = clearedNulls();
        nulls[count - 1] = true;
    }

    public void addLong(long value) {
        if (count == capacity) resize(2 * count);
        values[count++] = value;
    }

    public void addDouble(double value) {
        addLong(Double.doubleToRawLongBits(value));
    }

    public void addInt128(long high, long low) {
        int at = extend(Int128.BYTES);
        Int128.put(data, at, high, low);
        endValue();
    }

    public void addBytes(byte[] source, int from, int to) {
        append(source, from, to);
        endValue();
    }

    public void addString(String value) {
        byte[] encoded = value.getBytes(UTF_8);
        addBytes(encoded, 0, encoded.length);
    }

    public void add(FlatVector source, int row) {
        if (source.isNull(row)) addNull();
        else if (source instanceof BytesVector from) addBytes(from.data(), from.starts()[row], from.ends()[row]);
        else addLong(((LongVector) source).values()[row]);
    }

    public void append(byte value) {
        int at = extend(1);
        data[at] = value;
    }

    public void append(byte[] source, int from, int to) {
        int at = extend(to - from);
        System.arraycopy(source, from, data, at, to - from);
    }

    /** Lengthens the open value, and returns where in {@link #data} (to be called afterwards) the new bytes go. */
    public int extend(int more) {
        reserve(more);
        length += more;
        return length - more;
    }

    /** Makes room for so many more bytes at once. */
    public void reserve(long more) {
        if (more > data.length - length) grow(length + more);
    }

    /** Takes back bytes that {@link #extend} added and the caller did not need. */
    public void shorten(int fewer) {
        length -= fewer;
    }

    public byte[] data() {
        return data;
    }

    public void endValue() {
        if (count == capacity) resize(2 * count);
        ends[count++] = length;
    }

    public FlatVector build() {
        if (!bytes) return new LongVector(values, nulls, count);
        int[] starts = scratch.ints(count);
        starts[0] = 0;
        System.arraycopy(ends, 0, starts, 1, count);
        return new BytesVector(data, starts, ends, nulls, count);
    }

    private void resize(int rows) {
        capacity = rows;
        if (bytes) ends = copy(ends, scratch.ints(rows), count);
        else values = copy(values, scratch.longs(rows), count);
        if (nulls != null) nulls = copy(nulls, clearedNulls(), count);
    }

    private boolean[] clearedNulls() {
        boolean[] cleared = scratch.booleans(capacity);
        Arrays.fill(cleared, 0, capacity, false);
        return cleared;
    }

    /** Refuses more bytes than one vector can hold. */
    public static int checkedBytes(long bytes) {
        if (bytes > MAX_BYTES) {
            throw new PdStoreException("The values of one batch of rows take more than 2 GB; work on shorter values");
        }
        return (int) bytes;
    }

    private void grow(long needed) {
        long wanted = Math.max(checkedBytes(needed), Math.max(2L * length, 16L * capacity));
        data = copy(data, scratch.bytes((int) Math.min(wanted, MAX_BYTES)), length);
    }

    private static <T> T copy(T from, T to, int count) {
        System.arraycopy(from, 0, to, 0, count);
        return to;
    }
}
