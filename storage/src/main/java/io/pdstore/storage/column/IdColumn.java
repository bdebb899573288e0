package io.pdstore.storage.column;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.block.IntBlock;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.Elements;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.storage.file.Extent;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A column with a global dictionary. {@link ChunkEntry} says how elements stand for ids. */
sealed class IdColumn extends StoredColumn permits ValueColumn {
    /** Fetching one entry of a chunk dictionary costs about as much as unpacking this many. */
    private static final int FETCH_COST = 32;

    private final @Nullable IntBlock[] elements;
    private final @Nullable IntBlock[] chunkDictionaries;
    private volatile @Nullable Dictionary dictionary;
    private volatile @Nullable ValueCounts valueCounts;

    IdColumn(Field field, ColumnHeader header, int[] chunkRows, ColumnFiles files) {
        super(field, header, chunkRows, files);
        this.elements = new IntBlock[chunkRows.length];
        this.chunkDictionaries = new IntBlock[chunkRows.length];
    }

    @Override
    public Dictionary dictionary() {
        Dictionary opened = dictionary;
        return opened != null ? opened : openDictionary();
    }

    /** Only once, as operators tell dictionaries apart by identity. */
    private synchronized Dictionary openDictionary() {
        if (dictionary == null) dictionary = storedDictionary().open(field().type(), files.index(), files.cache());
        return requireNonNull(dictionary);
    }

    @Override
    public @Nullable ValueCounts valueCounts() {
        Extent extent = header.valueCounts();
        if (valueCounts == null && !extent.isEmpty()) valueCounts = ValueCounts.open(this, extent);
        return valueCounts;
    }

    @Override
    public boolean mayContain(int chunk, int fromId, int toId) {
        if (fromId >= toId) return false;
        if (fromId <= Dictionary.NULL_ID && toId > Dictionary.NULL_ID && hasNulls(chunk)) return true;
        long min = min(chunk);
        long max = max(chunk);
        if (min > max || toId <= min || fromId > max) return false;
        if (fromId <= min || toId > max) return true;
        if (!header.hasDictionary(chunk))
            return fromId + (long) Math.floorMod(min - fromId, header.stride(chunk)) < toId;
        IntBlock ids = chunkDictionary(chunk);
        for (int low = 0, high = ids.count() - 1; low <= high; ) {
            int middle = (low + high) >>> 1;
            int id = ids.get(middle);
            if (id < fromId) low = middle + 1;
            else if (id >= toId) high = middle - 1;
            else return true;
        }
        return false;
    }

    @Override
    public @Nullable Selection notNull(int chunk, Scratch scratch) {
        return hasNulls(chunk) && header.hasElements(chunk) ? elements(chunk).otherThan(0, scratch) : null;
    }

    @Override
    public Selection mayEqual(int chunk, Selection rows, long value, Scratch scratch) {
        return Selection.all(rows.count());
    }

    @Override
    public IdVector read(int chunk, Selection rows, Scratch scratch) {
        if (!header.hasElements(chunk)) {
            int only = hasNulls(chunk) ? Dictionary.NULL_ID : (int) min(chunk);
            return new IdVector(dictionary(), Elements.constant(only, rows.count(), scratch));
        }
        if (!header.hasDictionary(chunk)) return new IdVector(dictionary(), readSpaced(chunk, rows, scratch));
        Elements chunkIds = elements(chunk).readCompact(rows, 0, scratch);
        IntBlock block = chunkDictionary(chunk);
        if (chunkIds.valueCount() * FETCH_COST < block.count()) {
            return new IdVector(
                    dictionary(),
                    chunkIds.map((ids, count) -> fetch(block, hasNulls(chunk), ids, count, scratch), scratch));
        }
        return new IdVector(dictionary(), chunkIds, readChunkDictionary(chunk, scratch), block.count());
    }

