package io.pdstore;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.kernel.KernelChoice;
import io.pdstore.exec.bind.Binder;
import io.pdstore.exec.run.Run;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.schedule.Scheduler;
import io.pdstore.exec.sql.Parser;
import io.pdstore.storage.Table;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Gets the query path compiled. The JIT wants hundreds of calls before it compiles a method, and most of that path runs
 * once per query, so a process's first hundreds of queries would each spend milliseconds in the interpreter. Instead its
 * first few are run again and again in the background, on a few chunks at a time, while the engine is idle. The rows are
 * dropped and nothing is kept. The system property {@code pdstore.rehearsal=off} turns it off.
 */
final class Rehearsal implements Runnable {
    private static final int STATEMENTS = 10;
    private static final int RUNS_PER_STATEMENT = 1000;
    private static final int CHUNKS_PER_RUN = 6;
    private static final long NANOS_PER_STATEMENT = 350_000_000;

    private static final long PAUSE_NANOS = 5_000_000;
    private static final String PROJECT = "rehearsal";

    /** Compiled code is the process's, so the allowance is too. */
    private static final AtomicInteger REMAINING =
            new AtomicInteger("off".equals(System.getProperty("pdstore.rehearsal")) ? 0 : STATEMENTS);

    private record Script(String sql, List<@Nullable Object> parameters, String table) {}

    private final Database database;
    private final Set<String> seen = new HashSet<>();
    private final ArrayDeque<Script> waiting = new ArrayDeque<>();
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
            if (stopped || !seen.add(sql)) return;
            REMAINING.decrementAndGet();
            waiting.add(new Script(sql, parameters, table));
            // A process that runs a single query gains nothing.
            if (thread != null || seen.size() == 1) return;
            thread = new Thread(this, "pdstore-rehearsal");
            thread.setDaemon(true);
            thread.start();
        }
    }

    @Override
    public void run() {
        while (!stopped && !KernelChoice.isSettled()) LockSupport.parkNanos(PAUSE_NANOS);
        try (Scheduler scheduler = new Scheduler(1, List.of(), database.budget())) {
            for (Script script; (script = next()) != null; ) {
                try (Table table = database.store().table(script.table)) {
                    if (table != null && table.chunkCount() > 0) rehearse(script, table, scheduler);
                } catch (PdStoreException _) {
                    // The table has changed, or its few chunks make the query fail or run long. Nobody waits for it.
                }
            }
        }
    }

    private synchronized @Nullable Script next() {
        if (stopped || waiting.isEmpty()) thread = null;
        return stopped ? null : waiting.poll();
    }

    private void rehearse(Script script, Table table, Scheduler scheduler) {
        long spent = 0;
        for (int run = 0; run < RUNS_PER_STATEMENT && spent < NANOS_PER_STATEMENT; run++) {
            while (!stopped && database.jobs().anyRunning()) LockSupport.parkNanos(PAUSE_NANOS);
            if (stopped) return;
            int chunk = run * CHUNKS_PER_RUN % table.chunkCount();
            try (Table slice = table.slice(chunk, Math.min(table.chunkCount(), chunk + CHUNKS_PER_RUN));
                    Snapshots tables = new Snapshots(database, slice);
                    Job own = scheduler.newJob(PROJECT, Priority.BATCH, NANOS_PER_STATEMENT)) {
                job = own;
                Run rows = new Run(
                        Binder.bind(Parser.parse(script.sql), tables, script.parameters),
                        database.store(),
                        own,
                        false,
                        null);
                while (!rows.next(columns -> columns.length, true).isEmpty()) own.checkCancelled();
                spent += own.elapsedNanos();
            }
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
