package io.pdstore.exec.window;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.order.RowOrder;
import io.pdstore.exec.plan.SortKey;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.plan.WindowCall;
import io.pdstore.exec.spool.Rows;
import java.util.Arrays;
import java.util.List;

/** A window's input in order, with where its partitions and its groups of tying rows start. */
record Sorted(Rows rows, Layout layout, List<SortKey> order, Marks partitions, Marks peers) {
    /** The position of no row. Its values are NULL. */
    static final int NOWHERE = -1;

    /** The frames of some rows, as positions from {@code starts[i]} up to {@code ends[i]}, which is not before it. */
    record Frames(int[] starts, int[] ends) {}

    Shape shape(Variable variable) {
        return layout.shape(layout.indexOf(variable));
    }

    Vector column(Variable variable, int[] positions, int count, Scratch scratch) {
        return rows.column(layout.indexOf(variable), Vectors.plus(positions, count, 1, scratch), count, scratch);
    }

    Frames frames(WindowCall.Frame frame, int[] positions, int count, Scratch scratch) {
        int[] starts = bound(frame.start(), false, positions, count, scratch);
        int[] ends = bound(frame.end(), true, positions, count, scratch);
        for (int i = 0; i < count; i++) ends[i] = Math.max(starts[i], ends[i]);
        return new Frames(starts, ends);
    }

    private int[] bound(WindowCall.Bound bound, boolean isEnd, int[] positions, int count, Scratch scratch) {
        return switch (bound) {
            case WindowCall.Bound.Unbounded _ -> edges(partitions, isEnd, positions, count, scratch);
            case WindowCall.Bound.Peers _ -> edges(peers, isEnd, positions, count, scratch);
            case WindowCall.Bound.Rows(long offset) -> {
                long shift = Math.clamp(offset, Integer.MIN_VALUE, Integer.MAX_VALUE) + (isEnd ? 1L : 0L);
                int[] edges = scratch.ints(count);
                for (int i = 0; i < count; i++) {
                    edges[i] = Math.clamp(
                            positions[i] + shift, partitions.start(positions[i]), partitions.end(positions[i]));
                }
                yield edges;
            }
            case WindowCall.Bound.Value(Variable limit) -> search(limit, isEnd, positions, count, scratch);
        };
    }

    private static int[] edges(Marks marks, boolean isEnd, int[] positions, int count, Scratch scratch) {
        int[] edges = scratch.ints(count);
        for (int i = 0; i < count; i++) edges[i] = isEnd ? marks.end(positions[i]) : marks.start(positions[i]);
        return edges;
    }

    /** A binary search in each row's partition, one step for all rows at a time. */
    private int[] search(Variable limit, boolean isEnd, int[] positions, int count, Scratch scratch) {
        RowOrder rowOrder = RowOrder.of(order);
        Vector[] limits = {column(limit, positions, count, scratch).flatten(scratch)};
        int[] low = edges(partitions, false, positions, count, scratch);
        int[] high = edges(partitions, true, positions, count, scratch);
        int[] middle = scratch.ints(count);
        for (int mark = scratch.mark(); !Arrays.equals(low, 0, count, high, 0, count); scratch.release(mark)) {
            for (int i = 0; i < count; i++) middle[i] = low[i] < high[i] ? (low[i] + high[i]) >>> 1 : positions[i];
            Vector[] keys = {
                column(order.getFirst().variable(), middle, count, scratch).flatten(scratch)
            };
            for (int i = 0; i < count; i++) {
                if (low[i] == high[i]) continue;
                if (rowOrder.compare(keys, i, limits, i) < (isEnd ? 1 : 0)) low[i] = middle[i] + 1;
                else high[i] = middle[i];
            }
        }
        return low;
    }
}
