package io.pdstore.storage.table;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.memory.MemoryBudget;
import io.pdstore.storage.file.Disk;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The virtual columns that a snapshot has mapped, kept so that each is opened and verified once. Thread-safe. */
public final class OpenVirtualColumns implements AutoCloseable {
    private final MemoryBudget budget;
    private final Map<Path, Snapshot> open = new HashMap<>();

    OpenVirtualColumns(MemoryBudget budget) {
        this.budget = budget;
    }

    /** The column in a directory, for the caller to close. Null if it is not there; a damaged one is deleted. */
    public synchronized @Nullable Snapshot get(Path column) {
        Snapshot known = open.get(column);
        boolean exists = Files.isDirectory(column);
        if (known != null && exists) return known.retain();
        if (known != null || exists) closeDeleted();
        Snapshot loaded = exists ? load(column) : null;
        if (loaded == null) return null;
        open.put(column, loaded);
        return loaded.retain();
    }

    /** It is verified whole, because damage that a scan met later would fail a query that can do without it. */
    private @Nullable Snapshot load(Path column) {
        Snapshot snapshot = null;
        try {
            Manifest manifest = new TableDirectory("", column, new Disk()).readManifest();
            if (manifest != null) {
                snapshot = Snapshot.open(column, manifest.contents(), budget);
                snapshot.verify();
                return snapshot;
            }
        } catch (PdStoreException _) {
            if (snapshot != null) snapshot.close();
        }
        VirtualDirectory.delete(column);
        return null;
    }

    /** A deleted file takes up room for as long as it is mapped. */
    private void closeDeleted() {
        for (Path column : List.copyOf(open.keySet())) {
            if (!Files.isDirectory(column)) requireNonNull(open.remove(column)).close();
        }
    }

    @Override
    public synchronized void close() {
        for (Snapshot snapshot : open.values()) snapshot.close();
        open.clear();
    }
}
