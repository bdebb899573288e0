package io.pdstore.storage.work;

import io.pdstore.codec.block.Bounds;
import io.pdstore.codec.vector.Scratch;
import java.util.Arrays;

/** Some ints as their sorted distinct values, and for each row its value's position among those. */
public record Ranks(int[] distinct, int size, int[] ranks) {
    /** There must be at least one value. */
    public static Ranks of(int[] values, int count, Scratch scratch) {
        Bounds bounds = Bounds.of(values, count);
        long span = (long) bounds.max() - bounds.min() + 1;
        if (span <= count) return byTable(values, count, bounds.min(), (int) span, scratch);
        long words = Math.ceilDiv(span, Long.SIZE);
        return words <= 4L * count
                ? byBitSet(values, count, bounds.min(), (int) words, scratch)
                : bySorting(values, count, scratch);
    }

    private static Ranks byTable(int[] values, int count, int min, int span, Scratch scratch) {
        int[] table = scratch.ints(span);
        Arrays.fill(table, 0, span, 0);
        for (int i = 0; i < count; i++) table[values[i] - min] = 1;
        int[] distinct = scratch.ints(span);
        int size = 0;
        for (int offset = 0; offset < span; offset++) {
            int present = table[offset];
            table[offset] = size;
            distinct[size] = min + offset;
            size += present;
        }
        int[] ranks = scratch.ints(count);
        for (int i = 0; i < count; i++) ranks[i] = table[values[i] - min];
        return new Ranks(distinct, size, ranks);
    }

    private static Ranks byBitSet(int[] values, int count, int min, int words, Scratch scratch) {
        long[] present = scratch.longs(words);
        Arrays.fill(present, 0, words, 0);
        for (int i = 0; i < count; i++) present[(values[i] - min) >>> 6] |= 1L << (values[i] - min);
        int[] before = scratch.ints(words);
        int size = 0;
        for (int word = 0; word < words; word++) {
            before[word] = size;
            size += Long.bitCount(present[word]);
        }
        int[] distinct = scratch.ints(size);
        int[] ranks = scratch.ints(count);
        for (int i = 0; i < count; i++) {
            int offset = values[i] - min;
            int rank = before[offset >>> 6] + Long.bitCount(present[offset >>> 6] & ((1L << offset) - 1));
            ranks[i] = rank;
            distinct[rank] = values[i];
        }
        return new Ranks(distinct, size, ranks);
    }

    private static Ranks bySorting(int[] values, int count, Scratch scratch) {
        int[] rows = IntSort.identity(count, scratch);
        IntSort.sort(rows, values, count, scratch);
        int[] distinct = scratch.ints(count);
        int[] ranks = scratch.ints(count);
        int last = 0;
        distinct[0] = values[rows[0]];
        for (int i = 0; i < count; i++) {
            int value = values[rows[i]];
            if (value != distinct[last]) distinct[++last] = value;
            ranks[rows[i]] = last;
        }
        return new Ranks(distinct, last + 1, ranks);
    }
}
