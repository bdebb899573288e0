package io.pdstore.exec.schedule;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Work in numbered parts, which threads claim with an atomic counter. */
final class Stage {
    final Claim claim;
    private final Job job;
    private final int parts;
    private final Job.Task task;
    private final AtomicInteger nextPart = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    Stage(Job job, Claim claim, int parts, Job.Task task) {
        this.job = job;
        this.claim = claim;
        this.parts = parts;
        this.task = task;
    }

    int parts() {
        return parts;
    }

    boolean hasWork() {
        return nextPart.get() < parts;
    }

    /** Runs parts until none is left or the turn is over; at least one, so that every turn makes progress. */
    void work(Slot slot, Turn turn) {
        int mark = slot.scratch().mark();
        try {
            for (int part; (part = nextPart.getAndIncrement()) < parts; ) {
                job.checkCancelled();
                task.run(part, slot);
                slot.scratch().release(mark);
                if (turn.isOver()) return;
            }
        } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
            nextPart.set(parts);
            slot.scratch().release(mark);
        }
    }

    void throwFirstFailure() {
        Throwable first = failure.get();
        if (first instanceof RuntimeException exception) throw exception;
        if (first instanceof Error error) throw error;
    }
}
