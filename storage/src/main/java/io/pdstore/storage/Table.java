package io.pdstore.storage;

import io.pdstore.codec.value.Field;
import io.pdstore.storage.column.ColumnSlice;
import io.pdstore.storage.column.StoredColumn;
import io.pdstore.storage.column.ValueCounts;
import io.pdstore.storage.table.Snapshot;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * A table as it was when {@link Store#table} returned it, whatever is committed later. Thread-safe. Its columns and
 * dictionaries read mapped files, so none of them may be used after {@link #close}.
 */
public final class Table implements AutoCloseable {
    private final String name;
    private final long commitId;
    private final Snapshot snapshot;
    private final int fromChunk;
    private final int toChunk;
    private final long rowsSaved;
    private @Nullable VirtualColumns virtualColumns;
    private final AtomicBoolean closed = new AtomicBoolean();

    Table(String name, long commitId, Snapshot snapshot) {
        this(name, commitId, snapshot, 0, snapshot.chunkRows().length, 0);
    }

    private Table(String name, long commitId, Snapshot snapshot, int fromChunk, int toChunk, long rowsSaved) {
        this.name = name;
        this.commitId = commitId;
        this.snapshot = snapshot.retain();
        this.fromChunk = fromChunk;
        this.toChunk = toChunk;
        this.rowsSaved = rowsSaved;
    }

    /**
     * The table of just these chunks, to be closed on its own. It counts as one segment; its size on disk and numbers
     * of distinct values are those of the whole.
     */
    public Table slice(int from, int to) {
        Objects.checkFromToIndex(from, to, chunkCount());
        return new Table(name, commitId, snapshot, fromChunk + from, fromChunk + to, 0);
    }

    /**
     * A table of a column's distinct values, NULL too, and of how many rows have each. It is valid until this one is
     * closed. Null for a slice, and for a column that has no value counts.
     */
    public @Nullable Table valueCounts(int column) {
        ValueCounts counts =
                isWhole() && column < schema().size() ? snapshot.column(column).valueCounts() : null;
        if (counts == null) return null;
        Snapshot view = snapshot.view(counts, ~commitId - column);
        return new Table(
                "value counts of " + name, commitId, view, 0, view.chunkRows().length, rowCount() - view.rowCount());
    }

    /** How many rows fewer a table of {@link #valueCounts} has than the one that it stands for. */
    public long rowsSaved() {
        return rowsSaved;
    }

    /** If not, it is a {@link #slice}. */
    public boolean isWhole() {
        return chunkCount() == snapshot.chunkRows().length;
    }

    public long commitId() {
        return commitId;
    }

    public String name() {
        return name;
    }

    public long rowCount() {
        return isWhole()
                ? snapshot.rowCount()
                : Arrays.stream(snapshot.chunkRows(), fromChunk, toChunk)
                        .asLongStream()
                        .sum();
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
        return toChunk - fromChunk;
    }

    public int chunkRows(int chunk) {
        return snapshot.chunkRows()[fromChunk + chunk];
    }

    /** @param index a position in the schema, or one that {@link VirtualColumns#find} gave */
    public Column column(int index) {
        int stored = schema().size();
        StoredColumn whole =
                index < stored ? snapshot.column(index) : virtualColumns().column(index - stored);
        return isWhole() ? whole : new ColumnSlice(whole, fromChunk, chunkCount());
    }

    public synchronized VirtualColumns virtualColumns() {
        if (virtualColumns == null) virtualColumns = new VirtualColumns(snapshot, commitId);
        return virtualColumns;
    }

    public int segmentCount() {
        return isWhole() ? snapshot.contents().segments().size() : 1;
    }

    /** Stands for the same rows in the same chunks for as long as any snapshot has it. Global ids do change. */
    public long segmentId(int segment) {
        return isWhole()
                ? snapshot.contents().segments().get(segment).id()
                : commitId ^ ((long) toChunk << Integer.SIZE) ^ fromChunk;
    }

    /** A segment's chunks end where those of the next begin; {@code segment} may be the number of segments. */
    public int firstChunk(int segment) {
        return isWhole() ? snapshot.firstChunk(segment) : segment * chunkCount();
    }

    @Override
    public synchronized void close() {
        if (closed.getAndSet(true)) return;
        if (virtualColumns != null) virtualColumns.close();
        snapshot.close();
    }
}
