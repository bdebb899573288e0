package io.pdstore.exec.schedule;

import static java.util.Objects.requireNonNull;

import io.pdstore.CancelledException;
import io.pdstore.Priority;
import io.pdstore.SlotUse;
import io.pdstore.StageInfo;
import io.pdstore.codec.memory.Account;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * One run of a query. It owns the query's off-heap memory. One thread at a time drives it, between {@link #enter} and
 * {@link #leave}; any may cancel it. The driver can lose its slot between two parts, so it must not start a stage while
 * it holds anything for which other jobs wait.
 */
public final class Job implements AutoCloseable {
    /** How long the driver spins for its helpers' last parts before it gives up its slot: alone, and if others wait. */
    private static final long SPIN_NANOS = 1_000_000;

    private static final long CONTENDED_SPIN_NANOS = 200_000;

    public interface Task {
        void run(int part, Slot slot);
    }

    public record Usage(long queueNanos, List<StageInfo> stages, List<SlotUse> timeline) {}

    private final String id;
    private final Scheduler scheduler;
    private final Claim claim;
    private final Account memory;
    private final long timeoutNanos;
    private @Nullable Slot caller;
    private String operator = "Output";
    private volatile @Nullable Thread waiter;
    private volatile boolean cancelled;

    Job(String id, Scheduler scheduler, Claim claim, Account memory, long timeoutNanos) {
        this.id = id;
        this.scheduler = scheduler;
        this.claim = claim;
        this.memory = memory;
        this.timeoutNanos = timeoutNanos;
    }

    public String id() {
        return id;
    }

    public String project() {
        return claim.project;
    }

    public String reservation() {
        return claim.queue.reservation.name();
    }

    public Priority priority() {
        return claim.queue.priority;
    }

    public Instant created() {
        return claim.meter.created;
    }

    public boolean isQueued() {
        return claim.driver() == Claim.Driver.QUEUED;
    }

    public Usage usage() {
        return scheduler.usage(claim);
    }

    public Account memory() {
        return memory;
    }

    public int slots() {
        return scheduler.slots();
    }

    /** The slot of the thread that drives the job, for work between stages. */
    public Slot caller() {
        return requireNonNull(caller, "The job has not been entered");
    }

    /** Waits until the job is admitted and this thread has a slot. Unless this throws, {@link #leave} must follow. */
    public void enter() {
        checkCancelled();
        scheduler.enter(claim);
        try {
            if (!awaitSlot()) checkCancelled();
            if (caller == null) caller = new Slot(0, scheduler.borrowScratch());
        } catch (RuntimeException | Error e) {
            leave();
            throw e;
        }
    }

    public void leave() {
        scheduler.leave(claim);
    }

    /** Names the stages that follow, for the job log, and returns the name they had. */
    public String nameStages(String name) {
        String before = operator;
        operator = name;
        return before;
    }

    /** Runs a stage: every part once, in parallel, returning when all are done. Stages do not nest. */
    public void forEach(int parts, Task task) {
        if (parts == 0) return;
        Stage stage = new Stage(this, claim, parts, task);
        try {
            scheduler.open(stage, operator);
            while (stage.hasWork()) {
                if (claim.turn.isOver()) {
                    scheduler.endTurn(claim);
                    if (!awaitSlot()) break;
                }
                stage.work(caller(), claim.turn);
            }
        } finally {
            if (parts > 1) {
                scheduler.close(stage);
                awaitHelpers();
            }
        }
        stage.throwFirstFailure();
        if (stage.hasWork() || claim.driver() != Claim.Driver.WORKING) checkCancelled();
    }

    /** Afterwards no other thread touches the job's memory. */
    private void awaitHelpers() {
        for (long start = System.nanoTime(); claim.helpers() > 0; ) {
            long waited = System.nanoTime() - start;
            if (waited < (scheduler.isContended() ? CONTENDED_SPIN_NANOS : SPIN_NANOS)) {
                Spin.once(waited);
            } else {
                scheduler.rest(claim);
                awaitSlot();
            }
        }
    }

    /** Gives up, with false, once the job must stop and has no helpers. An interrupt cancels the job. */
    private boolean awaitSlot() {
        if (claim.driver() == Claim.Driver.WORKING) return true;
        waiter = Thread.currentThread();
        boolean interrupted = false;
        while (claim.driver() != Claim.Driver.WORKING) {
            boolean mustStop = cancelled || isOverdue();
            if (mustStop && claim.helpers() == 0) break;
            if (mustStop || timeoutNanos <= 0) LockSupport.park(this);
            else LockSupport.parkNanos(this, timeoutNanos - elapsedNanos());
            if (Thread.interrupted()) {
                interrupted = true;
                cancelled = true;
            }
        }
        waiter = null;
        if (interrupted) Thread.currentThread().interrupt();
        return claim.driver() == Claim.Driver.WORKING;
    }

    public long elapsedNanos() {
        return System.nanoTime() - claim.meter.createdNanos;
    }

    public void cancel() {
        cancelled = true;
        LockSupport.unpark(waiter);
    }

    /** Called before each part, and by any loop that can make one part long. */
    public void checkCancelled() {
        if (cancelled) throw new CancelledException(false);
        if (isOverdue()) throw new CancelledException(true);
    }

    private boolean isOverdue() {
        return timeoutNanos > 0 && elapsedNanos() > timeoutNanos;
    }

    @Override
    public void close() {
        memory.close();
        if (caller != null) scheduler.finish(claim, caller.scratch());
        caller = null;
    }
}
