package io.pdstore.exec.aggregate;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.kernel.VerticalPacking;
import io.pdstore.codec.vector.Scratch;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the key at a rank without sorting: a histogram of the leading bits tells which keys to look at next. */
final class RankSelection {
    private static final int MAX_DIGIT_BITS = 12;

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

    /** The rank counts from 0. */
    long at(long rank) {
        long min = Kernels.get().min(keys, 0, count);
        int rangeBits = Long.SIZE - Long.numberOfLeadingZeros(Kernels.get().max(keys, 0, count) - min);
        if (rangeBits == 0) return min;
        int digitBits = Math.min(rangeBits, Math.min(MAX_DIGIT_BITS, VerticalPacking.width(count)));
        int shift = rangeBits - digitBits;
        long[] histogram = scratch.longs(1 << digitBits);
        Arrays.fill(histogram, 0, 1 << digitBits, 0);
        for (int i = 0; i < count; i++)
            histogram[(int) ((keys[i] - min) >>> shift)] += weights == null ? 1 : weights[i];
        int digit = 0;
        for (; rank >= histogram[digit]; digit++) rank -= histogram[digit];

        int room = (int) Math.min(count, histogram[digit]);
        long[] keptKeys = scratch.longs(room);
        long[] keptWeights = weights == null ? null : scratch.longs(room);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if ((keys[i] - min) >>> shift != digit) continue;
            if (keptWeights != null && weights != null) keptWeights[kept] = weights[i];
            keptKeys[kept++] = keys[i];
        }
        return new RankSelection(keptKeys, keptWeights, kept, scratch).at(rank);
    }
}
