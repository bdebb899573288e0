package io.pdstore.exec.schedule;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node of the tree by which slots are shared: engine, reservation, priority, project, job. It is in the tree while a
 * job below it is working. Siblings get slot time in proportion to their weights, by weighted fair queueing, and what
 * one cannot use goes to the others. Guarded by the scheduler's lock.
 */
class Share {
    /** How far behind its siblings a newcomer starts, so that a short job is over before it has to take turns. */
    static final long HEAD_START_NANOS = 20_000_000;

    private final int weight;
    private final int guaranteedSlots;
    private final long headStartNanos;
    private final List<Share> children = new ArrayList<>();
    private @Nullable Share parent;
    private long childrenWeight;

    /** Slot time received, per unit of weight, on the parent's clock. */
    private long servedNanos;

    /** What a child would have been served if it had got exactly its due. */
    private long clockNanos;

    private int heldSlots;
    private int hungryJobs;

    Share(int weight, int guaranteedSlots, long headStartNanos) {
        this.weight = weight;
        this.guaranteedSlots = guaranteedSlots;
        this.headStartNanos = headStartNanos;
    }

    /** One among equals. */
    Share() {
        this(1, 0, HEAD_START_NANOS);
    }

    final int childCount() {
        return children.size();
    }

    final int heldSlots() {
        return heldSlots;
    }

    /** Whether a job at or below this could use another slot. */
    final boolean isHungry() {
        return hungryJobs > 0;
    }

    final boolean isBelowGuarantee() {
        return heldSlots < guaranteedSlots;
    }

    /** Does nothing if this is in the tree already. */
    final void join(Share newParent) {
        if (parent != null) return;
        parent = newParent;
        servedNanos = newParent.clockNanos - headStartNanos;
        newParent.children.add(this);
        newParent.childrenWeight += weight;
    }

    /** Takes along the ancestors that have no other child. */
    final void leave() {
        Share old = parent;
        if (old == null) return;
        parent = null;
        old.children.remove(this);
        old.childrenWeight -= weight;
        if (old.children.isEmpty()) old.leave();
    }

    final void add(int slots, int hungry) {
        for (Share share = this; share != null; share = share.parent) {
            share.heldSlots += slots;
            share.hungryJobs += hungry;
        }
    }

    /** Charges everybody for a stretch of time in which no slot changed hands. */
    void advance(long fromNanos, long nanos) {
        // An only child is due half, as if its sibling were just between two jobs; with the rest it catches up.
        if (heldSlots > 0)
            clockNanos += heldSlots * nanos / (children.size() == 1 ? 2 * childrenWeight : childrenWeight);
        for (int i = 0; i < children.size(); i++) {
            Share child = children.get(i);
            child.servedNanos += child.heldSlots * nanos / child.weight;
            // A share that was not wanted cannot be saved up.
            if (!child.isHungry()) child.servedNanos = Math.max(child.servedNanos, clockNanos - child.headStartNanos);
            child.advance(fromNanos, nanos);
        }
        // Having caught up, it runs up no debt.
        if (children.size() == 1) clockNanos = Math.max(clockNanos, children.getFirst().servedNanos);
    }

    /**
     * The job that should get the next slot. Only if {@link #isHungry}.
     *
     * @param incumbent the job that has just given up the slot; it wins a close call, which saves a switch of threads
     */
    Claim neediest(@Nullable Claim incumbent) {
        Share best = null;
        for (int i = 0; i < children.size(); i++) {
            Share child = children.get(i);
            if (child.isHungry() && (best == null || child.goesBefore(best, incumbent))) best = child;
        }
        // Where some children cannot use their due, the clock follows those that can.
        clockNanos = Math.max(clockNanos, requireNonNull(best).servedNanos);
        return best.neediest(incumbent);
    }

    private boolean goesBefore(Share other, @Nullable Claim incumbent) {
        if (isBelowGuarantee() != other.isBelowGuarantee()) return isBelowGuarantee();
        return servedAfterTurn(incumbent) < other.servedAfterTurn(incumbent);
    }

    private long servedAfterTurn(@Nullable Claim incumbent) {
        long turnNanos = (heldSlots + 1) * Turn.NANOS;
        for (Share share = incumbent; share != null; share = share.parent) {
            if (equals(share)) turnNanos -= Turn.NANOS / 2;
        }
        return servedNanos + turnNanos / weight;
    }
}
