package io.pdstore.storage.commit;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.memory.MemoryBudget;
import io.pdstore.storage.file.Disk;
import io.pdstore.storage.table.Contents;
import io.pdstore.storage.table.DatabaseDirectory;
import io.pdstore.storage.table.TableDirectory;
import io.pdstore.storage.table.WriteLock;
import io.pdstore.storage.work.Workers;
import io.pdstore.storage.work.Workshop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * The right to change one table. It clears leftovers when it starts and when it ends: at the end those are the old
 * state's files if it committed, and its own if it did not.
 */
public final class Transaction implements AutoCloseable {
    /** Long enough for another writer to clear this table's leftovers, not to write it. */
    private static final int LOCK_ATTEMPTS = 20;

    private static final long LOCK_PAUSE_NANOS = 25_000_000;

    private final TableDirectory directory;
    private final List<Path> createdParents = new ArrayList<>();
    private final WriteLock lock;
    private final Workshop workshop;
    private final AtomicBoolean closed = new AtomicBoolean();

    public Transaction(DatabaseDirectory database, String table, MemoryBudget budget, int threads) {
        this.directory = database.table(table);
        for (Path path = database.path().toAbsolutePath();
                path != null && Files.notExists(path);
                path = path.getParent()) {
            createdParents.add(path);
        }
        database.tables().forEach(Transaction::clearAfterDeadWriter);
        this.lock = lock(directory);
        this.workshop = new Workshop(directory.path(), database.disk(), budget, new Workers(threads));
        directory.clearLeftovers();
    }

    private static WriteLock lock(TableDirectory directory) {
        try {
            for (int attempt = 0; attempt < LOCK_ATTEMPTS; attempt++) {
                Files.createDirectories(directory.path());
                WriteLock lock = WriteLock.tryAcquire(directory.path());
                if (lock != null) return lock;
                LockSupport.parkNanos(LOCK_PAUSE_NANOS);
            }
        } catch (IOException e) {
            throw Disk.failure("write to", directory.path(), e);
        }
        throw new PdStoreException("Table \"" + directory.tableName()
                + "\" is being written by another import or connection. Try again when that has finished.");
    }

    private static void clearAfterDeadWriter(TableDirectory table) {
        try {
            WriteLock lock = WriteLock.existsIn(table.path()) ? WriteLock.tryAcquire(table.path()) : null;
            if (lock != null) release(table, lock, List.of());
        } catch (IOException _) {
            // Another table's trouble must not stop this write.
        }
    }

    public TableDirectory directory() {
        return directory;
    }

    public Workshop workshop() {
        return workshop;
    }

    public void commit(String name, int chunkRows, Contents contents) {
        if (!directory.hasManifest()) syncParents();
        directory.publish(name, chunkRows, contents);
    }

    /** A new table's directory, and those that were made for it, must outlast a power cut too. */
    private void syncParents() {
        for (Path created : Stream.concat(Stream.of(directory.path().toAbsolutePath()), createdParents.stream())
                .toList()) {
            Path parent = requireNonNull(created.getParent());
            try {
                directory.disk().sync(parent);
            } catch (IOException e) {
                throw Disk.failure("commit to", parent, e);
            }
        }
    }

    @Override
    public void close() {
        if (closed.getAndSet(true)) return;
        workshop.workers().close();
        release(directory, lock, createdParents);
    }

    private static void release(TableDirectory table, WriteLock lock, List<Path> createdParents) {
        try {
            try (lock) {
                table.clearLeftovers();
            }
            if (table.hasManifest() || Files.isSymbolicLink(table.path())) return;
            table.disk().delete(table.path());
            for (Path parent : createdParents) table.disk().delete(parent);
        } catch (IOException _) {
            // A directory in which anything is left stays, and the outcome of the write stands.
        }
    }
}
