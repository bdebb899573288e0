package io.pdstore.exec.schedule;

import static java.util.Objects.requireNonNull;

import io.pdstore.Priority;
import io.pdstore.QueueFullException;
import io.pdstore.Reservation;
import io.pdstore.codec.memory.MemoryBudget;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Admits the jobs of one priority to one reservation. Only jobs that are working count against the limit, not those
 * that wait for their result's reader, so a thread with many open results cannot block itself. Guarded by the
 * scheduler's lock.
 */
final class JobQueue {
    /** To a batch job's one. */
    private static final int INTERACTIVE_WEIGHT = 9;

    final Reservation reservation;
    final Priority priority;
    final Share reservationShare;
    private final Share root;
    private final Share share;
    private final MemoryBudget budget;
    private final Map<String, Share> projects = new HashMap<>();

    /** In order of arrival, with the time up to which each has been charged. */
    private final Map<Claim, Long> waiting = new LinkedHashMap<>();

    private int working;

    JobQueue(Reservation reservation, Priority priority, Share root, Share reservationShare, MemoryBudget budget) {
        this.reservation = reservation;
        this.priority = priority;
        this.root = root;
        this.reservationShare = reservationShare;
        this.share = isBatch() ? new Share(1, 0, 0) : new Share(INTERACTIVE_WEIGHT, 0, Share.HEAD_START_NANOS);
        this.budget = budget;
    }

    boolean isBatch() {
        return priority == Priority.BATCH;
    }

    void enter(Claim claim, long nowNanos) {
        if (claim.admitted || (waiting.isEmpty() && hasRoom())) {
            begin(claim, nowNanos);
        } else {
            if (waiting.size() >= reservation.queue()) throw new QueueFullException(reservation, priority);
            waiting.put(claim, nowNanos);
            claim.setDriver(Claim.Driver.QUEUED);
        }
    }

    void leave(Claim claim, long nowNanos) {
        chargeWait(claim, nowNanos);
        claim.setDriver(Claim.Driver.AWAY);
        if (waiting.remove(claim) != null) return;
        claim.leave();
        if (workingIn(claim.project) == 0) projects.remove(claim.project);
        working--;
        admit(nowNanos);
    }

    void chargeWait(Claim claim, long nowNanos) {
        if (claim.driver() == Claim.Driver.QUEUED)
            claim.meter.queued(nowNanos - requireNonNull(waiting.put(claim, nowNanos)));
    }

    /** Takes the oldest job of the projects that have the fewest working. */
    void admit(long nowNanos) {
        while (!waiting.isEmpty() && hasRoom()) {
            Claim next = null;
            for (Claim claim : waiting.keySet()) {
                if (next == null || workingIn(claim.project) < workingIn(next.project)) next = claim;
            }
            chargeWait(requireNonNull(next), nowNanos);
            waiting.remove(next);
            begin(next, nowNanos);
        }
    }

    /** A batch job also waits for memory while another might free some. Any other job starts, and spills if it must. */
    private boolean hasRoom() {
        if (!isBatch()) return working < reservation.interactiveJobs();
        return working == 0 || (working < reservation.batchJobs() && budget.usedBytes() < budget.limitBytes() / 4 * 3);
    }

    private int workingIn(String project) {
        Share projectShare = projects.get(project);
        return projectShare == null ? 0 : projectShare.childCount();
    }

    private void begin(Claim claim, long nowNanos) {
        Share project = projects.get(claim.project);
        if (project == null) {
            project = new Share();
            projects.put(claim.project, project);
        }
        reservationShare.join(root);
        share.join(reservationShare);
        project.join(share);
        claim.join(project);
        working++;
        claim.admitted = true;
        claim.meter.arrive(nowNanos);
        claim.setDriver(Claim.Driver.WANTS_SLOT);
    }
}
