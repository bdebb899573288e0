package io.pdstore.storage.table;

import io.pdstore.codec.memory.MemoryBudget;
import io.pdstore.storage.column.ColumnFiles;
import io.pdstore.storage.column.StoredColumn;
import io.pdstore.storage.column.ValueCounts;
import io.pdstore.storage.file.FileKind;
import io.pdstore.storage.file.FileRef;
import io.pdstore.storage.file.MappedFile;
import java.lang.foreign.Arena;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Opened {@link Contents}. It maps all files at once, so that a later commit may delete them, but reads nothing of a
 * column until that is asked for. It owns the mappings and the dictionaries' caches until its last user closes it.
 */
public final class Snapshot implements AutoCloseable {
    private final Path directory;
    private final MemoryBudget budget;
    private final OpenVirtualColumns virtualColumns;
    private final Contents contents;
    private final Arena arena;
    private final ColumnFiles files;
    private final Map<String, Integer> positions;
    private final int[] firstChunks;
    private final int[] chunkRows;
    private final long rowCount;
    private final @Nullable StoredColumn[] columns;
    private final AtomicInteger users = new AtomicInteger(1);

    private Snapshot(Path directory, MemoryBudget budget, Contents contents, Arena arena, ColumnFiles files) {
        this.directory = directory;
        this.budget = budget;
        this.virtualColumns = new OpenVirtualColumns(budget);
        this.contents = contents;
        this.arena = arena;
        this.files = files;
        this.positions = Names.positions(contents.schema());
        this.rowCount = contents.rowCount();
        this.columns = new StoredColumn[contents.schema().size()];
        List<Segment> segments = contents.segments();
        this.firstChunks = new int[segments.size() + 1];
        for (int i = 0; i < segments.size(); i++)
            firstChunks[i + 1] = firstChunks[i] + segments.get(i).chunkRows().length;
        this.chunkRows = new int[firstChunks[segments.size()]];
        for (int i = 0; i < segments.size(); i++) {
            int[] own = segments.get(i).chunkRows();
            System.arraycopy(own, 0, chunkRows, firstChunks[i], own.length);
        }
    }

    @SuppressWarnings("MustBeClosedChecker") // The snapshot owns the arena.
    public static Snapshot open(Path directory, Contents contents, MemoryBudget budget) {
        Arena arena = Arena.ofShared();
        try {
            MappedFile index = MappedFile.open(directory, FileKind.INDEX, contents.indexFile(), arena);
            Map<Long, MappedFile> byId = new HashMap<>();
            byId.put(contents.indexFile().id(), index);
            for (FileRef file : contents.dataFiles()) {
                byId.put(file.id(), MappedFile.open(directory, FileKind.DATA, file, arena));
            }
            return new Snapshot(
                    directory, budget, contents, arena, new ColumnFiles(index, byId, budget.openCacheAccount()));
        } catch (RuntimeException e) {
            arena.close();
            throw e;
        }
    }

    public Path directory() {
        return directory;
    }

    public MemoryBudget budget() {
        return budget;
    }

    public OpenVirtualColumns virtualColumns() {
        return virtualColumns;
    }

    public Contents contents() {
        return contents;
    }

    public long rowCount() {
        return rowCount;
    }

    /** Not to be changed. */
    public int[] chunkRows() {
        return chunkRows;
    }

    public int firstChunk(int segment) {
        return firstChunks[segment];
    }

    public int indexOf(String column) {
        return positions.getOrDefault(Names.fold(column), -1);
    }

    public StoredColumn column(int index) {
        // A column's fields are final, so it may be read without the lock that makes sure there is only one.
        StoredColumn column = columns[index];
        return column != null ? column : openColumn(index);
    }

    private synchronized StoredColumn openColumn(int index) {
        StoredColumn column = columns[index];
        if (column == null) {
            column = StoredColumn.open(
                    contents.schema().get(index), contents.columns().get(index), chunkRows, files);
            columns[index] = column;
        }
        return column;
    }

    /** A view of this snapshot's files that has one segment. It is valid as long as this is, and needs no closing. */
    public Snapshot view(ValueCounts counts, long segmentId) {
        Contents two = new Contents(
                List.of(counts.values().field(), counts.counts().field()),
                List.of(),
                List.of(new Segment(segmentId, counts.chunkRows())),
                contents.indexFile(),
                List.of(),
                List.of());
        Snapshot view = new Snapshot(directory, budget, two, arena, files);
        view.columns[0] = counts.values();
        view.columns[1] = counts.counts();
        return view;
    }

    public void verify() {
        for (int i = 0; i < columns.length; i++) column(i).verify();
    }

    /** Adds a user, who must close it too. */
    public Snapshot retain() {
        users.incrementAndGet();
        return this;
    }

    @Override
    public void close() {
        if (users.decrementAndGet() > 0) return;
        virtualColumns.close();
        files.cache().close();
        arena.close();
    }
}
