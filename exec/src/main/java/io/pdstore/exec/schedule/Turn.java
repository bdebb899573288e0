package io.pdstore.exec.schedule;

/**
 * One thread's hold on a slot. The thread asks after every part whether it is over; while no job lacks a slot, that
 * is one read of a field that nobody writes.
 */
final class Turn {
    static final long NANOS = 4_000_000;

    private static final long LONGEST_NANOS = 5 * NANOS;

    private final Scheduler scheduler;
    private long startNanos;
    private int arrivalsAtStart;
    private boolean isBatch;

    Turn(Scheduler scheduler) {
        this.scheduler = scheduler;
    }

    /** Before the slot is handed to the thread, which makes this visible to it. */
    void begin(Claim claim, long nowNanos) {
        isBatch = claim.queue.isBatch();
        startNanos = nowNanos;
        arrivalsAtStart = scheduler.arrivals();
    }

    boolean isOver() {
        if (!scheduler.isContended()) return false;
        long now = System.nanoTime();
        if (isBatch && scheduler.foreground().isCalm(now)) return now - startNanos > LONGEST_NANOS;
        return scheduler.arrivals() != arrivalsAtStart || now - startNanos > NANOS;
    }
}
