package io.pdstore.spark.read;

import io.pdstore.storage.Table;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.apache.spark.sql.connector.read.InputPartition;

/** One task's slice of a table. It starts and ends with chunks that may match, and {@code rows} counts only such chunks. */
record ChunkRange(int from, int to, long rows) implements InputPartition {
    static final ChunkRange EMPTY = new ChunkRange(0, 0, 0);

    /** Deals the chunks to as few tasks as keep each near {@code maxRows} or below, in even shares. */
    static List<ChunkRange> split(Table table, BitSet chunks, long maxRows) {
        long total = rows(table, chunks);
        long share = Math.ceilDiv(total, Math.max(1, Math.ceilDiv(total, maxRows)));
        List<ChunkRange> ranges = new ArrayList<>();
        for (int from = chunks.nextSetBit(0), to; from >= 0; from = chunks.nextSetBit(to)) {
            long rows = 0;
            for (to = from; rows < share && to < chunks.length(); to++) {
                to = chunks.nextSetBit(to);
                rows += table.chunkRows(to);
            }
            ranges.add(new ChunkRange(from, to, rows));
        }
        return ranges;
    }

    static long rows(Table table, BitSet chunks) {
        return chunks.stream().mapToLong(table::chunkRows).sum();
    }
}
