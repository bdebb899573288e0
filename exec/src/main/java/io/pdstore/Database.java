package io.pdstore;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.memory.MemoryBudget;
import io.pdstore.exec.cache.Shelves;
import io.pdstore.exec.joblog.JobLog;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.schedule.ReservationFile;
import io.pdstore.exec.schedule.Scheduler;
import io.pdstore.exec.sql.Parser;
import io.pdstore.storage.Store;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A database directory, open for queries and writes. Thread-safe: open it once and share it.
 *
 * {@snippet :
 * try (Database database = Database.open(Path.of("logs"));
 *         Result result = database.query("SELECT site, count(*) FROM events WHERE country = ? GROUP BY site", "DE")) {
 *     while (result.next()) System.out.println(result.get(0) + " " + result.get(1));
 * }
 * }
 */
public final class Database implements AutoCloseable {
    private final Settings settings;
    private final MemoryBudget budget;
    private final Store store;
    private final Scheduler scheduler;
    private final Jobs jobs;
    private final Rehearsal rehearsal = new Rehearsal(this);
    private volatile @Nullable Shelves shelves;
    private volatile boolean closed;

    private Database(Path directory, Settings settings, List<Reservation> reservations) {
        this.settings = settings;
        // The temporary folder is often small, or itself in memory.
        Path spillDirectory = Files.isWritable(directory) ? directory : Path.of(System.getProperty("java.io.tmpdir"));
        this.budget = new MemoryBudget(settings.memoryBytes(), spillDirectory);
        this.store = Store.open(directory, budget, settings.threads());
        this.scheduler = new Scheduler(settings.threads(), reservations, budget);
        this.shelves = settings.cache() ? new Shelves(budget) : null;
        this.jobs = new Jobs(new JobLog(directory));
    }

    /** A directory that does not exist is an empty database, and is made by the first write. */
    public static Database open(Path directory) {
        return open(directory, Settings.defaults());
    }

    /** With the reservations of the directory's {@value Reservation#FILE}, if it has one. */
    public static Database open(Path directory, Settings settings) {
        Path file = directory.resolve(Reservation.FILE);
        return open(
                directory, settings, Files.exists(file) ? ReservationFile.read(file, settings.threads()) : List.of());
    }

    public static Database open(Path directory, Settings settings, List<Reservation> reservations) {
        return new Database(directory, settings, reservations);
    }

    public Settings settings() {
        return settings;
    }

    /** The tables themselves: for writing, inspecting and maintaining them. */
    public Store store() {
        return store;
    }

    public Jobs jobs() {
        return jobs;
    }

    /** Parses one statement, to be run any number of times. */
    public Query prepare(String sql) {
        return new Query(this, Parser.parse(sql));
    }

    /** Starts one statement. The parameters stand for its {@code ?} marks, and are objects as {@link Result#get} gives. */
    public Result query(String sql, @Nullable Object... parameters) {
        return prepare(sql).start(Arrays.asList(parameters));
    }

    Job newJob(String project, Priority priority, long timeoutNanos) {
        if (closed) throw new PdStoreException("The database is closed");
        return scheduler.newJob(project, priority, timeoutNanos);
    }

    /** The part of the memory budget that jobs and caches hold now. */
    public long usedBytes() {
        return budget.usedBytes();
    }

    /** Says that no query will follow the next one, which therefore need keep nothing in memory. */
    public void expectOneQuery() {
        shelves = null;
    }

    @Nullable
    Shelves shelves() {
        return shelves;
    }

    Rehearsal rehearsal() {
        return rehearsal;
    }

    MemoryBudget budget() {
        return budget;
    }

    /** Cancels what is still running. */
    @Override
    public void close() {
        closed = true;
        rehearsal.stop();
        jobs.close();
        scheduler.close();
        store.close();
        budget.close();
    }
}
