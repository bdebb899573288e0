package io.pdstore.exec.window;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.expr.Comparisons;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.spool.Rows;
import java.util.List;

/** Some of the positions, such as those where a partition starts, with the nearest ones found in constant time. */
final class Marks {
    interface Marker {
        Selection mark(int first, int count, Scratch scratch);
    }

    private final long[] bits;
    private final int[] countBefore;
    private final int[] lastBefore;
    private final int[] firstFrom;

    Marks(Rows rows, Job job, Marker marker) {
        int words = Selection.words(rows.count()) + 1;
        bits = new long[words];
        job.forEach(rows.parts(), (part, slot) -> {
            int first = part * Batch.ROWS;
            int count = Math.min(Batch.ROWS, rows.count() - first);
            System.arraycopy(
                    marker.mark(first, count, slot.scratch()).bits(slot.scratch()),
                    0,
                    bits,
                    first / Long.SIZE,
                    Selection.words(count));
        });
        countBefore = new int[words + 1];
        lastBefore = new int[words + 1];
        firstFrom = new int[words + 1];
        for (int w = 0; w < words; w++) {
            countBefore[w + 1] = countBefore[w] + Long.bitCount(bits[w]);
            lastBefore[w + 1] =
                    bits[w] == 0 ? lastBefore[w] : w * Long.SIZE + Long.SIZE - 1 - Long.numberOfLeadingZeros(bits[w]);
        }
        firstFrom[words] = rows.count();
        for (int w = words - 1; w >= 0; w--) {
            firstFrom[w] = bits[w] == 0 ? firstFrom[w + 1] : w * Long.SIZE + Long.numberOfTrailingZeros(bits[w]);
        }
    }

    /** Marks the first position, and each one whose row differs from the one before it in any of the columns. */
    static Marks ofChanges(Rows rows, Layout layout, List<Variable> columns, Job job) {
        return new Marks(rows, job, (first, count, scratch) -> {
            int[] before = Vectors.sequence(first, count, scratch);
            int[] own = Vectors.sequence(first + 1, count, scratch);
            Selection same = first == 0 ? Selection.range(0, 1, count, scratch).not(scratch) : Selection.all(count);
            for (Variable variable : columns) {
                int column = layout.indexOf(variable);
                Type type = layout.shape(column).isCoded() ? Type.BIGINT : variable.type();
                FlatVector a = Vectors.idsAsLongs(rows.column(column, before, count, scratch), scratch);
                FlatVector b = Vectors.idsAsLongs(rows.column(column, own, count, scratch), scratch);
                same = same.and(Comparisons.notDistinct(type, a, b, scratch), scratch);
            }
            return same.not(scratch);
        });
    }

    int total() {
        return countBefore[bits.length];
    }

    /** The last mark up to a position, that included. */
    int start(int position) {
        long upTo = bits[position >>> 6] << ~position;
        return upTo == 0 ? lastBefore[position >>> 6] : position - Long.numberOfLeadingZeros(upTo);
    }

    /** The first mark after a position, or the number of rows. */
    int end(int position) {
        long after = bits[position >>> 6] >>> position >>> 1;
        return after == 0 ? firstFrom[(position >>> 6) + 1] : position + 1 + Long.numberOfTrailingZeros(after);
    }

    int countBefore(int position) {
        return countBefore[position >>> 6] + Long.bitCount(bits[position >>> 6] & (1L << position) - 1);
    }

    /** The position of the mark that has so many before it. */
    int positionOf(int rank) {
        int word = 0;
        for (int high = bits.length - 1; word < high; ) {
            int middle = (word + high + 1) >>> 1;
            if (countBefore[middle] <= rank) word = middle;
            else high = middle - 1;
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(Long.expand(1L << (rank - countBefore[word]), bits[word]));
    }
}
