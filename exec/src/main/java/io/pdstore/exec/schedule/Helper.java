package io.pdstore.exec.schedule;

import io.pdstore.codec.vector.Scratch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** One of the engine's threads. It works on the stages that the scheduler gives it, and parks in between. */
final class Helper implements Runnable {
    /** A query's next stage usually follows within this time, and waking a parked thread takes as long. */
    private static final long LINGER_NANOS = 100_000;

    private final Scheduler scheduler;
    private final Slot slot;
    private final Turn turn;
    private final Thread thread;
    private final AtomicReference<@Nullable Stage> assignment = new AtomicReference<>();

    Helper(Scheduler scheduler, int index) {
        this.scheduler = scheduler;
        this.slot = new Slot(index, new Scratch());
        this.turn = new Turn(scheduler);
        this.thread = new Thread(null, this, "pdstore-slot-" + index, 0, false);
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    void assign(Stage stage, long nowNanos) {
        turn.begin(stage.claim, nowNanos);
        assignment.set(stage);
        wake();
    }

    /** Takes the stage back if this has not woken up to it yet, so that a short stage waits for nobody. */
    boolean recall(Stage stage) {
        return assignment.compareAndSet(stage, null);
    }

    void wake() {
        if (!thread.equals(Thread.currentThread())) LockSupport.unpark(thread);
    }

    @Override
    public void run() {
        long idleSince = System.nanoTime();
        while (!scheduler.isClosed() || assignment.get() != null) {
            if (help()) {
                idleSince = System.nanoTime();
            } else if (!scheduler.isContended() && System.nanoTime() - idleSince < LINGER_NANOS) {
                Spin.once(System.nanoTime() - idleSince);
            } else {
                LockSupport.park(this);
                idleSince = System.nanoTime();
            }
        }
    }

    private boolean help() {
        Stage stage = assignment.get();
        if (stage == null || !recall(stage)) return false;
        stage.work(slot, turn);
        scheduler.endTurn(this, stage.claim);
        return true;
    }
}