    private Elements readSpaced(int chunk, Selection rows, Scratch scratch) {
        int stride = header.stride(chunk);
        int firstValue = hasNulls(chunk) ? 1 : 0;
        int base = (int) min(chunk) - firstValue * stride;
        if (stride == 1 && (firstValue == 0 || base == Dictionary.NULL_ID))
            return elements(chunk).readCompact(rows, base, scratch);
        return elements(chunk)
                .readCompact(rows, 0, scratch)
                .map((steps, count) -> spread(steps, count, base, stride, firstValue, scratch.ints(count)), scratch);
    }

    /** Without a branch, so that the JIT makes SIMD code of it. */
    private static int[] spread(int[] steps, int count, int base, int stride, int firstValue, int[] out) {
        for (int i = 0; i < count; i++) out[i] = (base + steps[i] * stride) & ~((steps[i] - firstValue) >> 31);
        return out;
    }

    private static int[] fetch(IntBlock dictionary, boolean hasNulls, int[] chunkIds, int count, Scratch scratch) {
        int[] ids = scratch.ints(count);
        for (int i = 0; i < count; i++)
            ids[i] = hasNulls && chunkIds[i] == 0 ? Dictionary.NULL_ID : dictionary.get(chunkIds[i]);
        return ids;
    }

    private int[] readChunkDictionary(int chunk, Scratch scratch) {
        IntBlock block = chunkDictionary(chunk);
        int[] ids = block.read(Selection.all(block.count()), 0, scratch);
        if (hasNulls(chunk)) ids[0] = Dictionary.NULL_ID;
        return ids;
    }

    private IntBlock elements(int chunk) {
        IntBlock block = elements[chunk];
        if (block == null) {
            block = IntBlock.open(openElements(chunk), 0);
            elements[chunk] = block;
        }
        return block;
    }

    private IntBlock chunkDictionary(int chunk) {
        IntBlock block = chunkDictionaries[chunk];
        if (block == null) {
            Extent extent = header.chunk(chunk).dictionary();
            files.index().verify(extent);
            block = IntBlock.open(files.index().bytes(), extent.offset());
            chunkDictionaries[chunk] = block;
        }
        return block;
    }

    @Override
    IntBlock.Layout layout(int chunk) {
        return elements(chunk).layout();
    }

    @Override
    public EncodedChunk renumber(int chunk, IntUnaryOperator newIds, Scratch scratch) {
        ChunkEntry old = header.chunk(chunk);
        if (old.min() > old.max()) return EncodedChunk.of(old);
        EncodedChunk renumbered;
        if (header.hasDictionary(chunk) || storedDictionary().kind().isListed()) {
            renumbered = renumberEach(chunk, newIds, scratch);
        } else {
            int min = newIds.applyAsInt((int) old.min());
            int stride = old.min() == old.max() ? 1 : newIds.applyAsInt((int) old.min() + old.stride()) - min;
            renumbered =
                    EncodedChunk.of(ChunkEntry.unplaced(min, newIds.applyAsInt((int) old.max()), old.nulls(), stride));
        }
        return new EncodedChunk(
                renumbered.entry().withElements(old.dataFile(), old.elements()),
                EncodedChunk.NO_BLOCK,
                renumbered.dictionary());
    }

    /** A chunk of a listed dictionary that has no chunk dictionary uses every id from its least to its greatest. */
    private EncodedChunk renumberEach(int chunk, IntUnaryOperator newIds, Scratch scratch) {
        int firstValue = hasNulls(chunk) ? 1 : 0;
        int min = (int) min(chunk);
        int[] old = header.hasDictionary(chunk) ? readChunkDictionary(chunk, scratch) : null;
        int size = old != null ? chunkDictionary(chunk).count() : (int) max(chunk) - min + 1 + firstValue;
        int[] ids = scratch.ints(size);
        for (int i = firstValue; i < size; i++) ids[i] = newIds.applyAsInt(old != null ? old[i] : min + i - firstValue);
        return IdChunks.listing(ids, size, header.nulls(chunk), EncodedChunk.NO_BLOCK);
    }
}
