package io.pdstore;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.kernel.KernelChoice;
import io.pdstore.exec.bind.Binder;
import io.pdstore.exec.bind.Command;
import io.pdstore.exec.run.Run;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.schedule.Scheduler;
import io.pdstore.exec.sql.Parser;
import io.pdstore.storage.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Gets the query path compiled. The JIT wants thousands of calls before it optimises a method, and most of that path runs
 * once per query, so a process's first thousands of queries would each spend a millisecond or more in slow code. Instead
 * its first statements are run again and again in the background, on a few chunks, while the engine is idle. The rows
 * are dropped and nothing is kept. The system property {@code pdstore.rehearsal=off} turns it off.
 *
 * <p>A statement of a new kind makes the JIT throw compiled code away, so a round begins each time their number doubles.
 */
final class Rehearsal implements Runnable {
    private static final int STATEMENTS = 16;
    private static final int MAX_CHUNK_BITS = 7;
    private static final int RUNS_PER_ROUND = 7000;
    private static final long NANOS_PER_ROUND = 1_200_000_000;
    private static final long NANOS_PER_RUN = 200_000_000;
    private static final long PAUSE_NANOS = 5_000_000;
    private static final String PROJECT = "rehearsal";

    /** Compiled code is the process's, so the allowance is too. */
    private static final AtomicInteger REMAINING =
            new AtomicInteger("off".equals(System.getProperty("pdstore.rehearsal")) ? 0 : STATEMENTS);

    private static final class Script {
        final String sql;
        final List<@Nullable Object> parameters;
        final String table;
        int runs;
        long nanosInRound;

        Script(String sql, List<@Nullable Object> parameters, String table) {
            this.sql = sql;
            this.parameters = parameters;
            this.table = table;
        }
    }

    private final Database database;
    private final Map<String, Script> scripts = new HashMap<>();
    private int runsLeft;
    private long nanosLeft;
    private @Nullable Thread thread;
    private volatile @Nullable Job job;
    private volatile boolean stopped;

    Rehearsal(Database database) {
        this.database = database;
    }

    /** Takes note of a SELECT from one table. */
    void offer(String sql, List<@Nullable Object> parameters, String table) {
        if (REMAINING.get() <= 0) return;
        synchronized (this) {
            if (stopped || scripts.putIfAbsent(sql, new Script(sql, parameters, table)) != null) return;
            REMAINING.decrementAndGet();
            int count = scripts.size();
            // A process that runs a single query gains nothing.
            if (count > 1 && Integer.bitCount(count) == 1) beginRound();
        }
    }

    private void beginRound() {
        runsLeft = RUNS_PER_ROUND;
        nanosLeft = NANOS_PER_ROUND;
        for (Script script : scripts.values()) script.nanosInRound = 0;
        if (thread != null) return;
        thread = new Thread(this, "pdstore-rehearsal");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void run() {
        while (!stopped && !KernelChoice.isSettled()) LockSupport.parkNanos(PAUSE_NANOS);
        try (Scheduler scheduler = new Scheduler(1, List.of(), database.budget())) {
            for (Script script; (script = next()) != null; ) {
                while (!stopped && database.jobs().anyRunning()) LockSupport.parkNanos(PAUSE_NANOS);
                long start = System.nanoTime();
                boolean succeeded = rehearse(script, scheduler);
                charge(script, System.nanoTime() - start, succeeded);
            }
        }
    }

    /** The statement that has had the least time, so that a slow one takes no runs from the others. */
    private synchronized @Nullable Script next() {
        Script next = null;
        for (Script script : scripts.values()) {
            if (script.nanosInRound < (next == null ? NANOS_PER_ROUND : next.nanosInRound)) next = script;
        }
        if (next != null && !stopped && runsLeft > 0 && nanosLeft > 0) return next;
        thread = null;
        return null;
    }

    private synchronized void charge(Script script, long nanos, boolean succeeded) {
        script.nanosInRound += succeeded ? nanos : NANOS_PER_ROUND;
        nanosLeft -= nanos;
        runsLeft--;
    }

    private boolean rehearse(Script script, Scheduler scheduler) {
        try (Table table = stopped ? null : database.store().table(script.table)) {
            if (table == null || table.chunkCount() == 0) return false;
            int chunk = ++script.runs % table.chunkCount();
            // Half of the runs get one chunk, for the code that runs once per query; a quarter get four, and so on.
            int wanted = 1 << Math.min(2 * Integer.numberOfTrailingZeros(script.runs), MAX_CHUNK_BITS);
            int chunks = Math.min(wanted, table.chunkCount() - chunk);
            try (Table slice = table.slice(chunk, chunk + chunks);
                    Snapshots tables = new Snapshots(database, slice);
                    Job own = scheduler.newJob(PROJECT, Priority.BATCH, NANOS_PER_RUN)) {
                job = own;
                Command command = Binder.bind(Parser.parse(script.sql), tables, script.parameters);
                Run rows = new Run(command, database.store(), own, false, null);
                while (!rows.next(columns -> columns.length, true).isEmpty()) own.checkCancelled();
            }
            return true;
        } catch (PdStoreException _) {
            // The table has changed, or its few chunks make the query fail or run long. Nobody waits for it.
            return false;
        }
    }

    /** Returns once it no longer touches the database. */
    void stop() {
        Thread running;
        synchronized (this) {
            stopped = true;
            running = thread;
        }
        Job current = job;
        if (current != null) current.cancel();
        try {
            if (running != null) running.join();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
