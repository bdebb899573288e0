package io.pdstore.exec.schedule;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A job as the scheduler sees it: the slots it holds and those it could use. The first slot goes to the job's own
 * thread, the driver, and further ones to helpers. Written under the scheduler's lock.
 */
final class Claim extends Share {
    /** What the driver is doing. */
    enum Driver {
        /** Outside the engine. */
        AWAY,
        QUEUED,
        WANTS_SLOT,
        WORKING,
        /** Has given up its slot until the helpers finish the stage. */
        RESTING
    }

    final JobQueue queue;
    final String project;
    final Meter meter;
    final Turn turn;
    boolean admitted;
    private volatile Driver driver = Driver.AWAY;
    private volatile int helpers;
    private Thread thread = Thread.currentThread();
    private @Nullable Stage stage;
    private int stageSlots;

    Claim(JobQueue queue, String project, Meter meter, Turn turn) {
        this.queue = queue;
        this.project = project;
        this.meter = meter;
        this.turn = turn;
    }

    Driver driver() {
        return driver;
    }

    int helpers() {
        return helpers;
    }

    Stage stage() {
        return requireNonNull(stage);
    }

    void driveFromThisThread() {
        thread = Thread.currentThread();
    }

    void setDriver(Driver state) {
        driver = state;
        refresh();
    }

    /** Invites helpers until the job holds this many slots. */
    void offer(@Nullable Stage shared, int slots) {
        stage = shared;
        stageSlots = slots;
        refresh();
    }

    /** The last helper to go makes the driver ask for its slot, before another job can take it. */
    void addHelpers(int count) {
        int left = helpers + count;
        helpers = left;
        setDriver(left == 0 && driver == Driver.RESTING ? Driver.WANTS_SLOT : driver);
        if (left == 0 && driver == Driver.WANTS_SLOT) wake();
    }

    void wake() {
        if (!thread.equals(Thread.currentThread())) LockSupport.unpark(thread);
    }

    /** Brings the tree up to date. A stage runs out of parts without telling anyone. */
    void refresh() {
        int held = helpers + (driver == Driver.WORKING ? 1 : 0);
        add(held - heldSlots(), (wantedSlots() > held ? 1 : 0) - (isHungry() ? 1 : 0));
    }

    private int wantedSlots() {
        int busy = helpers + (driver == Driver.WORKING || driver == Driver.WANTS_SLOT ? 1 : 0);
        return stage != null && stage.hasWork() ? Math.max(busy, stageSlots) : busy;
    }

    @Override
    void advance(long fromNanos, long nanos) {
        int wanted = isHungry() ? Math.max(heldSlots() + 1, stageSlots) : 0;
        meter.charge(fromNanos, nanos, heldSlots(), wanted == 0 ? 0 : nanos * (wanted - heldSlots()) / wanted);
    }

    @Override
    Claim neediest(@Nullable Claim incumbent) {
        return this;
    }
}
