package io.pdstore.storage.column;

import io.pdstore.codec.block.IntBlock;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A column whose values hardly repeat, so that a dictionary would only add to them. */
final class PlainColumn extends StoredColumn {
    private final @Nullable PlainChunk[] chunks;

    PlainColumn(Field field, ColumnHeader header, int[] chunkRows, ColumnFiles files) {
        super(field, header, chunkRows, files);
        this.chunks = new PlainChunk[chunkRows.length];
    }

    @Override
    public @Nullable Dictionary dictionary() {
        return null;
    }

    @Override
    public boolean mayContain(int chunk, int fromId, int toId) {
        return true;
    }

    @Override
    public @Nullable Selection notNull(int chunk, Scratch scratch) {
        return null;
    }

    @Override
    public Selection mayEqual(int chunk, Selection rows, long value, Scratch scratch) {
        // A double has two zeros and many NaNs, whose bits differ.
        if (!header.hasElements(chunk) || field().type().isDouble()) return Selection.all(rows.count());
        return open(chunk).mayEqual(rows, value, scratch);
    }

    @Override
    public LongVector read(int chunk, Selection rows, Scratch scratch) {
        if (header.hasElements(chunk)) return open(chunk).read(field().type(), rows, scratch);
        long[] values = scratch.longs(rows.count());
        boolean[] nulls = scratch.booleans(rows.count());
        Arrays.fill(values, 0, rows.count(), 0);
        Arrays.fill(nulls, 0, rows.count(), true);
        return new LongVector(values, nulls, rows.count());
    }

    private PlainChunk open(int chunk) {
        PlainChunk opened = chunks[chunk];
        if (opened == null) {
            opened = PlainChunk.open(openElements(chunk));
            chunks[chunk] = opened;
        }
        return opened;
    }

    @Override
    IntBlock.Layout layout(int chunk) {
        return open(chunk).low().layout();
    }

    @Override
    public EncodedChunk renumber(int chunk, IntUnaryOperator newIds, Scratch scratch) {
        return EncodedChunk.of(header.chunk(chunk));
    }
}
