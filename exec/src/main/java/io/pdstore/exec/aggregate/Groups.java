package io.pdstore.exec.aggregate;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.vector.Elements;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Which group each row of a batch belongs to: row by row, or for runs of rows, whose lanes can be summed with SIMD. */
final class Groups {
    /** Runs at least this long on average are worth a kernel call each. */
    private static final int LONG_RUN = 16;

    private final int count;
    private final int runs;
    private final int[] groupOfRun;
    private final int @Nullable [] runStarts;
    private final @Nullable Selection firstRows;
    private int @Nullable [] groupOfRow;
    private long @Nullable [] sizes;

    private Groups(int count, int runs, int[] groupOfRun, int @Nullable [] runStarts, @Nullable Selection firstRows) {
        this.count = count;
        this.runs = runs;
        this.groupOfRun = groupOfRun;
        this.runStarts = runStarts;
        this.firstRows = firstRows;
    }

    /** @param firstRows the first row of each run, which may be every row */
    static Groups of(Selection firstRows, int[] groupOfRun, Scratch scratch) {
        int count = firstRows.total();
        if (firstRows.isAll()) return new Groups(count, count, groupOfRun, null, null);
        int[] starts = firstRows.rows(scratch);
        starts[firstRows.count()] = count;
        return new Groups(count, firstRows.count(), groupOfRun, starts, firstRows);
    }

    int count() {
        return count;
    }

    int runs() {
        return runs;
    }

    int[] groupOfRun() {
        return groupOfRun;
    }

    /** Where each run starts and the last one ends; null if the rows do not come in runs. A run may be empty. */
    int @Nullable [] runStarts() {
        return runStarts;
    }

    /** How many rows each group has here, if a lane has found that out on its way. */
    long @Nullable [] sizes() {
        return sizes;
    }

    void noteSizes(long[] sizeOfGroup) {
        sizes = sizeOfGroup;
    }

    int @Nullable [] longRunStarts() {
        return runs * LONG_RUN <= count ? runStarts : null;
    }

    int[] groupOfRow(Scratch scratch) {
        if (runStarts == null) return groupOfRun;
        if (groupOfRow != null) return groupOfRow;
        int[] expanded = scratch.ints(count);
        if (firstRows != null) {
            Kernels.get().expandRuns(groupOfRun, firstRows.bits(scratch), count, expanded);
        } else {
            for (int run = 0; run < runs; run++)
                Arrays.fill(expanded, runStarts[run], runStarts[run + 1], groupOfRun[run]);
        }
        groupOfRow = expanded;
        return expanded;
    }

    Groups select(Selection rows, Scratch scratch) {
        if (rows.isAll()) return this;
        int[] starts = longRunStarts();
        if (starts == null)
            return new Groups(
                    rows.count(), rows.count(), Elements.select(groupOfRow(scratch), rows, scratch), null, null);
        long[] bits = rows.bits(scratch);
        int[] selectedStarts = scratch.ints(runs + 1);
        for (int run = 0, word = 0, before = 0; run <= runs; run++) {
            for (; word < starts[run] >>> 6; word++) before += Long.bitCount(bits[word]);
            selectedStarts[run] = before + Long.bitCount(bits[word] & (1L << starts[run]) - 1);
        }
        return new Groups(rows.count(), runs, groupOfRun, selectedStarts, null);
    }
}
