package io.pdstore.exec.aggregate;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import io.pdstore.codec.vector.VectorBuilder;
import java.util.Arrays;

/**
 * The count, sum and sum of squares of doubles, each less the first value of its group. That shift keeps the squares
 * from swamping the variance, and unlike Welford's method needs no division per row.
 */
final class VarianceLane implements Lane {
    static final int COUNT = 0;
    static final int SHIFT = 1;
    static final int SUM = 2;
    static final int SQUARES = 3;
    static final int WIDTH = 4;

    private double[] state = {};

    @Override
    public int width() {
        return WIDTH;
    }

    @Override
    public void grow(int groups) {
        state = Arrays.copyOf(state, groups * WIDTH);
    }

    @Override
    public void clear(int groups) {
        Arrays.fill(state, 0, groups * WIDTH, 0);
    }

    @Override
    public void add(Groups groups, Vector[] input, Scratch scratch) {
        if (input.length == WIDTH) {
            int[] groupOfRow = groups.groupOfRow(scratch);
            for (int i = 0; i < groups.count(); i++) {
                merge(
                        groupOfRow[i],
                        get(input, COUNT, i),
                        get(input, SHIFT, i),
                        get(input, SUM, i),
                        get(input, SQUARES, i));
            }
            return;
        }
        LongVector values = (LongVector) input[0];
        int[] starts = groups.longRunStarts();
        if (starts != null) {
            for (int run = 0; run < groups.runs(); run++)
                addRun(groups.groupOfRun()[run], values, starts[run], starts[run + 1]);
        } else {
            int[] groupOfRow = groups.groupOfRow(scratch);
            for (int i = 0; i < groups.count(); i++) merge(groupOfRow[i], 1, values.getDouble(i), 0, 0);
        }
    }

    @Override
    public void combine(int[] from, int[] into, int count) {
        for (int i = 0; i < count; i++) {
            int at = from[i] * WIDTH;
            merge(into[i], state[at + COUNT], state[at + SHIFT], state[at + SUM], state[at + SQUARES]);
        }
    }

    private static double get(Vector[] state, int vector, int row) {
        return ((LongVector) state[vector]).getDouble(row);
    }

    private void addRun(int group, LongVector values, int from, int to) {
        if (from == to) return;
        double shift = values.getDouble(from);
        double sum = 0;
        double squares = 0;
        for (int i = from; i < to; i++) {
            double offset = values.getDouble(i) - shift;
            sum += offset;
            squares += offset * offset;
        }
        merge(group, to - from, shift, sum, squares);
    }

    private void merge(int group, double count, double shift, double sum, double squares) {
        if (count == 0) return;
        int at = group * WIDTH;
        if (state[at + COUNT] == 0) state[at + SHIFT] = shift;
        double moved = shift - state[at + SHIFT];
        state[at + COUNT] += count;
        state[at + SUM] += sum + count * moved;
        state[at + SQUARES] += squares + moved * (2 * sum + count * moved);
    }

    @Override
    public Vector state(int vector, int[] groups, int count, Scratch scratch) {
        long[] values = scratch.longs(count);
        for (int i = 0; i < count; i++) values[i] = Double.doubleToRawLongBits(state[groups[i] * WIDTH + vector]);
        return new LongVector(values, null, count);
    }

    /** The variance of each group, given its state. */
    static FlatVector finish(Vector[] state, boolean ofSample, Scratch scratch) {
        VectorBuilder variances = new VectorBuilder(Type.DOUBLE, state[0].count(), scratch);
        for (int i = 0; i < state[0].count(); i++) {
            double count = get(state, COUNT, i);
            double sum = get(state, SUM, i);
            double divisor = ofSample ? count - 1 : count;
            if (divisor <= 0) variances.addNull();
            else variances.addDouble(Math.max(0, get(state, SQUARES, i) - sum * sum / count) / divisor);
        }
        return variances.build();
    }
}
