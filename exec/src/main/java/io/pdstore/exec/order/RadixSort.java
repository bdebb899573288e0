package io.pdstore.exec.order;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.kernel.VerticalPacking;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.batch.Vectors;

/** Sorts signed longs together with an int each, most significant differing bits first. Stable. */
final class RadixSort {
    private static final int INSERTION_SORT_ROWS = 24;
    private static final int MAX_DIGIT_BITS = 11;

    private final long[] keys;
    private final int[] rows;
    private final long[] spareKeys;
    private final int[] spareRows;
    private final int limit;
    private final Scratch scratch;

    /** @param limit positions from here on need only hold keys that belong somewhere after it */
    RadixSort(long[] keys, int[] rows, int count, int limit, Scratch scratch) {
        this.keys = keys;
        this.rows = rows;
        this.spareKeys = scratch.longs(count);
        this.spareRows = scratch.ints(count);
        this.limit = limit;
        this.scratch = scratch;
    }

    void sort(int from, int to) {
        if (to - from <= INSERTION_SORT_ROWS) {
            insertionSort(from, to);
            return;
        }
        long min = Kernels.get().min(keys, from, to);
        int rangeBits = Long.SIZE - Long.numberOfLeadingZeros(Kernels.get().max(keys, from, to) - min);
        if (rangeBits == 0) return;
        int digitBits = Math.min(rangeBits, Math.min(MAX_DIGIT_BITS, VerticalPacking.width(to - from)));
        int shift = rangeBits - digitBits;
        int mark = scratch.mark();
        int[] ends = distribute(from, to, min, shift, 1 << digitBits);
        for (int digit = 0, start = from; shift > 0 && start < Math.min(to, limit); start = ends[digit++]) {
            if (ends[digit] - start > 1) sort(start, ends[digit]);
        }
        scratch.release(mark);
    }

    private int[] distribute(int from, int to, long min, int shift, int digits) {
        int[] next = Vectors.repeat(0, digits + 1, scratch);
        for (int i = from; i < to; i++) next[(int) ((keys[i] - min) >>> shift) + 1]++;
        next[0] = from;
        for (int digit = 1; digit < digits; digit++) next[digit] += next[digit - 1];
        for (int i = from; i < to; i++) {
            int at = next[(int) ((keys[i] - min) >>> shift)]++;
            spareKeys[at] = keys[i];
            spareRows[at] = rows[i];
        }
        System.arraycopy(spareKeys, from, keys, from, to - from);
        System.arraycopy(spareRows, from, rows, from, to - from);
        return next;
    }

    private void insertionSort(int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long key = keys[i];
            int row = rows[i];
            int at = i;
            for (; at > from && keys[at - 1] > key; at--) {
                keys[at] = keys[at - 1];
                rows[at] = rows[at - 1];
            }
            keys[at] = key;
            rows[at] = row;
        }
    }
}
