package io.pdstore.storage;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.memory.MemoryBudget;
import io.pdstore.codec.value.Field;
import io.pdstore.storage.commit.Compactor;
import io.pdstore.storage.commit.Transaction;
import io.pdstore.storage.file.Disk;
import io.pdstore.storage.table.Contents;
import io.pdstore.storage.table.DatabaseDirectory;
import io.pdstore.storage.table.Leases;
import io.pdstore.storage.table.Manifest;
import io.pdstore.storage.table.Names;
import io.pdstore.storage.table.Snapshot;
import io.pdstore.storage.table.TableDirectory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A database: a directory of tables. Thread-safe, and any number of processes may have the same one open. */
public final class Store implements AutoCloseable {
    private record Current(Manifest manifest, Snapshot snapshot) {}

    private final DatabaseDirectory database;
    private final MemoryBudget budget;
    private final int threads;
    private final Map<String, Current> current = new HashMap<>();

    Store(Path directory, Disk disk, MemoryBudget budget, int threads) {
        this.database = new DatabaseDirectory(directory, disk);
        this.budget = budget;
        this.threads = threads;
    }

    /** Creates nothing until a table is written. The budget stays the caller's to close. */
    public static Store open(Path directory, MemoryBudget budget, int threads) {
        return new Store(directory, new Disk(), budget, threads);
    }

    /** In alphabetical order. */
    public List<String> tableNames() {
        List<String> names = new ArrayList<>();
        for (TableDirectory directory : database.tables()) {
            String name = directory.committedName();
            if (name != null) names.add(name);
        }
        names.sort(String.CASE_INSENSITIVE_ORDER);
        return names;
    }

    /** The latest commit of any process, for the caller to close; null if there is no such table, in any case. */
    public synchronized @Nullable Table table(String name) {
        if (!DatabaseDirectory.isTableName(name)) return null;
        String key = Names.fold(name);
        TableDirectory directory = database.table(name);
        Current known = current.get(key);
        if (known == null || known.manifest.commitId() != directory.commitId()) {
            forget(key);
            known = load(directory);
            if (known == null) return null;
            current.put(key, known);
        }
        return new Table(known.manifest.name(), known.manifest.commitId(), known.snapshot);
    }

    /** Keeps the latest commit of a table readable; null if there is no such table. */
    public @Nullable Lease lease(String name) {
        return DatabaseDirectory.isTableName(name) ? Lease.take(database.table(name)) : null;
    }

    /** One commit, for the caller to close: the latest, or one that some process has a {@link Lease} on. */
    public Table table(String name, long commitId) {
        Table latest = table(name);
        if (latest != null && latest.commitId() == commitId) return latest;
        if (latest != null) latest.close();
        TableDirectory directory = database.table(name);
        for (Manifest leased : new Leases(directory).held()) {
            if (leased.commitId() != commitId) continue;
            try (Snapshot snapshot = Snapshot.open(directory.path(), leased.contents(), budget)) {
                return new Table(leased.name(), commitId, snapshot);
            }
        }
        throw new PdStoreException("Table \"" + name + "\" in " + database.path()
                + " has changed or gone since the query began, or is not mounted here. Run the query again.");
    }

    private @Nullable Current load(TableDirectory directory) {
        while (true) {
            Manifest manifest = directory.readManifest();
            if (manifest == null) return null;
            try {
                return new Current(manifest, Snapshot.open(directory.path(), manifest.contents(), budget));
            } catch (PdStoreException e) {
                // A writer may have committed and removed the files since the manifest was read.
                if (directory.commitId() == manifest.commitId()) throw e;
            }
        }
    }

    private synchronized void forget(String key) {
        Current known = current.remove(key);
        if (known != null) known.snapshot.close();
    }

    /** Starts a write in which appended columns must have the table's types. */
    public TableWriter write(String table, List<Field> schema, WriteOptions options) {
        return write(table, schema, options, Widening.NONE);
    }

    /** Starts a write, which keeps other writers off the table until it is closed. */
    public TableWriter write(String table, List<Field> schema, WriteOptions options, Widening widening) {
        Names.checkColumns(schema);
        Transaction transaction = new Transaction(database, table, budget, threads);
        try {
            return new TableWriter(transaction, List.copyOf(schema), options, widening);
        } catch (RuntimeException e) {
            transaction.close();
            throw e;
        }
    }

    /** Starts a part of a write that is open, here or elsewhere, with this schema and these {@link TableWriter#options}. */
    public PartWriter writePart(String table, List<Field> schema, WriteOptions options) {
        return new PartWriter(database.table(table), List.copyOf(schema), options, budget);
    }

    /** Partitions all rows anew, into as few segments as the memory budget allows. */
    public void compact(String table) {
        try (Transaction transaction = onExisting(table)) {
            Manifest old = requireNonNull(transaction.directory().readManifest());
            Contents compacted = new Compactor(transaction.workshop(), old.chunkRows()).mergeAll(old.contents());
            transaction.commit(old.name(), old.chunkRows(), compacted);
        }
    }

    /** Works on a damaged table too. */
    public void drop(String table) {
        try (Transaction transaction = onExisting(table)) {
            transaction.directory().removeManifest();
        }
        forget(Names.fold(table));
    }

    private Transaction onExisting(String table) {
        if (DatabaseDirectory.isTableName(table) && database.table(table).hasManifest()) {
            Transaction transaction = new Transaction(database, table, budget, threads);
            if (transaction.directory().hasManifest()) return transaction;
            transaction.close();
        }
        throw new PdStoreException("There is no table \"" + table + "\" in " + database.path());
    }

    /** Reads every table afresh against its checksums, and throws with a line for each one that is damaged. */
    public void verify() {
        List<String> findings = new ArrayList<>();
        for (TableDirectory directory : database.tables()) {
            try {
                Current fresh = load(directory);
                if (fresh == null) continue;
                try (Snapshot snapshot = fresh.snapshot) {
                    snapshot.verify();
                }
            } catch (PdStoreException e) {
                findings.add(e.getMessage());
            }
        }
        if (!findings.isEmpty()) throw new PdStoreException(String.join("\n", findings));
    }

    /** Tables that are still open stay readable until they are closed. */
    @Override
    public synchronized void close() {
        for (Current known : current.values()) known.snapshot.close();
        current.clear();
    }
}
