package io.pdstore.exec.schedule;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Work in numbered parts, which threads claim with an atomic counter. */
final class Stage {
    private static final int SPINS = 20_000;

    private final Job job;
    private final int parts;
    private final Job.Task task;
    private final Thread owner = Thread.currentThread();
    private final AtomicInteger nextPart = new AtomicInteger();
    private final AtomicInteger helpers = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    Stage(Job job, int parts, Job.Task task) {
        this.job = job;
        this.parts = parts;
        this.task = task;
    }

    boolean hasWork() {
        return nextPart.get() < parts;
    }

    void work(Slot slot) {
        int mark = slot.scratch().mark();
        try {
            for (int part; (part = nextPart.getAndIncrement()) < parts; slot.scratch().release(mark)) {
                job.checkCancelled();
                task.run(part, slot);
            }
        } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
            nextPart.set(parts);
            slot.scratch().release(mark);
        }
    }

    void help(Slot slot) {
        helpers.incrementAndGet();
        work(slot);
        if (helpers.decrementAndGet() == 0) LockSupport.unpark(owner);
    }

    /** Waits until no thread touches the job's memory any more, and then passes on the first failure. */
    void finish() {
        for (int spins = 0; helpers.get() > 0; spins++) {
            if (spins < SPINS) Thread.onSpinWait();
            else LockSupport.park(this);
        }
        Throwable first = failure.get();
        if (first instanceof RuntimeException exception) throw exception;
        if (first instanceof Error error) throw error;
    }
}
