package io.pdstore.exec.expr;

import io.pdstore.codec.vector.Selection;
import io.pdstore.storage.Column;

/** A stored chunk, whose columns are those of the batches read from it. */
public record Chunk(Column[] columns, int index) {
    /** A batch of some or all rows of a chunk. */
    public interface Rows {
        Chunk chunk();

        Selection rows();

        /** How many rows the whole scan would give, if all chunks that it reads gave as large a share as this. */
        double expectedTotal();
    }
}
