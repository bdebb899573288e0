package io.pdstore.storage.column;

import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.storage.file.Extent;

/**
 * A table with a row for each value of a column, NULL included if a row has it: the value, and the number of rows that
 * have it. Only the counts are stored, as a linear column whose blocks are all in the index file.
 */
public record ValueCounts(StoredColumn values, StoredColumn counts, int[] chunkRows) {
    public static final int CHUNK_ROWS = 1 << 15;

    /** Up to here every count has an id in a linear dictionary. */
    public static final long MAX_TABLE_ROWS = 2_000_000_000;

    static ValueCounts open(IdColumn source, Extent header) {
        int[] chunkRows = chunkRows(source.storedDictionary().listedValues(), source.nullCount());
        Field field = new Field(source.field().name() + " count", Type.BIGINT);
        return new ValueCounts(
                new ValueColumn(source, chunkRows),
                StoredColumn.open(field, header, chunkRows, source.files),
                chunkRows);
    }

    /** The global id of the first row's value. */
    public static int firstId(long nullCount) {
        return nullCount > 0 ? Dictionary.NULL_ID : 1;
    }

    public static int[] chunkRows(int listedValues, long nullCount) {
        int rows = listedValues + 1 - firstId(nullCount);
        int[] chunkRows = new int[Math.ceilDiv(rows, CHUNK_ROWS)];
        for (int i = 0; i < chunkRows.length; i++) chunkRows[i] = Math.min(CHUNK_ROWS, rows - i * CHUNK_ROWS);
        return chunkRows;
    }
}
