package io.pdstore.storage.table;

/** Rows that were partitioned together. The id is random, and new whenever they are partitioned again. */
public record Segment(long id, int[] chunkRows) {
    public long rowCount() {
        long rows = 0;
        for (int chunk : chunkRows) rows += chunk;
        return rows;
    }
}
