package io.pdstore.exec.schedule;

import io.pdstore.Priority;
import io.pdstore.Reservation;
import io.pdstore.codec.memory.MemoryBudget;
import io.pdstore.codec.vector.Scratch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Hands out the engine's slots, one to each working thread. A job's own thread takes the first, so a small query is done
 * before any other thread has woken. The lock is taken when a stage begins or ends, and when a {@link Turn} does; parts
 * are claimed without it. Thread-safe.
 */
public final class Scheduler implements AutoCloseable {
    /** In base 36. */
    private static final long SIXTH_DIGIT = 36L * 36 * 36 * 36 * 36;

    private final int slots;
    private final MemoryBudget budget;
    private final Share root = new Share();
    private final Reservations reservations;
    private final Foreground foreground;
    private final String idPrefix;
    private final AtomicLong jobCount = new AtomicLong();
    private final AtomicInteger arrivals = new AtomicInteger();
    private final List<Helper> helpers = new ArrayList<>();
    private final ArrayDeque<Helper> idleHelpers = new ArrayDeque<>();
    private final ArrayDeque<Scratch> spareScratches = new ArrayDeque<>();
    private long nowNanos = System.nanoTime();
    private volatile boolean contended;
    private volatile boolean closed;

    public Scheduler(int threads, List<Reservation> reservations, MemoryBudget budget) {
        this.slots = threads;
        this.budget = budget;
        this.reservations = new Reservations(reservations, threads, root, budget);
        this.foreground = new Foreground(threads);
        // Random, to differ between processes; led by a letter, so that no spreadsheet takes an id for a number.
        long tag = ThreadLocalRandom.current().nextLong(10 * SIXTH_DIGIT, 36 * SIXTH_DIGIT);
        this.idPrefix = Long.toString(tag, Character.MAX_RADIX) + "-";
    }

    /** @param timeoutNanos 0 for none */
    public Job newJob(String project, Priority priority, long timeoutNanos) {
        Claim claim = new Claim(reservations.queue(project, priority), project, new Meter(), new Turn(this));
        return new Job(idPrefix + jobCount.incrementAndGet(), this, claim, budget.openAccount(), timeoutNanos);
    }

    int slots() {
        return slots;
    }

    /** Whether a job could use a slot that it cannot get. */
    boolean isContended() {
        return contended;
    }

    /** Changes when a job has asked for slots in vain, which ends all turns at their next part. */
    int arrivals() {
        return arrivals.get();
    }

    Foreground foreground() {
        return foreground;
    }

    boolean isClosed() {
        return closed;
    }

    synchronized void enter(Claim claim) {
        advance();
        claim.driveFromThisThread();
        claim.queue.enter(claim, nowNanos);
        arrive(claim);
        foreground.entered(claim, nowNanos);
    }

    synchronized void leave(Claim claim) {
        advance();
        claim.queue.leave(claim, nowNanos);
        foreground.left(claim, nowNanos);
        dispatch(null);
    }

    synchronized void open(Stage stage, String operator) {
        advance();
        stage.claim.meter.beginStage(operator, stage.parts(), nowNanos);
        if (stage.parts() == 1) return;
        stage.claim.offer(stage, Math.min(slots, stage.parts()));
        arrive(stage.claim);
    }

    /** The stage has no more parts to claim, though helpers may still be running theirs. */
    synchronized void close(Stage stage) {
        advance();
        stage.claim.offer(null, 0);
        for (int i = 0; i < helpers.size() && stage.claim.helpers() > 0; i++) {
            if (helpers.get(i).recall(stage)) retire(helpers.get(i), stage.claim);
        }
        dispatch(null);
    }

    /** The driver gives up its slot, and often gets it straight back. */
    synchronized void endTurn(Claim claim) {
        advance();
        claim.setDriver(Claim.Driver.WANTS_SLOT);
        dispatch(claim);
    }

    synchronized void endTurn(Helper helper, Claim claim) {
        advance();
        retire(helper, claim);
        dispatch(claim);
    }

    /** The driver gives up its slot until its helpers are done. */
    synchronized void rest(Claim claim) {
        if (claim.helpers() == 0) return;
        advance();
        claim.setDriver(Claim.Driver.RESTING);
        dispatch(null);
    }

    synchronized Job.Usage usage(Claim claim) {
        if (claim.driver() != Claim.Driver.AWAY) {
            advance();
            claim.queue.chargeWait(claim, nowNanos);
        }
        return claim.meter.read(claim.project, claim.queue.reservation.name());
    }

    synchronized Scratch borrowScratch() {
        return spareScratches.isEmpty() ? new Scratch() : spareScratches.pop();
    }

    /** The job's memory is free now, which may be what another is waiting for. */
    synchronized void finish(Claim claim, Scratch scratch) {
        scratch.release(0);
        if (spareScratches.size() < 2 * slots) spareScratches.push(scratch);
        advance();
        claim.queue.admit(nowNanos);
        dispatch(null);
    }

    private void advance() {
        long before = nowNanos;
        nowNanos = System.nanoTime();
        root.advance(before, nowNanos - before);
    }

    private void arrive(Claim claim) {
        dispatch(null);
        if (claim.isHungry()) arrivals.incrementAndGet();
    }

    private void retire(Helper helper, Claim claim) {
        idleHelpers.push(helper);
        claim.addHelpers(-1);
    }

    private void dispatch(@Nullable Claim incumbent) {
        while (root.heldSlots() < slots && root.isHungry()) {
            Claim claim = root.neediest(incumbent);
            claim.refresh();
            if (!claim.isHungry()) continue;
            if (foreground.keepsSlotFrom(claim.queue, root.heldSlots(), nowNanos)) break;
            grant(claim);
        }
        if (contended != root.isHungry()) contended = root.isHungry();
    }

    /** A helper is wanted only beside a working driver, so there are never more than one fewer than slots. */
    private void grant(Claim claim) {
        if (claim.driver() == Claim.Driver.WANTS_SLOT) {
            claim.turn.begin(claim, nowNanos);
            claim.setDriver(Claim.Driver.WORKING);
            claim.wake();
        } else if (closed) {
            claim.offer(null, 0);
        } else {
            Helper helper = idleHelpers.isEmpty() ? startHelper() : idleHelpers.pop();
            claim.addHelpers(1);
            helper.assign(claim.stage(), nowNanos);
        }
    }

    private Helper startHelper() {
        Helper helper = new Helper(this, helpers.size() + 1);
        helper.start();
        helpers.add(helper);
        return helper;
    }

    @Override
    public synchronized void close() {
        closed = true;
        for (Helper helper : helpers) helper.wake();
    }
}
