package io.pdstore.codec.block;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.vector.Elements;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import java.util.Arrays;

/** Picks the layout of an {@link IntBlock}. */
final class IntBlockEncoder {
    private static final int SAMPLES = 61;

    private IntBlockEncoder() {}

    static byte[] smallest(int[] values, int count) {
        int width = Bounds.of(values, count).width();
        if (width == 0) return IntBlock.encodePacked(values, count);
        int runs = countRuns(values, count);
        int common = commonest(values, count);
        int exceptions = countOthers(values, count, common);

        // Runs are the better form for grouping, so exceptions have to be fewer by a fifth to be chosen.
        boolean asRuns = runs <= exceptions + exceptions / 4;
        int stored = asRuns ? runs : exceptions;
        // Expanding takes time, so it has to save a fifth.
        if (IntBlock.markBytes(count, stored) + IntBlock.packedBytes(stored, width)
                > IntBlock.packedBytes(count, width) * 4L / 5) {
            return IntBlock.encodePacked(values, count);
        }
        long[] bits = new long[Selection.words(count)];
        if (asRuns) {
            Kernels.get().changes(values, count, bits);
        } else {
            Kernels.get().between(values, count, common, common, bits);
            for (int w = 0; w < bits.length; w++) bits[w] = ~bits[w];
        }
        Selection marks = Selection.ofBits(bits, count);
        int[] kept = Elements.select(values, marks, Scratch.UNPOOLED);
        return IntBlock.write(
                asRuns ? IntBlock.Layout.RUNS : IntBlock.Layout.EXCEPTIONS, marks, kept, asRuns ? 0 : common);
    }

    private static int countRuns(int[] values, int count) {
        int runs = 1;
        for (int i = 1; i < count; i++) runs += oneIfDifferent(values[i], values[i - 1]);
        return runs;
    }

    private static int countOthers(int[] values, int count, int common) {
        int others = 0;
        for (int i = 0; i < count; i++) others += oneIfDifferent(values[i], common);
        return others;
    }

    private static int oneIfDifferent(int a, int b) {
        return ((a - b) | (b - a)) >>> 31;
    }

    /** The most frequent value of an even sample. */
    private static int commonest(int[] values, int count) {
        int[] sample = new int[SAMPLES];
        for (int i = 0; i < SAMPLES; i++) sample[i] = values[i * count / SAMPLES];
        Arrays.sort(sample);
        int best = 0;
        for (int i = 0, longest = 0; i + longest < SAMPLES; i++) {
            while (i + longest < SAMPLES && sample[i + longest] == sample[i]) {
                best = sample[i];
                longest++;
            }
        }
        return best;
    }
}
