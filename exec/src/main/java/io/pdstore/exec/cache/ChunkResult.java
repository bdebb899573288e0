package io.pdstore.exec.cache;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LinearDictionary;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Vectors;
import java.util.ArrayList;
import java.util.List;

/** What the rows of one chunk add to an aggregation. One thread fills it; once it is on a shelf it does not change. */
public final class ChunkResult {
    /**
     * Groups for one of the aggregation's groupings. The ids among the keys are the caller's to give a dictionary.
     *
     * @param states those of the grouping's lanes
     */
    public record Groups(int grouping, Vector[] keys, Vector[] states, int count) {}

    /** Stands in for a snapshot's dictionary, which must not be kept. */
    private static final Dictionary DETACHED = new LinearDictionary(Type.BIGINT, 0, 1, 1, 0);

    private static final int BYTES_PER_GROUP = 64;
    private static final int LEAST_BYTES = 32 << 10;

    private final List<Groups> groups = new ArrayList<>(1);
    private final int maxGroups;
    private long bytes;
    private boolean isComplete = true;

    ChunkResult(int maxGroups) {
        this.maxGroups = maxGroups;
    }

    /** With more groups than this, merging them is not enough faster than scanning the chunk. */
    public int maxGroups() {
        return maxGroups;
    }

    public boolean isComplete() {
        return isComplete;
    }

    /** Says that some rows went past it. */
    public void abandon() {
        isComplete = false;
        groups.clear();
        bytes = 0;
    }

    /** Copies the groups, unless they are too large to be worth keeping. */
    public void add(Groups more) {
        for (Vector state : more.states) isComplete &= state instanceof FlatVector;
        bytes += bytes(more.keys) + bytes(more.states);
        if (!isComplete
                || more.count > maxGroups
                || bytes > Math.max(LEAST_BYTES, (long) maxGroups * BYTES_PER_GROUP)) {
            abandon();
            return;
        }
        Vector[] keys = Vectors.keep(more.keys);
        for (int i = 0; i < keys.length; i++) {
            if (keys[i] instanceof IdVector ids) keys[i] = new IdVector(DETACHED, ids.stored());
        }
        groups.add(new Groups(more.grouping, keys, Vectors.keep(more.states), more.count));
    }

    List<Groups> groups() {
        return groups;
    }

    long bytes() {
        return bytes;
    }

    private static long bytes(Vector[] vectors) {
        long bytes = 0;
        for (Vector vector : vectors) {
            bytes += (vector.count() + 2L * Scratch.SLACK) * (vector instanceof IdVector ? Integer.BYTES : Long.BYTES);
            if (vector instanceof BytesVector values) {
                // A builder's array grows by doubling.
                for (int i = 0; i < values.count(); i++) bytes += Math.max(16, 2L * values.length(i));
            }
        }
        return bytes;
    }
}
