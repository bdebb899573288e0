package io.pdstore.exec.schedule;

/**
 * One thread's hold on a slot. The thread asks after every part whether it is over; while no job lacks a slot, that
 * is one read of a field that nobody writes.
 */
final class Turn {
    static final long NANOS = 4_000_000;

    private final Scheduler scheduler;
    private long startNanos;
    private int arrivalsAtStart;

    Turn(Scheduler scheduler) {
        this.scheduler = scheduler;
    }

    /** Before the slot is handed to the thread, which makes this visible to it. */
    void begin(long nowNanos) {
        startNanos = nowNanos;
        arrivalsAtStart = scheduler.arrivals();
    }

    boolean isOver() {
        return scheduler.isContended()
                && (scheduler.arrivals() != arrivalsAtStart || System.nanoTime() - startNanos > NANOS);
    }
}
