package io.pdstore.codec.block;

import io.pdstore.codec.vector.Elements;
import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.kernel.VerticalPacking;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import java.util.Arrays;

/** Picks the layout of an {@link IntBlock}. */
final class IntBlockEncoder {
    private static final int SAMPLES = 61;

    private IntBlockEncoder() {}

    static byte[] smallest(int[] values, int count) {
        Kernels kernels = Kernels.get();
        int width =
                count == 0 ? 0 : VerticalPacking.width(kernels.max(values, 0, count) - kernels.min(values, 0, count));
        if (width == 0) return IntBlock.encodePacked(values, count);

        long[] starts = new long[Selection.words(count)];
        kernels.changes(values, count, starts);
        int runs = Selection.ofBits(starts, count).count();

        int common = commonest(values, count);
        long[] others = new long[starts.length];
        kernels.between(values, count, common, common, others);
        for (int w = 0; w < others.length; w++) others[w] = ~others[w];
        int exceptions = Selection.ofBits(others, count).count();

        // Runs are the better form for grouping, so exceptions have to be fewer by a fifth to be chosen.
        boolean asRuns = runs <= exceptions + exceptions / 4;
        int stored = asRuns ? runs : exceptions;
        // Expanding takes time, so it has to save a fifth.
        if (IntBlock.markBytes(count, stored) + IntBlock.packedBytes(stored, width) > IntBlock.packedBytes(count, width) * 4L / 5) {
            return IntBlock.encodePacked(values, count);
        }
        Selection marks = Selection.ofBits(asRuns ? starts : others, count);
        int[] kept = Elements.select(values, marks, Scratch.UNPOOLED);
        return IntBlock.write(asRuns ? IntBlock.Layout.RUNS : IntBlock.Layout.EXCEPTIONS, marks, kept, asRuns ? 0 : common);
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
