package io.pdstore.exec.aggregate;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.vector.Elements;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.Vector;
import java.util.Arrays;

/** A count, sum, minimum or maximum in one long. Ids are taken as the numbers they are; with no input it counts rows. */
final class LongLane implements Lane {
    enum Operation {
        SUM(0),
        DOUBLE_SUM(0),
        MIN(Long.MAX_VALUE),
        MAX(Long.MIN_VALUE);

        private final long identity;

        Operation(long identity) {
            this.identity = identity;
        }
    }

    private static final int SUM_BITS = 47;
    private static final long ONE_ROW = 1L << SUM_BITS;

    /** With this many rows to a group, a pass over all groups costs little. */
    private static final int FEW_GROUPS_ROWS = 16;

    /** A power of two, so that the JIT can see that a masked group needs no bounds check. */
    private static final int FEW_GROUPS = 512;

    private final Operation operation;
    private long[] state = {};
    private int size;

    LongLane(Operation operation) {
        this.operation = operation;
    }

    long[] values() {
        return state;
    }

    @Override
    public int width() {
        return 1;
    }

    @Override
    public void grow(int groups) {
        int before = state.length;
        size = groups;
        state = Arrays.copyOf(state, groups + Scratch.SLACK);
        if (operation.identity != 0) Arrays.fill(state, before, state.length, operation.identity);
    }

    @Override
    public void clear(int groups) {
        Arrays.fill(state, 0, groups, operation.identity);
    }

    @Override
    public Vector state(int vector, int[] groups, int count, Scratch scratch) {
        return new LongVector(state, null, state.length).take(groups, count, scratch);
    }

    @Override
    public void add(Groups groups, Vector[] input, Scratch scratch) {
        if (input.length == 0) count(groups, 1);
        else if (input[0] instanceof IdVector ids) add(groups, ids.global(scratch), scratch);
        else add(groups, ((LongVector) input[0]).values(), scratch);
    }

    /** Rows that hold the common value need only be counted. */
    private void add(Groups groups, Elements ids, Scratch scratch) {
        Selection exceptions =
                operation == Operation.SUM && groups.longRunStarts() != null ? ids.exceptionRows() : null;
        if (exceptions == null) {
            add(groups, ids.array(), scratch);
            return;
        }
        Groups ofExceptions = groups.select(exceptions, scratch);
        count(groups, ids.common());
        count(ofExceptions, -ids.common());
        add(ofExceptions, ids.values(), scratch);
    }

    private void count(Groups groups, long weight) {
        long[] state = this.state;
        int[] groupOfRun = groups.groupOfRun();
        int[] starts = groups.runStarts();
        int runs = groups.runs();
        long[] sizes = groups.sizes();
        if (sizes != null) {
            for (int group = 0; group < size; group++) state[group] += sizes[group] * weight;
        } else if (starts == null) {
            for (int i = 0; i < runs; i++) state[groupOfRun[i]] += weight;
        } else {
            for (int i = 0; i < runs; i++) state[groupOfRun[i]] += (starts[i + 1] - starts[i]) * weight;
        }
    }

    private void add(Groups groups, int[] ids, Scratch scratch) {
        int[] shortStarts = groups.runStarts();
        Kernels kernels = Kernels.get();
        int[] starts = groups.longRunStarts();
        if (starts != null) {
            for (int run = 0; run < groups.runs(); run++) {
                int from = starts[run];
                int to = starts[run + 1];
                if (from == to) continue;
                combine(
                        groups.groupOfRun()[run],
                        switch (operation) {
                            case SUM, DOUBLE_SUM -> kernels.sum(ids, from, to);
                            case MIN -> kernels.min(ids, from, to);
                            case MAX -> kernels.max(ids, from, to);
                        });
            }
        } else if (operation != Operation.SUM) {
            long[] wide = scratch.longs(groups.count());
            kernels.widen(ids, groups.count(), 0, 1, wide);
            add(groups, wide, scratch);
        } else if (shortStarts == null && size <= FEW_GROUPS && size * FEW_GROUPS_ROWS <= groups.count()) {
            sumAndCount(groups, ids);
        } else if (shortStarts != null) {
            sumShortRuns(groups.groupOfRun(), shortStarts, groups.runs(), runningSums(ids, groups.count(), scratch));
        } else {
            sum(state, groups.groupOfRow(scratch), ids, groups.count());
        }
    }

