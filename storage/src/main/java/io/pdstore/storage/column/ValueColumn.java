package io.pdstore.storage.column;

import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import java.util.ArrayList;
import java.util.List;

/** The values of another column, once each and in order. Its rows are consecutive ids, so nothing is stored. */
final class ValueColumn extends IdColumn {
    private final IdColumn source;

    ValueColumn(IdColumn source, int[] chunkRows) {
        super(source.field(), header(source, chunkRows), chunkRows, source.files);
        this.source = source;
    }

    private static ColumnHeader header(IdColumn source, int[] chunkRows) {
        List<ChunkEntry> chunks = new ArrayList<>();
        int first = ValueCounts.firstId(source.nullCount());
        for (int rows : chunkRows) {
            int nulls = first == Dictionary.NULL_ID ? 1 : 0;
            chunks.add(ChunkEntry.unplaced(first + nulls, first + rows - 1, nulls, 1));
            first += rows;
        }
        return ColumnHeader.unwritten(source.storedDictionary(), chunks);
    }

    @Override
    public Dictionary dictionary() {
        return source.dictionary();
    }

    @Override
    public IdVector read(int chunk, Selection rows, Scratch scratch) {
        int first = hasNulls(chunk) ? Dictionary.NULL_ID : (int) min(chunk);
        int count = rows.count();
        int[] places = rows.rows(scratch);
        int[] ids = scratch.ints(count);
        for (int i = 0; i < count; i++) ids[i] = first + places[i];
        return new IdVector(dictionary(), ids, count);
    }
}
