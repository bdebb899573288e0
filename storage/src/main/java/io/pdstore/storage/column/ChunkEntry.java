package io.pdstore.storage.column;

import io.pdstore.storage.file.Extent;

/**
 * What a column's header says of one chunk. Elements are written once, to a data file. All that gives them a meaning in
 * global ids is here and in the chunk dictionary, which an append writes anew; so readers never translate ids.
 *
 * <p>Where a chunk has NULLs, element 0 is NULL and the others count from 1; else they count from 0. The k-th of the
 * others is the k-th id in the chunk dictionary, or without one {@code min + k * stride}.
 *
 * @param elements empty if all rows are alike
 * @param dictionary an {@link IntBlock} of global ids in the index file, with a copy of the least in NULL's place
 */
public record ChunkEntry(long min, long max, int nulls, int stride, long dataFile, Extent elements, Extent dictionary) {
    public static ChunkEntry allNull(int rows) {
        return unplaced(1, 0, rows, 0);
    }

    static ChunkEntry unplaced(long min, long max, int nulls, int stride) {
        return new ChunkEntry(min, max, nulls, stride, 0, Extent.NONE, Extent.NONE);
    }

    ChunkEntry withElements(long file, Extent block) {
        return block.isEmpty() ? this : new ChunkEntry(min, max, nulls, stride, file, block, dictionary);
    }

    ChunkEntry withDictionary(Extent block) {
        return new ChunkEntry(min, max, nulls, stride, dataFile, elements, block);
    }
}
