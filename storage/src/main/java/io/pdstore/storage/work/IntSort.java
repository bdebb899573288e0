package io.pdstore.storage.work;

import io.pdstore.codec.block.Bounds;
import io.pdstore.codec.vector.Scratch;
import java.util.Arrays;

/** Sorts row numbers by an int key, within one chunk. */
public final class IntSort {
    private static final int MAX_DIGIT_BITS = 11;

    private IntSort() {}

    /** The bits that an unsigned value needs. */
    public static int width(int value) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(value);
    }

    public static int[] identity(int count, Scratch scratch) {
        int[] rows = scratch.ints(count);
        for (int i = 0; i < count; i++) rows[i] = i;
        return rows;
    }

    /** Reorders {@code rows}, a permutation of the first {@code count} keys, so that the keys ascend. Stable. */
    public static void sort(int[] rows, int[] keys, int count, Scratch scratch) {
        if (count < 2) return;
        Bounds bounds = Bounds.of(keys, count);
        int min = bounds.min();
        int width = bounds.width();
        if (width == 0) return;
        int digitBits = Math.ceilDiv(width, Math.ceilDiv(width, Math.min(MAX_DIGIT_BITS, width(count) + 2)));
        int mark = scratch.mark();
        int[] sorted = scratch.ints(count);
        int[] starts = scratch.ints(1 << digitBits);
        for (int shift = 0; shift < width; shift += digitBits) {
            distribute(rows, keys, count, min, shift, (1 << digitBits) - 1, starts, sorted);
            System.arraycopy(sorted, 0, rows, 0, count);
        }
        scratch.release(mark);
    }

    private static void distribute(
            int[] rows, int[] keys, int count, int min, int shift, int mask, int[] starts, int[] out) {
        Arrays.fill(starts, 0, mask + 2, 0);
        for (int i = 0; i < count; i++) starts[((keys[i] - min) >>> shift & mask) + 1]++;
        for (int digit = 0; digit < mask; digit++) starts[digit + 1] += starts[digit];
        for (int i = 0; i < count; i++) out[starts[(keys[rows[i]] - min) >>> shift & mask]++] = rows[i];
    }
}
