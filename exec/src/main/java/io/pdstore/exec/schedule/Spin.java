package io.pdstore.exec.schedule;

/** Waits that are too short to park for. */
final class Spin {
    private static final long BUSY_NANOS = 20_000;

    private Spin() {}

    /** Soon yields, because the operating system often wakes a thread on the core of the one that will wait for it. */
    @SuppressWarnings("ThreadPriorityCheck") // Only speed depends on it.
    static void once(long waitedNanos) {
        if (waitedNanos < BUSY_NANOS) Thread.onSpinWait();
        else Thread.yield();
    }
}
