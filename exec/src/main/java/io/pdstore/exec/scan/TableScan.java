package io.pdstore.exec.scan;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.IdSet;
import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Sink;
import io.pdstore.exec.batch.Source;
import io.pdstore.exec.expr.Chunk;
import io.pdstore.exec.expr.IdPredicate;
import io.pdstore.exec.expr.Predicate;
import io.pdstore.exec.expr.Verdict;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.schedule.Slot;
import io.pdstore.storage.Column;
import io.pdstore.storage.Table;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table's rows that pass a filter. Each chunk is a part, and is skipped, passed whole or tested, by its verdict. */
public final class TableScan extends Source {
    /** Very wide rows go in smaller batches, to keep about this much on the heap if every column is read. */
    private static final long BATCH_BYTES = 24 << 20;

    private final Table table;
    private final Column[] columns;
    private final @Nullable Predicate filter;
    private final ScanCounts counts;
    private final int batchRows;
    private volatile long rowsToScan;

    private TableScan(Table table, Column[] columns, Layout layout, @Nullable Predicate filter, ScanCounts counts) {
        super(layout, table.chunkCount());
        this.table = table;
        this.columns = columns;
        this.filter = filter;
        this.counts = counts;
        long rowBytes = 1;
        for (Shape shape : layout.shapes())
            rowBytes +=
                    shape.dictionary() == null ? Long.BYTES : shape.dictionary().meanBytes();
        this.batchRows = (int) Math.max(1, BATCH_BYTES / rowBytes);
    }

    public static TableScan of(Plan.Scan scan, ScanCounts counts) {
        Column[] columns = new Column[scan.columns().size()];
        List<Shape> shapes = new ArrayList<>();
        double bytes = 0;
        for (int i = 0; i < columns.length; i++) {
            Column column = scan.table().column(scan.columns().get(i));
            columns[i] = column;
            bytes += column.bytes();
            shapes.add(new Shape(column.field().type(), column.dictionary(), column.nullCount() > 0, column));
        }
        counts.reads(bytes / Math.max(1, scan.table().rowCount()));
        counts.skipped(0, scan.table().rowsSaved());
        return new TableScan(scan.table(), columns, new Layout(scan.output(), shapes), null, counts);
    }

    public Table table() {
        return table;
    }

    public Chunk chunk(int index) {
        return new Chunk(columns, index);
    }

    public ScanCounts counts() {
        return counts;
    }

    public TableScan where(Predicate predicate) {
        return new TableScan(table, columns, layout(), filter == null ? predicate : filter.and(predicate), counts);
    }

    /** Those that {@link #read} would not skip. */
    public BitSet chunksToScan() {
        BitSet chunks = new BitSet();
        for (int chunk = 0; chunk < parts(); chunk++) {
            if (filter == null || filter.verdict(new Chunk(columns, chunk)) != Verdict.NONE) chunks.set(chunk);
        }
        return chunks;
    }

    /** The rows of those chunks, counted on first need. */
    long rowsToScan() {
        if (rowsToScan != 0) return rowsToScan;
        BitSet chunks = chunksToScan();
        long rows = 0;
        for (int chunk = chunks.nextSetBit(0); chunk >= 0; chunk = chunks.nextSetBit(chunk + 1))
            rows += table.chunkRows(chunk);
        rowsToScan = rows;
        return rows;
    }

    @Override
    public Source restrict(int column, IdSet ids) {
        return where(new IdPredicate(column, ids));
    }

    @Override
    public void read(int part, Slot slot, Sink sink) {
        Chunk chunk = new Chunk(columns, part);
        int rows = table.chunkRows(part);
        Verdict verdict = filter == null ? Verdict.ALL : filter.verdict(chunk);
        if (verdict == Verdict.NONE) {
            counts.skipped(1, rows);
            return;
        }
        counts.scanned(1, rows);
        Scratch scratch = slot.scratch();
        int mark = scratch.mark();
        for (int from = 0; from < rows; from += batchRows, scratch.release(mark)) {
            Batch batch = new ChunkBatch(
                    this, chunk, Selection.range(from, Math.min(rows, from + batchRows), rows, scratch), scratch);
            if (filter != null && verdict == Verdict.SOME) batch = batch.select(filter.test(batch));
            if (batch.count() > 0 && !sink.accept(batch)) return;
        }
    }
}
