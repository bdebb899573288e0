package io.pdstore.storage;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.storage.build.MappedColumnWriter;
import io.pdstore.storage.column.StoredColumn;
import io.pdstore.storage.file.Disk;
import io.pdstore.storage.table.Contents;
import io.pdstore.storage.table.Manifest;
import io.pdstore.storage.table.Snapshot;
import io.pdstore.storage.table.TableDirectory;
import io.pdstore.storage.table.VirtualDirectory;
import io.pdstore.storage.work.Workers;
import io.pdstore.storage.work.Workshop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * The stored results of expressions over one commit of a table, each under a key of the caller's making. One that has
 * been found is a further column of the {@link Table} that this belongs to, after those of its schema. Thread-safe.
 */
public final class VirtualColumns {
    public static final int ABSENT = -1;

    /** They may take a quarter of the table's own size, or this much if that is more. */
    private static final long LEAST_LIMIT_BYTES = 16 << 20;

    /** Spares the charts of one click from all computing the same column. */
    private static final Set<Path> BEING_WRITTEN = ConcurrentHashMap.newKeySet();

    public record Listing(String expression, Type type, long bytes) {}

    /** Takes an expression's results for the ids from {@code firstId} on, from any thread. */
    public interface Results {
        void add(int firstId, FlatVector values, Scratch scratch);
    }

    private final Snapshot table;
    private final long commitId;
    private final VirtualDirectory directory;
    private final List<Snapshot> found = new ArrayList<>();

    VirtualColumns(Snapshot table, long commitId) {
        this.table = table;
        this.commitId = commitId;
        this.directory = VirtualDirectory.of(table.directory());
    }

    /** The position for {@link Table#column} of the column with this key, or {@link #ABSENT}. */
    public synchronized int find(String key) {
        int first = table.contents().schema().size();
        for (int i = 0; i < found.size(); i++) {
            if (has(found.get(i), key)) return first + i;
        }
        Path path = directory.column(commitId, key);
        Snapshot column = table.virtualColumns().get(path);
        if (column == null) return ABSENT;
        if (!has(column, key) || !Arrays.equals(column.chunkRows(), table.chunkRows())) {
            column.close();
            return ABSENT;
        }
        VirtualDirectory.touch(path);
        found.add(column);
        return first + found.size() - 1;
    }

    private static boolean has(Snapshot column, String key) {
        return column.contents().schema().getFirst().name().equals(key);
    }

    synchronized StoredColumn column(int index) {
        return found.get(index).column(0);
    }

    /**
     * Stores a column if it can, and says whether trying again could help. It writes nothing to a read-only database,
     * for a commit that is no longer the latest, or if the column alone would exceed the limit.
     *
     * @param field the key, as the name, and the type
     * @param source the position of the coded column that it is a function of
     * @param compute gives a result for each id of that column; if it throws a {@link PdStoreException}, nothing is stored
     */
    public boolean store(Field field, String expression, int source, int threads, Consumer<Results> compute) {
        Path target = directory.column(commitId, field.name());
        if (!Files.isWritable(table.directory())) return false;
        if (!BEING_WRITTEN.add(target)) return true;
        Disk disk = new Disk();
        TableDirectory owner = new TableDirectory("", table.directory(), disk);
        Path draft = null;
        try (Workers workers = new Workers(threads)) {
            if (owner.commitId() != commitId) return false;
            draft = directory.createDraft(commitId);
            Contents contents;
            try (MappedColumnWriter writer =
                    new MappedColumnWriter(new Workshop(draft, disk, table.budget(), workers), field)) {
                compute.accept(writer::add);
                contents = writer.finish(table.column(source), table.contents().segments());
            }
            long limitBytes = Math.max(LEAST_LIMIT_BYTES, table.contents().bytes() / 4);
            if (contents == null || contents.bytes() > limitBytes) return false;
            new TableDirectory("", draft, disk).publish(expression, 0, contents);
            disk.rename(draft, target);
            // A writer that committed meanwhile may have cleared up before this was there.
            directory.keepOnly(owner.commitId());
            directory.trim(commitId, limitBytes);
            return Files.isDirectory(target);
        } catch (IOException | PdStoreException _) {
            return Files.isDirectory(target);
        } finally {
            if (draft != null) VirtualDirectory.delete(draft);
            BEING_WRITTEN.remove(target);
        }
    }

    public List<Listing> list() {
        List<Listing> all = new ArrayList<>();
        for (Path path : directory.columns(commitId)) {
            try (Snapshot snapshot = table.virtualColumns().get(path)) {
                Manifest manifest = snapshot == null ? null : new TableDirectory("", path, new Disk()).readManifest();
                if (snapshot == null || manifest == null) continue;
                all.add(new Listing(
                        manifest.name(),
                        snapshot.column(0).field().type(),
                        snapshot.contents().bytes()));
            }
        }
        all.sort(Comparator.comparing(Listing::expression));
        return all;
    }

    synchronized void close() {
        for (Snapshot column : found) column.close();
    }
}
