package io.pdstore.storage.build;

import io.pdstore.codec.value.Field;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.storage.column.ColumnWriter;
import io.pdstore.storage.file.Extent;
import io.pdstore.storage.file.FileKind;
import io.pdstore.storage.layout.Blocks;
import io.pdstore.storage.layout.SegmentLayout;
import io.pdstore.storage.layout.ValueCounter;
import io.pdstore.storage.stage.CodedColumn;
import io.pdstore.storage.stage.StagedColumn;
import io.pdstore.storage.table.Contents;
import io.pdstore.storage.table.Segment;
import io.pdstore.storage.work.IntSort;
import io.pdstore.storage.work.WorkMemory;
import io.pdstore.storage.work.Workers;
import io.pdstore.storage.work.Workshop;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;

/** The rows of a segment that is not yet written, and the memory that holds them. Several threads may add at once. */
final class OpenSegment implements AutoCloseable {
    /** The rest of the budget is for sorting the dictionaries, and for hash tables while they grow. */
    private static final double BUDGET_SHARE = 0.8;

    /** Keeps each column's values within what an interner can address. */
    private static final long MAX_BYTES = 24L << 30;

    /** With a budget too small for this much, spilling is better than ever smaller segments. */
    private static final long MIN_BYTES = 4 << 20;

    private static final long MIN_BYTES_PER_COLUMN = 32 << 10;

    private record Batch(long sequence, int block, int rows) {}

    private final Workshop workshop;
    private final List<Field> schema;
    private final WorkMemory memory;
    private final List<StagedColumn> columns;
    private final List<ReentrantLock> locks;
    private final List<Batch> batches = new ArrayList<>();
    private long rowCount;

    OpenSegment(Workshop workshop, List<Field> schema) {
        this.workshop = workshop;
        this.schema = schema;
        this.memory = workshop.openMemory();
        this.columns =
                schema.stream().map(field -> StagedColumn.of(field, memory)).toList();
        this.locks = schema.stream().map(_ -> new ReentrantLock()).toList();
    }

    /** A thread passes over the columns that others are busy with, and waits only when it has nothing else to do. */
    void add(long sequence, FlatVector[] values, Scratch scratch) {
        int block = register(sequence, values[0].count());
        int[] pending = IntSort.identity(values.length, scratch);
        boolean stuck = false;
        for (int left = values.length, busy; left > 0; stuck = busy == left, left = busy) {
            busy = 0;
            for (int i = 0; i < left; i++) {
                int column = pending[i];
                if (!tryAdd(column, stuck && i == 0, block, values[column], scratch)) pending[busy++] = column;
            }
        }
    }

    private boolean tryAdd(int column, boolean wait, int block, FlatVector values, Scratch scratch) {
        ReentrantLock lock = locks.get(column);
        int mark = scratch.mark();
        if (wait) lock.lock();
        else if (!lock.tryLock()) return false;
        try {
            columns.get(column).add(block, values, scratch);
            scratch.release(mark);
            return true;
        } finally {
            lock.unlock();
        }
    }

    private synchronized int register(long sequence, int rows) {
        batches.add(new Batch(sequence, batches.size(), rows));
        rowCount += rows;
        return batches.size() - 1;
    }

    synchronized boolean isEmpty() {
        return rowCount == 0;
    }

    synchronized boolean isFull() {
        long least = MIN_BYTES + MIN_BYTES_PER_COLUMN * schema.size();
        long limit =
                Math.max(least, Math.min((long) ((double) workshop.budget().limitBytes() * BUDGET_SHARE), MAX_BYTES));
        long needed = memory.usedBytes()
                + rowCount
                        * SegmentLayout.workBytesPerRow(
                                schema.size(), workshop.workers().threads());
        return needed > limit || rowCount > Blocks.MAX_ROWS / 2;
    }

    Contents write(List<String> keys, int chunkRows) {
        Workers workers = workshop.workers();
        batches.sort(Comparator.comparingLong(Batch::sequence));
        Blocks blocks = new Blocks(
                batches.stream().mapToInt(Batch::block).toArray(),
                batches.stream().mapToInt(Batch::rows).toArray());
        try (ColumnWriter writer = new ColumnWriter(workshop)) {
            List<CodedColumn> coded = workers.map(
                    columns.size(),
                    (i, _) -> columns.get(i).finish(columns.get(i).bestKind(), writer.index(), workers));
            ValueCounter counter = new ValueCounter(writer, memory);
            List<Extent> counts =
                    workers.map(columns.size(), (i, scratch) -> counter.count(coded.get(i), blocks, scratch));
            SegmentLayout.Result layout =
                    new SegmentLayout(workers, memory, blocks).write(coded, keys, chunkRows, writer);
            List<Extent> headers = workers.map(
                    columns.size(),
                    (i, _) -> writer.writeHeader(
                            coded.get(i).dictionary(),
                            counts.get(i),
                            layout.chunks().get(i)));
            List<Segment> segments = isEmpty() ? List.of() : List.of(new Segment(FileKind.newId(), layout.chunkRows()));
            return new Contents(
                    schema,
                    layout.partitionKeys(),
                    segments,
                    writer.index().ref(),
                    headers,
                    writer.dataFiles(List.of()));
        }
    }

    @Override
    public void close() {
        memory.close();
    }
}
