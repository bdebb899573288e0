package io.pdstore.storage;

import io.pdstore.storage.table.Leases;
import io.pdstore.storage.table.TableDirectory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one commit of a table open to {@link Store#table(String, long)} in every process, whatever is written later,
 * until it is closed, the table is dropped, or it has gone unrenewed for a day. The first write after that frees the
 * space. Without the right to write to the table's directory a lease names the commit but cannot keep it.
 */
public final class Lease implements AutoCloseable {
    private final long commitId;
    private final @Nullable Path file;

    private Lease(long commitId, @Nullable Path file) {
        this.commitId = commitId;
        this.file = file;
    }

    static @Nullable Lease take(TableDirectory directory) {
        for (long commitId; (commitId = directory.commitId()) != 0; ) {
            Lease lease = take(directory, commitId);
            // A writer that committed meanwhile may have cleared up before the lease was there.
            if (directory.commitId() == commitId) return lease;
            lease.close();
        }
        return null;
    }

    private static Lease take(TableDirectory directory, long commitId) {
        try {
            Path file = new Leases(directory).take(commitId);
            file.toFile().deleteOnExit();
            return new Lease(commitId, file);
        } catch (IOException readOnly) {
            return new Lease(commitId, null);
        }
    }

    public long commitId() {
        return commitId;
    }

    /** Starts its term anew. Returns false if it has lapsed. */
    public boolean renew() {
        try {
            if (file != null) Leases.renew(file);
            return true;
        } catch (IOException lapsed) {
            return false;
        }
    }

    @Override
    public void close() {
        try {
            if (file != null) Files.deleteIfExists(file);
        } catch (IOException _) {
            // It lapses by itself.
        }
    }
}
