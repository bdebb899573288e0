package io.pdstore.exec.schedule;

import org.jspecify.annotations.Nullable;

/**
 * Keeps batch jobs out of the way of short interactive ones. Those come in bursts, and most take less time than one part
 * of a batch job, or than the operating system may hold a thread up for when a slot changes hands on a busy machine. So
 * a slot stands ready for them, and batch jobs keep the others meanwhile. Written under the scheduler's lock.
 */
final class Foreground {
    /** For this long after an interactive job, batch jobs leave a slot free. */
    private static final long STANDBY_NANOS = 250_000_000;

    /** Divided by the slots, the time that an interactive job works alone before it takes those of batch jobs. */
    private static final long CALM_SLOT_NANOS = 8_000_000;

    private final int slots;
    private int jobs;
    private @Nullable JobQueue lastQueue;
    private long lastLeftNanos;
    private volatile long calmUntilNanos = System.nanoTime();

    Foreground(int slots) {
        this.slots = slots;
    }

    /** After the job has been given a slot, if one was free. */
    void entered(Claim claim, long nowNanos) {
        if (claim.queue.isBatch()) return;
        boolean hasSlotToItself = ++jobs == 1 && claim.driver() == Claim.Driver.WORKING;
        calmUntilNanos = hasSlotToItself ? nowNanos + CALM_SLOT_NANOS / slots : nowNanos;
    }

    void left(Claim claim, long nowNanos) {
        if (claim.queue.isBatch()) return;
        jobs--;
        lastQueue = claim.queue;
        lastLeftNanos = nowNanos;
    }

    /** Whether batch jobs should put off the end of their turns. Any thread may ask. */
    boolean isCalm(long nowNanos) {
        return calmUntilNanos - nowNanos > 0;
    }

    /** Never keeps another reservation from its own slots. */
    boolean keepsSlotFrom(JobQueue asking, int heldSlots, long nowNanos) {
        JobQueue last = lastQueue;
        if (last == null || jobs > 0 || !asking.isBatch() || nowNanos - lastLeftNanos > STANDBY_NANOS) return false;
        boolean asksForItsOwn =
                !asking.reservationShare.equals(last.reservationShare) && asking.reservationShare.isBelowGuarantee();
        return slots > 1 && heldSlots == slots - 1 && !asksForItsOwn;
    }
}
