package io.pdstore.storage.layout;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.storage.column.ColumnWriter;
import io.pdstore.storage.column.IdChunks;
import io.pdstore.storage.column.StoredColumn;
import io.pdstore.storage.column.ValueCounts;
import io.pdstore.storage.dictionary.DictionaryKind;
import io.pdstore.storage.dictionary.LongProfile;
import io.pdstore.storage.dictionary.StoredDictionary;
import io.pdstore.storage.file.Extent;
import io.pdstore.storage.stage.CodedColumn;
import io.pdstore.storage.work.Memory;
import io.pdstore.storage.work.WorkMemory;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.LongConsumer;

/** Writes {@link ValueCounts}. Its methods return where their header lies, which is nowhere if a column has none. */
public record ValueCounter(ColumnWriter writer, WorkMemory memory) {
    public Extent count(CodedColumn column, Blocks blocks, Scratch scratch) {
        return write(
                column.dictionary(),
                blocks.rowCount(),
                scratch,
                totals -> blocks.scan(column.finestPlane(), scratch, (_, ids, count) -> {
                    for (int i = 0; i < count; i++) add(totals, ids[i], 1);
                }));
    }

    /**
     * Adds up the counts of columns whose values are now in one dictionary. Rows that none of them has are NULL.
     *
     * @param newIds by a column's position
     */
    public Extent merge(
            List<StoredColumn> columns,
            IntFunction<IntUnaryOperator> newIds,
            StoredDictionary merged,
            long rowCount,
            Scratch scratch) {
        return write(merged, rowCount, scratch, totals -> {
            for (int i = 0; i < columns.size(); i++)
                addAll(totals, requireNonNull(columns.get(i).valueCounts()), newIds.apply(i), scratch);
        });
    }

    private static void addAll(long totals, ValueCounts from, IntUnaryOperator newIds, Scratch scratch) {
        for (int chunk = 0, mark = scratch.mark(); chunk < from.chunkRows().length; chunk++, scratch.release(mark)) {
            int[] ids = ((IdVector) from.values().readAll(chunk, scratch)).globalIds(scratch);
            long[] counts = ((LongVector) from.counts().readAll(chunk, scratch).flatten(scratch)).values();
            for (int i = 0; i < from.chunkRows()[chunk]; i++) {
                if (ids[i] != Dictionary.NULL_ID) add(totals, newIds.applyAsInt(ids[i]), (int) counts[i]);
            }
        }
    }

    private static void add(long totals, int id, int rows) {
        Memory.putInt(totals, id, Memory.getInt(totals, id) + rows);
    }

    /** @param tally adds to an int per id, at the address that it is given; it may leave out NULL */
    private Extent write(StoredDictionary dictionary, long rowCount, Scratch scratch, LongConsumer tally) {
        int values = dictionary.listedValues();
        if (values == 0 || rowCount > ValueCounts.MAX_TABLE_ROWS) return Extent.NONE;
        MemorySegment buffer = memory.allocateInts(values + 1L).fill((byte) 0);
        long totals = buffer.address();
        tally.accept(totals);
        int nulls = (int) rowCount;
        for (int id = 1; id <= values; id++) nulls -= Memory.getInt(totals, id);
        Memory.putInt(totals, Dictionary.NULL_ID, nulls);
        long first = totals + (long) ValueCounts.firstId(nulls) * Integer.BYTES;
        Extent header = writeColumn(first, ValueCounts.chunkRows(values, nulls), scratch);
        memory.free(buffer);
        return header;
    }

    private Extent writeColumn(long counts, int[] chunkRows, Scratch scratch) {
        LongProfile profile = LongProfile.EMPTY;
        for (int chunk = 0, mark = scratch.mark(); chunk < chunkRows.length; chunk++, scratch.release(mark))
            profile = profile.with(
                    Type.BIGINT, read(counts, chunk, chunkRows[chunk], scratch).values(), chunkRows[chunk], scratch);
        StoredDictionary dictionary = StoredDictionary.unlisted(DictionaryKind.LINEAR, profile);
        return writer.writeIntoIndex(dictionary, chunkRows.length, (chunk, own) -> {
            int[] ids = dictionary.range().ids(Type.BIGINT, read(counts, chunk, chunkRows[chunk], own), own);
            return IdChunks.encode(ids, chunkRows[chunk], false, own);
        });
    }

    private static LongVector read(long counts, int chunk, int rows, Scratch scratch) {
        long[] values = scratch.longs(rows);
        for (int i = 0; i < rows; i++) values[i] = Memory.getInt(counts, chunk * ValueCounts.CHUNK_ROWS + i);
        return new LongVector(values, null, rows);
    }
}
