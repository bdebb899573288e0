package io.pdstore.exec.cache;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.exec.batch.Vectors;
import java.util.Arrays;

/** A selection that outlives its scratch, and that threads share. A sparse one is kept as a list of rows. */
record KeptRows(long[] bits, int[] rows, int count, int total) {
    private static final long[] NO_BITS = {};
    private static final int[] NO_ROWS = {};

    static KeptRows of(Selection selection, Scratch scratch) {
        int count = selection.count();
        int total = selection.total();
        if (selection.isAll() || selection.isEmpty()) return new KeptRows(NO_BITS, NO_ROWS, count, total);
        return count < Selection.words(total) / 2
                ? new KeptRows(NO_BITS, Arrays.copyOf(selection.rows(scratch), count), count, total)
                : new KeptRows(Arrays.copyOf(selection.bits(scratch), Selection.words(total)), NO_ROWS, count, total);
    }

    long bytes() {
        return (long) bits.length * Long.BYTES + (long) rows.length * Integer.BYTES;
    }

    /** A copy, since kernels write past the ends of their arrays. */
    Selection selection(Scratch scratch) {
        if (count == total) return Selection.all(total);
        if (bits.length == 0) return Selection.ofRows(Vectors.copy(rows, 0, count, scratch), count, total);
        long[] copy = scratch.longs(bits.length);
        System.arraycopy(bits, 0, copy, 0, bits.length);
        return Selection.ofBits(copy, count, total);
    }
}
