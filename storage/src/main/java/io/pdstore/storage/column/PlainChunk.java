package io.pdstore.storage.column;

import io.pdstore.codec.block.IntBlock;
import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.value.Doubles;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.storage.file.MappedFile;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * The elements of a chunk without a dictionary: each value as its unsigned distance from the least. Doubles are taken
 * as {@link Doubles#flip} gives them, and NULL rows have distance 0.
 *
 * <pre>
 * the least value, i64 | {@link IntBlock}s of the low 32 bits, the high 32 bits, and 1 for each NULL row
 * </pre>
 */
public record PlainChunk(long base, IntBlock low, IntBlock high, IntBlock nulls) {
    public static EncodedChunk encode(Type type, LongVector vector, Scratch scratch) {
        int count = vector.count();
        long[] values = scratch.longs(count);
        int[] nullFlags = scratch.ints(count);
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        int nulls = 0;
        for (int i = 0; i < count; i++) {
            values[i] = type.isDouble() ? Doubles.flip(vector.values()[i]) : vector.values()[i];
            nullFlags[i] = vector.isNull(i) ? 1 : 0;
            nulls += nullFlags[i];
            if (nullFlags[i] == 0 && values[i] < min) min = values[i];
            if (nullFlags[i] == 0 && values[i] > max) max = values[i];
        }
        if (nulls == count) return EncodedChunk.of(ChunkEntry.allNull(count));
        int[] low = scratch.ints(count);
        int[] high = scratch.ints(count);
        for (int i = 0; i < count; i++) {
            long distance = (values[i] - min) & (nullFlags[i] - 1L);
            low[i] = (int) distance;
            high[i] = (int) (distance >>> Integer.SIZE);
        }
        byte[] block =
                join(min, IntBlock.encode(low, count), IntBlock.encode(high, count), IntBlock.encode(nullFlags, count));
        return new EncodedChunk(
                ChunkEntry.unplaced(key(type, min), key(type, max), nulls, 0), block, EncodedChunk.NO_BLOCK);
    }

    private static long key(Type type, long flipped) {
        return type.isDouble() ? Doubles.key(Doubles.flip(flipped)) : flipped;
    }

    private static byte[] join(long base, byte[] low, byte[] high, byte[] nulls) {
        ByteBuffer out = ByteBuffer.allocate(Long.BYTES + low.length + high.length + nulls.length);
        return out.order(ByteOrder.LITTLE_ENDIAN)
                .putLong(base)
                .put(low)
                .put(high)
                .put(nulls)
                .array();
    }

    static PlainChunk open(MemorySegment block) {
        IntBlock low = IntBlock.open(block, Long.BYTES);
        IntBlock high = IntBlock.open(block, (long) Long.BYTES + low.byteSize());
        IntBlock nulls = IntBlock.open(block, (long) Long.BYTES + low.byteSize() + high.byteSize());
        return new PlainChunk(block.get(MappedFile.LONG, 0), low, high, nulls);
    }

    LongVector read(Type type, Selection rows, Scratch scratch) {
        int count = rows.count();
        long[] values = scratch.longs(count);
        combine(low.read(rows, 0, scratch), high.read(rows, 0, scratch), count, base, values);
        if (type.isDouble() && base < 0) flip(values, count);
        boolean hasNulls = nulls.layout() != IntBlock.Layout.CONSTANT;
        return new LongVector(values, hasNulls ? flags(nulls.read(rows, 0, scratch), count, scratch) : null, count);
    }

    Selection mayEqual(Selection rows, long value, Scratch scratch) {
        int wanted = (int) (value - base);
        long[] bits = scratch.longs(Selection.words(rows.count()));
        Kernels.get().between(low.read(rows, 0, scratch), rows.count(), wanted, wanted, bits);
        return Selection.ofBits(bits, rows.count());
    }

    private static void combine(int[] low, int[] high, int count, long base, long[] out) {
        for (int i = 0; i < count; i++) out[i] = base + ((long) high[i] << Integer.SIZE | (low[i] & 0xFFFFFFFFL));
    }

    private static void flip(long[] values, int count) {
        for (int i = 0; i < count; i++) values[i] = Doubles.flip(values[i]);
    }

    /** From 1 for each NULL row to the flags of a vector. */
    public static boolean @Nullable [] flags(int[] ones, int count, Scratch scratch) {
        if (count == 0 || Kernels.get().max(ones, 0, count) == 0) return null;
        boolean[] flags = scratch.booleans(count);
        for (int i = 0; i < count; i++) flags[i] = ones[i] != 0;
        return flags;
    }
}
