package io.pdstore.storage.build;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.storage.WriteOptions;
import io.pdstore.storage.table.Contents;
import io.pdstore.storage.work.Workshop;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes batches from any number of threads, and cuts a segment whenever they have used up the memory budget. */
public final class SegmentWriter implements AutoCloseable {
    private final Workshop workshop;
    private final List<Field> schema;
    private final int chunkRows;
    private final List<Contents> finished = new ArrayList<>();
    private final ConcurrentLinkedQueue<Scratch> scratches = new ConcurrentLinkedQueue<>();

    /** Shared by those who add rows, and exclusive for writing or freeing them. */
    private final ReadWriteLock lock = new ReentrantReadWriteLock();

    private List<String> keys;

    /** Null once this writer is closed, or has failed and may have lost rows. */
    private @Nullable OpenSegment open;

    public SegmentWriter(Workshop workshop, List<Field> schema, List<String> keys, int chunkRows) {
        this.workshop = workshop;
        this.schema = schema;
        this.keys = keys;
        this.chunkRows = chunkRows;
        this.open = new OpenSegment(workshop, schema);
    }

    public void append(long sequence, FlatVector[] columns) {
        checkShape(columns);
        Scratch scratch = Objects.requireNonNullElseGet(scratches.poll(), Scratch::new);
        int count = columns[0].count();
        try {
            for (int from = 0; from < count; from += WriteOptions.MAX_CHUNK_ROWS) {
                int to = Math.min(count, from + WriteOptions.MAX_CHUNK_ROWS);
                if (addAndCheckFull(sequence, slice(columns, from, to, scratch), scratch)) cutIfFull();
                scratch.release(0);
            }
        } catch (RuntimeException | Error e) {
            close();
            throw e;
        }
        scratches.add(scratch);
    }

    private void checkShape(FlatVector[] columns) {
        boolean fits = columns.length == schema.size();
        for (int i = 0; fits && i < columns.length; i++) {
            fits = columns[i].count() == columns[0].count()
                    && (columns[i] instanceof BytesVector)
                            == schema.get(i).type().isBytes();
        }
        if (!fits) throw new IllegalArgumentException("a batch needs equally long vectors of the types in " + schema);
    }

    private static FlatVector[] slice(FlatVector[] columns, int from, int to, Scratch scratch) {
        if (to - from == columns[0].count()) return columns;
        int[] rows = Selection.range(from, to, columns[0].count(), scratch).rows(scratch);
        return Stream.of(columns)
                .map(column -> column.take(rows, to - from, scratch))
                .toArray(FlatVector[]::new);
    }

    private boolean addAndCheckFull(long sequence, FlatVector[] columns, Scratch scratch) {
        lock.readLock().lock();
        try {
            open().add(sequence, columns, scratch);
            return open().isFull();
        } finally {
            lock.readLock().unlock();
        }
    }

    private void cutIfFull() {
        lock.writeLock().lock();
        try {
            if (!open().isFull()) return;
            cut();
            open = new OpenSegment(workshop, schema);
        } finally {
            lock.writeLock().unlock();
        }
    }

    private void cut() {
        try (OpenSegment segment = open()) {
            open = null;
            finished.add(segment.write(keys, chunkRows));
            keys = finished.getLast().partitionKeys();
        }
    }

    private OpenSegment open() {
        if (open == null) throw new PdStoreException("The write has already ended or failed");
        return open;
    }

    /** Writes the rest, and returns a part for each segment. If there were no rows, that is one empty part. */
    public List<Contents> finish() {
        lock.writeLock().lock();
        try {
            if (!open().isEmpty() || finished.isEmpty()) cut();
            close();
            return finished;
        } finally {
            lock.writeLock().unlock();
        }
    }

    /** Waits for running appends, as they use the memory that this frees. */
    @Override
    public void close() {
        lock.writeLock().lock();
        try {
            if (open != null) open.close();
            open = null;
        } finally {
            lock.writeLock().unlock();
        }
    }
}
