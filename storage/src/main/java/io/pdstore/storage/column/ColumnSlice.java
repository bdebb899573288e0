package io.pdstore.storage.column;

import io.pdstore.codec.value.Field;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.Vector;
import io.pdstore.storage.Column;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run of a column's chunks, numbered from 0. The dictionary is the whole column's. */
public record ColumnSlice(StoredColumn whole, int firstChunk, int chunkCount) implements Column {
    @Override
    public Field field() {
        return whole.field();
    }

    @Override
    public @Nullable Dictionary dictionary() {
        return whole.dictionary();
    }

    @Override
    public long nullCount() {
        long nulls = 0;
        for (int chunk = 0; chunk < chunkCount; chunk++) nulls += whole.header.nulls(firstChunk + chunk);
        return nulls;
    }

    @Override
    public long distinctCount() {
        return whole.distinctCount();
    }

    @Override
    public boolean isDistinctCountExact() {
        return false;
    }

    /** Its share by number of chunks. */
    @Override
    public long bytes() {
        return whole.bytes() / Math.max(1, whole.chunkCount()) * chunkCount;
    }

    @Override
    public List<String> encodings() {
        return whole.encodings();
    }

    @Override
    public boolean hasNulls(int chunk) {
        return whole.hasNulls(firstChunk + chunk);
    }

    @Override
    public long min(int chunk) {
        return whole.min(firstChunk + chunk);
    }

    @Override
    public long max(int chunk) {
        return whole.max(firstChunk + chunk);
    }

    @Override
    public boolean mayContain(int chunk, int fromId, int toId) {
        return whole.mayContain(firstChunk + chunk, fromId, toId);
    }

    @Override
    public @Nullable Selection notNull(int chunk, Scratch scratch) {
        return whole.notNull(firstChunk + chunk, scratch);
    }

    @Override
    public Selection mayEqual(int chunk, Selection rows, long value, Scratch scratch) {
        return whole.mayEqual(firstChunk + chunk, rows, value, scratch);
    }

    @Override
    public Vector read(int chunk, Selection rows, Scratch scratch) {
        return whole.read(firstChunk + chunk, rows, scratch);
    }
}
