package io.pdstore.exec.aggregate;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.key.KeyLayout;
import io.pdstore.exec.key.KeyTable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Groups and their lanes, on the heap, for one thread. While it is dense a group's number is its narrow key less a base;
 * otherwise a {@link KeyTable} numbers the groups.
 */
final class GroupTable {
    private static final Vector[] NO_INPUT = {};

    private final KeyLayout layout;
    private final Lane[] lanes;
    private final List<LongLane> presence = new ArrayList<>();

    /** Tells which groups of a dense table exist, if it has no lanes. */
    private final @Nullable LongLane ownPresence;

    private final KeyTable keys;
    private boolean isDense;
    private int base;
    private int size;
    private int capacity;

    GroupTable(KeyLayout layout, Lanes plan) {
        this.layout = layout;
        this.lanes = plan.create();
        this.keys = new KeyTable(layout);
        this.ownPresence = lanes.length == 0 ? new LongLane(LongLane.Operation.SUM) : null;
        for (int lane : plan.presence()) presence.add((LongLane) lanes[lane]);
        if (ownPresence != null) presence.add(ownPresence);
    }

    boolean isDense() {
        return isDense;
    }

    /** One more than the highest group number in use. */
    int size() {
        return size;
    }

    long variableBytes() {
        long bytes = keys.dataBytes();
        for (Lane lane : lanes) bytes += lane.variableBytes();
        return bytes;
    }

    void clear() {
        for (Lane lane : lanes) lane.clear(size);
        if (ownPresence != null && isDense) ownPresence.clear(size);
        keys.clear();
        isDense = false;
        size = 0;
    }

    /** Empties it, for the keys from {@code base} to {@code base + size}. */
    void clearDense(int base, int size) {
        clear();
        this.isDense = true;
        this.base = base;
        this.size = size;
        if (size > capacity) grow(Math.max(size, Math.min(2 * capacity, 2 * Batch.ROWS)));
        if (ownPresence != null && ownPresence.values().length < size) ownPresence.grow(capacity);
    }

    private void grow(int groups) {
        capacity = groups;
        for (Lane lane : lanes) lane.grow(groups);
    }

    /** Updates the groups with the given encoded keys, one for each of {@code firstRows}, adding those that are new. */
    void add(Vector[] encoded, Selection firstRows, Update update, Scratch scratch) {
        int count = firstRows.count();
        int[] groups;
        if (!isDense) {
            groups = keys.number(encoded, count, scratch);
            size = keys.size();
            if (size > capacity) grow(Math.max(size, 2 * capacity));
        } else {
            groups = Vectors.plus(KeyLayout.narrowValues(encoded), count, -base, scratch);
        }
        update(groups, firstRows, update, scratch);
    }

    void update(int[] groupOfRun, Selection firstRows, Update update, Scratch scratch) {
        if (lanes.length == 0 && !isDense) return;
        if (ownPresence != null)
            ownPresence.add(Groups.of(Selection.all(firstRows.count()), groupOfRun, scratch), NO_INPUT, scratch);
        else update.apply(lanes, Groups.of(firstRows, groupOfRun, scratch), scratch);
    }

    void combine(int[] from, int[] into, int count) {
        for (Lane lane : lanes) lane.combine(from, into, count);
    }

    /** The numbers of the groups that exist. */
    Selection groups(Scratch scratch) {
        if (!isDense) return Selection.range(Math.min(1, size), size, size, scratch);
        Selection absent = Selection.all(size);
        for (LongLane counts : presence)
            absent = absent.and(Vectors.between(counts.values(), size, 0, 0, scratch), scratch);
        return absent.not(scratch);
    }

    Vector[] keys(int[] groups, int count, Scratch scratch) {
        return isDense
                ? layout.narrowKeys(Vectors.plus(groups, count, base, scratch), count)
                : keys.keys(groups, count, scratch);
    }

    Vector state(int column, int[] groups, int count, Scratch scratch) {
        int lane = 0;
        for (; column >= lanes[lane].width(); lane++) column -= lanes[lane].width();
        return lanes[lane].state(column, groups, count, scratch);
    }

    Update.Merge states(int[] groups, int count, Scratch scratch) {
        List<Vector> states = new ArrayList<>();
        for (Lane lane : lanes) {
            for (int vector = 0; vector < lane.width(); vector++)
                states.add(lane.state(vector, groups, count, scratch));
        }
        return new Update.Merge(states.toArray(new Vector[0]));
    }

    /** Hands every group over, a batch of encoded keys and states at a time. */
    void export(BiConsumer<Vector[], Update.Merge> target, Scratch scratch) {
        Selection existing = groups(scratch);
        int[] all = existing.rows(scratch);
        int mark = scratch.mark();
        for (int from = 0; from < existing.count(); from += Batch.ROWS, scratch.release(mark)) {
            int count = Math.min(Batch.ROWS, existing.count() - from);
            int[] groups = Vectors.copy(all, from, count, scratch);
            target.accept(keys(groups, count, scratch), states(groups, count, scratch));
        }
    }

    void merge(Vector[] encoded, Update.Merge states, Scratch scratch) {
        add(encoded, Selection.all(encoded[0].count()), states, scratch);
    }
}
