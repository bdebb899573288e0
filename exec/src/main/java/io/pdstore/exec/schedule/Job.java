package io.pdstore.exec.schedule;

import io.pdstore.CancelledException;
import io.pdstore.codec.memory.Account;

/** One run of a query. It owns the query's off-heap memory. One thread at a time drives it; any may cancel it. */
public final class Job implements AutoCloseable {
    public interface Task {
        void run(int part, Slot slot);
    }

    private final Scheduler scheduler;
    private final Account memory;
    private final Slot caller;
    private final long startNanos = System.nanoTime();
    private final long timeoutNanos;
    private volatile boolean cancelled;

    /** @param timeoutNanos 0 for none */
    public Job(Scheduler scheduler, Account memory, long timeoutNanos) {
        this.scheduler = scheduler;
        this.memory = memory;
        this.timeoutNanos = timeoutNanos;
        this.caller = new Slot(0, scheduler.borrowScratch());
    }

    public Account memory() {
        return memory;
    }

    public int slots() {
        return scheduler.slots();
    }

    /** The slot of the thread that drives the job, for work between stages. */
    public Slot caller() {
        return caller;
    }

    /** Runs a stage: every part once, in parallel, returning when all are done. Stages do not nest. */
    public void forEach(int parts, Task task) {
        scheduler.run(new Stage(this, parts, task), parts, caller);
    }

    public long elapsedNanos() {
        return System.nanoTime() - startNanos;
    }

    public void cancel() {
        cancelled = true;
    }

    /** Called before each part, and by any loop that can make one part long. */
    public void checkCancelled() {
        if (cancelled) throw new CancelledException(false);
        if (timeoutNanos > 0 && elapsedNanos() > timeoutNanos) throw new CancelledException(true);
    }

    @Override
    public void close() {
        scheduler.returnScratch(caller.scratch());
        memory.close();
    }
}
