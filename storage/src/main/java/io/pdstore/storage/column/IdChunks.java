package io.pdstore.storage.column;

import io.pdstore.codec.block.Bounds;
import io.pdstore.codec.block.IntBlock;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.storage.work.IntSort;
import io.pdstore.storage.work.Ranks;

/** Encodes a chunk of global ids, with a chunk dictionary or as offsets from the least. */
public final class IdChunks {
    /** Ids of a linear dictionary get a chunk dictionary only if they then take no more than this share of the room. */
    private static final double WORTHWHILE = 0.7;

    private IdChunks() {}

    /** @param listed whether the ids are of a listed dictionary, whose chunk dictionaries are wanted for skipping */
    public static EncodedChunk encode(int[] ids, int count, boolean listed, Scratch scratch) {
        Bounds bounds = Bounds.of(ids, count);
        int max = bounds.max();
        if (max == Dictionary.NULL_ID) return EncodedChunk.of(ChunkEntry.allNull(count));
        int min = bounds.min();
        if (min == max) return EncodedChunk.of(ChunkEntry.unplaced(min, max, 0, 1));
        int nulls = 0;
        if (min == Dictionary.NULL_ID) {
            nulls = countNulls(ids, count);
            min = minAboveNull(ids, count);
        }
        int base = nulls > 0 ? min - 1 : min;
        int[] offsets = scratch.ints(count);
        for (int i = 0; i < count; i++) offsets[i] = Math.max(ids[i] - base, 0);
        if (max - base > 1) {
            Ranks ranks = Ranks.of(offsets, count, scratch);
            if (listed || saves(ranks.size(), max - base, offsets, count)) {
                for (int i = 0; i < ranks.size(); i++) ranks.distinct()[i] += base;
                return listing(ranks.distinct(), ranks.size(), nulls, IntBlock.encode(ranks.ranks(), count));
            }
        }
        return new EncodedChunk(
                ChunkEntry.unplaced(min, max, nulls, 1), IntBlock.encode(offsets, count), EncodedChunk.NO_BLOCK);
    }

    /** A chunk whose elements are positions in {@code ids}, of which the first is free if there are NULLs. */
    static EncodedChunk listing(int[] ids, int size, int nulls, byte[] elements) {
        int firstValue = nulls > 0 ? 1 : 0;
        ids[0] = ids[firstValue];
        boolean dense = ids[size - 1] - ids[0] == size - 1 - firstValue;
        byte[] dictionary = dense ? EncodedChunk.NO_BLOCK : IntBlock.encodePacked(ids, size);
        return new EncodedChunk(ChunkEntry.unplaced(ids[0], ids[size - 1], nulls, 1), elements, dictionary);
    }

    /** A block stores about one value for each change from row to row, whatever its layout. */
    private static boolean saves(int distinct, int maxOffset, int[] offsets, int count) {
        int stored = 1;
        for (int i = 1; i < count; i++) stored += Math.min(offsets[i] ^ offsets[i - 1], 1);
        int width = IntSort.width(maxOffset);
        return IntBlock.packedBytes(stored, IntSort.width(distinct - 1)) + IntBlock.packedBytes(distinct, width)
                < WORTHWHILE * IntBlock.packedBytes(stored, width);
    }

    private static int countNulls(int[] ids, int count) {
        int nulls = 0;
        for (int i = 0; i < count; i++) nulls += (ids[i] - 1) >>> 31;
        return nulls;
    }

    private static int minAboveNull(int[] ids, int count) {
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < count; i++) least = Math.min(least, (ids[i] - 1) & Integer.MAX_VALUE);
        return least + 1;
    }
}
