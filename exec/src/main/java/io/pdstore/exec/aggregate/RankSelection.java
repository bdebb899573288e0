package io.pdstore.exec.aggregate;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.kernel.VerticalPacking;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.exec.batch.Vectors;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the key at a rank without sorting: a histogram of the leading bits tells which keys to look at next. */
final class RankSelection {
    private static final int MAX_DIGIT_BITS = 12;
    private static final int KEYS_PER_DIGIT = 8;

    private final long[] keys;
    private final long @Nullable [] weights;
    private final int count;
    private final Scratch scratch;

    /** @param weights how often each key counts; once if absent */
    RankSelection(long[] keys, long @Nullable [] weights, int count, Scratch scratch) {
        this.keys = keys;
        this.weights = weights;
        this.count = count;
        this.scratch = scratch;
    }

    long totalWeight() {
        return weights == null ? count : Kernels.get().sum(weights, 0, count);
    }

    /** The keys at two ranks, which count from 0 and are equal or neighbours. */
    long[] at(long low, long high) {
        long min = Kernels.get().min(keys, 0, count);
        int rangeBits = Long.SIZE - Long.numberOfLeadingZeros(Kernels.get().max(keys, 0, count) - min);
        if (rangeBits == 0) return new long[] {min, min};
        int digitBits =
                Math.min(rangeBits, Math.min(MAX_DIGIT_BITS, VerticalPacking.width(count / KEYS_PER_DIGIT + 1)));
        int shift = rangeBits - digitBits;
        long[] histogram = scratch.longs(1 << digitBits);
        Arrays.fill(histogram, 0, 1 << digitBits, 0);
        for (int i = 0; i < count; i++)
            histogram[(int) ((keys[i] - min) >>> shift)] += weights == null ? 1 : weights[i];
        int digit = 0;
        long before = 0;
        for (; low >= before + histogram[digit]; digit++) before += histogram[digit];
        RankSelection lower = within(min + ((long) digit << shift), shift);
        if (high < before + histogram[digit]) return lower.at(low - before, high - before);
        int next = digit + 1;
        while (histogram[next] == 0) next++;
        RankSelection upper = within(min + ((long) next << shift), shift);
        return new long[] {
            Kernels.get().max(lower.keys, 0, lower.count), Kernels.get().min(upper.keys, 0, upper.count)
        };
    }

    /** The keys that are less than {@code 2^bits} above the first. */
    private RankSelection within(long first, int bits) {
        long last = first + (1L << bits) - 1;
        Selection kept = Vectors.between(keys, count, first, last < first ? Long.MAX_VALUE : last, scratch);
        return new RankSelection(take(keys, kept), weights == null ? null : take(weights, kept), kept.count(), scratch);
    }

    private long[] take(long[] values, Selection rows) {
        return new LongVector(values, null, count)
                .take(rows.rows(scratch), rows.count(), scratch)
                .values();
    }
}
