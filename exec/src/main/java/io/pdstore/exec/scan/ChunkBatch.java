package io.pdstore.exec.scan;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.expr.Chunk;

/** Selected rows of a stored chunk. A column is decoded when it is asked for, and only for those rows. */
final class ChunkBatch extends Batch implements Chunk.Rows {
    private final Chunk chunk;
    private final Selection rows;
    private final TableScan scan;

    ChunkBatch(TableScan scan, Chunk chunk, Selection rows, Scratch scratch) {
        super(chunk.columns().length, rows.count(), scratch);
        this.chunk = chunk;
        this.rows = rows;
        this.scan = scan;
    }

    @Override
    public Chunk chunk() {
        return chunk;
    }

    @Override
    public Selection rows() {
        return rows;
    }

    @Override
    public double expectedTotal() {
        return (double) scan.rowsToScan() * rows.count() / rows.total();
    }

    @Override
    protected Vector load(int column) {
        return chunk.columns()[column].read(chunk.index(), rows, scratch());
    }

    @Override
    protected Batch narrow(Selection inner) {
        return new ChunkBatch(scan, chunk, rows.narrow(inner, scratch()), scratch());
    }
}
