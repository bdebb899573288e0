package io.pdstore.storage.dictionary;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Scratch;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What decides the dictionary of a column that is held in longs. It is stored, so that an append can decide again
 * without reading the old rows.
 *
 * @param values the rows that are not NULL
 * @param range null if no linear dictionary fits
 * @param hashes the smallest hashes of the values, ascending, from which the number of distinct ones follows
 */
public record LongProfile(long values, @Nullable LinearRange range, boolean hasNegativeZero, long[] hashes) {
    public static final LongProfile EMPTY = new LongProfile(0, LinearRange.EMPTY, false, new long[0]);

    private static final int KEPT_HASHES = 256;

    /** With fewer uses of a value, a sorted dictionary and the ids take more room than the values. */
    private static final int MIN_REPEATS = 3;

    /** Takes in more values, at least one and none of them NULL. */
    public LongProfile with(Type type, long[] more, int count, Scratch scratch) {
        LinearRange added = null;
        if (range != null) {
            added = type.isDouble()
                    ? LinearRange.ofDoubles(more, count, range.decimals(), scratch)
                    : LinearRange.ofLongs(more, count, 0);
        }
        boolean negativeZero = type.isDouble() && Kernels.get().min(more, 0, count) == Long.MIN_VALUE;
        return union(new LongProfile(count, added, negativeZero, newHashes(more, count, scratch)));
    }

    private long[] newHashes(long[] more, int count, Scratch scratch) {
        long limit = hashes.length < KEPT_HASHES ? Long.MAX_VALUE : hashes[KEPT_HASHES - 1];
        long[] found = scratch.longs(count);
        int size = 0;
        // Spares a column of few values a search for every row.
        long[] recent = scratch.longs(1 << 10);
        Arrays.fill(recent, 0, 1 << 10, -1);
        for (int i = 0; i < count; i++) {
            long hash = hash(more[i]);
            if (hash > limit || recent[(int) hash & 1023] == hash) continue;
            recent[(int) hash & 1023] = hash;
            if (Arrays.binarySearch(hashes, hash) < 0) found[size++] = hash;
        }
        return Arrays.copyOf(found, size);
    }

    /** SplitMix64 without its lowest bit. Stored hashes make it part of the format. */
    private static long hash(long value) {
        long mixed = value + 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ mixed >>> 30) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
        return (mixed ^ mixed >>> 31) >>> 1;
    }

    public LongProfile union(LongProfile other) {
        return new LongProfile(
                values + other.values,
                LinearRange.union(range, other.range),
                hasNegativeZero || other.hasNegativeZero,
                other.hashes.length == 0 ? hashes : smallest(hashes, other.hashes));
    }

    private static long[] smallest(long[] a, long[] b) {
        long[] all = Arrays.copyOf(a, a.length + b.length);
        System.arraycopy(b, 0, all, a.length, b.length);
        Arrays.sort(all);
        int size = 1;
        for (int i = 1; i < all.length && size < KEPT_HASHES; i++) {
            if (all[i] != all[size - 1]) all[size++] = all[i];
        }
        return Arrays.copyOf(all, size);
    }

    public boolean isDistinctCountExact() {
        return hashes.length < KEPT_HASHES;
    }

    public long distinctCount() {
        if (isDistinctCountExact()) return hashes.length;
        long estimate = Math.round((KEPT_HASHES - 1) * 0x1p63 / (double) hashes[KEPT_HASHES - 1]);
        return Math.clamp(estimate, KEPT_HASHES, range == null ? values : Math.min(values, range.size() - 1));
    }

    public DictionaryKind bestKind() {
        if (range != null) return DictionaryKind.LINEAR;
        return !hasNegativeZero && distinctCount() * MIN_REPEATS <= values
                ? DictionaryKind.SORTED
                : DictionaryKind.PLAIN;
    }
}
