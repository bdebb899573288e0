package io.pdstore.storage;

import io.pdstore.codec.value.Field;
import io.pdstore.storage.table.Snapshot;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A table as it was when {@link Store#table} returned it, whatever is committed later. Thread-safe. Its columns and
 * dictionaries read mapped files, so none of them may be used after {@link #close}.
 */
public final class Table implements AutoCloseable {
    private final String name;
    private final Snapshot snapshot;
    private final AtomicBoolean closed = new AtomicBoolean();

    Table(String name, Snapshot snapshot) {
        this.name = name;
        this.snapshot = snapshot.retain();
    }

    public String name() {
        return name;
    }

    public long rowCount() {
        return snapshot.rowCount();
    }

    /** The size on disk. */
    public long bytes() {
        return snapshot.contents().bytes();
    }

    public List<Field> schema() {
        return snapshot.contents().schema();
    }

    /** The position of a column, whatever the case of its name, or -1. */
    public int indexOf(String column) {
        return snapshot.indexOf(column);
    }

    public List<String> partitionKeys() {
        return snapshot.contents().partitionKeys();
    }

    public int chunkCount() {
        return snapshot.chunkRows().length;
    }

    public int chunkRows(int chunk) {
        return snapshot.chunkRows()[chunk];
    }

    public Column column(int index) {
        return snapshot.column(index);
    }

    public int segmentCount() {
        return snapshot.contents().segments().size();
    }

    /** Stands for the same rows in the same chunks for as long as any snapshot has it. Global ids do change. */
    public long segmentId(int segment) {
        return snapshot.contents().segments().get(segment).id();
    }

    /** A segment's chunks end where those of the next begin; {@code segment} may be the number of segments. */
    public int firstChunk(int segment) {
        return snapshot.firstChunk(segment);
    }

    @Override
    public void close() {
        if (!closed.getAndSet(true)) snapshot.close();
    }
}