    private void add(Groups groups, long[] values, Scratch scratch) {
        Kernels kernels = Kernels.get();
        int[] starts = groups.longRunStarts();
        if (starts == null) {
            int[] groupOfRow = groups.groupOfRow(scratch);
            switch (operation) {
                case SUM -> sum(state, groupOfRow, values, groups.count());
                case DOUBLE_SUM -> sumDoubles(state, groupOfRow, values, groups.count());
                case MIN -> min(state, groupOfRow, values, groups.count());
                case MAX -> max(state, groupOfRow, values, groups.count());
            }
            return;
        }
        for (int run = 0; run < groups.runs(); run++) {
            int from = starts[run];
            int to = starts[run + 1];
            combine(
                    groups.groupOfRun()[run],
                    switch (operation) {
                        case SUM -> kernels.sum(values, from, to);
                        case DOUBLE_SUM -> Double.doubleToRawLongBits(kernels.sumDoubles(values, from, to));
                        case MIN -> kernels.min(values, from, to);
                        case MAX -> kernels.max(values, from, to);
                    });
        }
    }

    @Override
    public void combine(int[] from, int[] into, int count) {
        for (int i = 0; i < count; i++) combine(into[i], state[from[i]]);
    }

    private void combine(int group, long value) {
        state[group] = switch (operation) {
            case SUM -> state[group] + value;
            case DOUBLE_SUM -> addDoubles(state[group], value);
            case MIN -> Math.min(state[group], value);
            case MAX -> Math.max(state[group], value);
        };
    }

    /** One addition per row serves both: a batch's sum of ids leaves the top bits of a long free for its count. */
    private void sumAndCount(Groups groups, int[] ids) {
        // Neighbouring rows are often of one group. With a copy of the array each, they need not wait for one another.
        long[] both = new long[4 * FEW_GROUPS];
        int[] groupOfRow = groups.groupOfRun();
        int mask = FEW_GROUPS - 1;
        int i = 0;
        for (int end = groups.count() - 3; i < end; i += 4) {
            both[(groupOfRow[i] & mask) * 4] += ids[i] + ONE_ROW;
            both[(groupOfRow[i + 1] & mask) * 4 + 1] += ids[i + 1] + ONE_ROW;
            both[(groupOfRow[i + 2] & mask) * 4 + 2] += ids[i + 2] + ONE_ROW;
            both[(groupOfRow[i + 3] & mask) * 4 + 3] += ids[i + 3] + ONE_ROW;
        }
        for (; i < groups.count(); i++) both[groupOfRow[i] * 4] += ids[i] + ONE_ROW;
        for (int group = 0; group < size; group++) {
            long total = both[4 * group] + both[4 * group + 1] + both[4 * group + 2] + both[4 * group + 3];
            state[group] += total & (ONE_ROW - 1);
            both[group] = total >>> SUM_BITS;
        }
        groups.noteSizes(both);
    }

    /** Differences of running sums need no loop per run, whose end would be mispredicted. */
    private static long[] runningSums(int[] values, int count, Scratch scratch) {
        long[] sums = scratch.longs(count + 1);
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sums[i] = sum;
            sum += values[i];
        }
        sums[count] = sum;
        return sums;
    }

    private void sumShortRuns(int[] groupOfRun, int[] starts, int runs, long[] sums) {
        long[] state = this.state;
        for (int i = 0; i < runs; i++) state[groupOfRun[i]] += sums[starts[i + 1]] - sums[starts[i]];
    }

    private static void sum(long[] state, int[] groups, int[] values, int count) {
        for (int i = 0; i < count; i++) state[groups[i]] += values[i];
    }

    private static void sum(long[] state, int[] groups, long[] values, int count) {
        for (int i = 0; i < count; i++) state[groups[i]] += values[i];
    }

    private static void sumDoubles(long[] state, int[] groups, long[] values, int count) {
        for (int i = 0; i < count; i++) state[groups[i]] = addDoubles(state[groups[i]], values[i]);
    }

    private static void min(long[] state, int[] groups, long[] values, int count) {
        for (int i = 0; i < count; i++) state[groups[i]] = Math.min(state[groups[i]], values[i]);
    }

    private static void max(long[] state, int[] groups, long[] values, int count) {
        for (int i = 0; i < count; i++) state[groups[i]] = Math.max(state[groups[i]], values[i]);
    }

    private static long addDoubles(long a, long b) {
        return Double.doubleToRawLongBits(Double.longBitsToDouble(a) + Double.longBitsToDouble(b));
    }
}
