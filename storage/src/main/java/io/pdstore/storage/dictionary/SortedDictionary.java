package io.pdstore.storage.dictionary;

import io.pdstore.codec.value.Doubles;
import io.pdstore.codec.value.OrderedBytes;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Nulls;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.ValueOrder;
import io.pdstore.storage.file.Extent;
import io.pdstore.storage.file.MappedFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Values that are held in longs, as a sorted array read in place. Each page is verified when it is first used.
 *
 * <pre>
 * for each page: up to 1,024 values, i64, doubles as {@link Doubles#flip} gives them | their CRC-32C, i32 | 0, i32
 * </pre>
 */
public final class SortedDictionary implements Dictionary {
    private static final int PAGE_BYTES = (PAGE_IDS + 1) * Long.BYTES;

    private final Type type;
    private final MappedFile file;
    private final long offset;
    private final int valueCount;
    private final boolean[] verified;

    SortedDictionary(Type type, MappedFile file, long offset, int valueCount) {
        this.type = type;
        this.file = file;
        this.offset = offset;
        this.valueCount = valueCount;
        this.verified = new boolean[Math.ceilDiv(valueCount, PAGE_IDS)];
    }

    /** Longs as byte strings in the same order, so that they are sorted and merged by the code that does it for text. */
    public static BytesVector toBytes(Type type, LongVector vector, Scratch scratch) {
        int count = vector.count();
        byte[] data = scratch.bytes(count * Long.BYTES);
        int[] starts = scratch.ints(count);
        int[] ends = scratch.ints(count);
        for (int i = 0; i < count; i++) {
            starts[i] = i * Long.BYTES;
            ends[i] = starts[i] + Long.BYTES;
            OrderedBytes.putLong(data, starts[i], flip(type, vector.values()[i]));
        }
        return new BytesVector(data, starts, ends, vector.nulls(), count);
    }

    /** Takes values as {@link #toBytes} gives them. */
    static byte[] encodePage(BytesVector values) {
        ByteBuffer page = ByteBuffer.allocate((values.count() + 1) * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < values.count(); i++) page.putLong(OrderedBytes.getLong(values.data(), values.starts()[i]));
        return page.putInt(Extent.checksum(page.array(), 0, page.position())).array();
    }

    private static long flip(Type type, long value) {
        return type.isDouble() ? Doubles.flip(value) : value;
    }

    @Override
    public Type type() {
        return type;
    }

    @Override
    public int size() {
        return valueCount + 1;
    }

    @Override
    public int meanBytes() {
        return Long.BYTES;
    }

    @Override
    public LongVector values(int[] ids, int count, Scratch scratch) {
        long[] values = scratch.longs(count);
        for (int i = 0; i < count; i++) values[i] = ids[i] == NULL_ID ? 0 : flip(type, key(ids[i]));
        return new LongVector(values, Nulls.ofIds(ids, count, scratch), count);
    }

    @Override
    public int search(FlatVector value, int row) {
        long wanted = ValueOrder.key(type, ((LongVector) value).values()[row]);
        int low = 1;
        for (int high = valueCount; low <= high; ) {
            int middle = (low + high) >>> 1;
            long found = key(middle);
            if (found == wanted) return middle;
            if (found < wanted) low = middle + 1;
            else high = middle - 1;
        }
        return ~low;
    }

    private long key(int id) {
        int page = (id - 1) / PAGE_IDS;
        if (!verified[page]) verify(page);
        return file.bytes().get(MappedFile.LONG, offset + (id - 1L + page) * Long.BYTES);
    }

    private void verify(int page) {
        long start = offset + (long) page * PAGE_BYTES;
        int length = Math.min(PAGE_IDS, valueCount - page * PAGE_IDS) * Long.BYTES;
        file.verify(new Extent(start, length, (int) file.bytes().get(MappedFile.LONG, start + length)));
        verified[page] = true;
    }

    public void verify() {
        for (int page = 0; page < verified.length; page++) verify(page);
    }
}
