package io.pdstore.exec.sort;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.kernel.VerticalPacking;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.batch.Source;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.order.RowOrder;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.spool.Exchange;
import io.pdstore.exec.spool.Slice;
import io.pdstore.exec.spool.Spool;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;

/**
 * Sorts any number of rows within the memory budget. A sample gives splitters, the rows are dealt to the ranges between
 * them, and each range is sorted on the heap when it is read.
 */
final class RangeSort {
    private static final int SAMPLES_PER_RANGE = 16;
    private static final int MAX_RANGE_BITS = 12;

    private final RowOrder order;
    private final Vector[] splitters;
    private final long[] splitterPrefixes;

    private RangeSort(RowOrder order, Vector[] splitters) {
        this.order = order;
        this.splitters = splitters;
        this.splitterPrefixes = prefixes(splitters, Scratch.UNPOOLED);
    }

    static Source of(Source input, RowOrder order, int[] keyColumns, Job job) {
        Spool unsorted = new Spool(job);
        List<List<Slice>> batches = Slice.batches(unsorted.writeAll(input));
        if (batches.size() <= 1) return sortedParts(input.layout(), batches.size(), batches::get, order, keyColumns);

        int ranges = 1 << Math.min(MAX_RANGE_BITS, VerticalPacking.width(batches.size() - 1));
        RangeSort sort = new RangeSort(order, splitters(batches, ranges, order, keyColumns, job));
        Exchange exchange = new Exchange(job, ranges);
        job.forEach(batches.size(), (part, slot) -> {
            Batch batch = Slice.read(batches.get(part), slot.scratch());
            exchange.add(
                    batch.columns(),
                    sort.rangesOf(RowOrder.resolve(batch, keyColumns), slot.scratch()),
                    batch.count(),
                    slot);
        });
        List<Exchange.Range> parts = exchange.finish(0);
        unsorted.clear();
        return sortedParts(input.layout(), parts.size(), part -> exchange.slices(parts.get(part)), order, keyColumns);
    }

    private static Source sortedParts(
            Layout layout, int parts, IntFunction<List<Slice>> slices, RowOrder order, int[] keyColumns) {
        return Source.of(layout, parts, (part, slot, sink) -> {
            Batch all = Slice.read(slices.apply(part), slot.scratch());
            Sorter.emit(Sorter.sorted(all, order, keyColumns, all.count()), sink);
        });
    }

    /** One fewer than there are ranges, in order. */
    private static Vector[] splitters(
            List<List<Slice>> batches, int ranges, RowOrder order, int[] keyColumns, Job job) {
        Vector[][] samples = new Vector[batches.size()][];
        job.forEach(batches.size(), (part, slot) -> {
            Batch batch = Slice.read(batches.get(part), slot.scratch());
            int[] rows = new SplittableRandom(part)
                    .ints(SAMPLES_PER_RANGE, 0, batch.count())
                    .toArray();
            samples[part] = Vectors.keep(RowOrder.resolve(batch.take(rows, rows.length), keyColumns));
        });
        Vector[] sample = Vectors.concatRows(Arrays.asList(samples), Scratch.UNPOOLED);
        int count = sample[0].count();
        int[] sorted = order.sort(sample, count, count, Scratch.UNPOOLED);
        int[] chosen = new int[ranges - 1];
        for (int i = 0; i < chosen.length; i++) chosen[i] = sorted[(int) ((i + 1L) * count / ranges)];
        return Vectors.take(sample, chosen, chosen.length, Scratch.UNPOOLED);
    }

    /** An id leaves half of its prefix free for the next key, which settles most ties. */
    private long[] prefixes(Vector[] keys, Scratch scratch) {
        long[] first = order.keys().getFirst().prefixes(keys[0], scratch);
        if (keys.length == 1 || !(keys[0] instanceof IdVector)) return first;
        long[] second = order.keys().get(1).prefixes(keys[1], scratch);
        int shift = keys[1] instanceof IdVector ? 0 : Integer.SIZE;
        for (int i = 0; i < keys[0].count(); i++)
            first[i] = (half(first[i]) << Integer.SIZE) + (half(second[i] >> shift) - Integer.MIN_VALUE);
        return first;
    }

    private static long half(long prefix) {
        return Math.clamp(prefix, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    private int[] rangesOf(Vector[] keys, Scratch scratch) {
        int count = keys[0].count();
        int splitterCount = splitters[0].count();
        long[] prefixes = prefixes(keys, scratch);
        int[] ranges = Vectors.repeat(0, count, scratch);
        // A binary search for all rows at once, level by level, has no branch to mispredict.
        for (int step = (splitterCount + 1) / 2; step > 0; step /= 2) {
            for (int i = 0; i < count; i++)
                ranges[i] += step & (int) -Kernels.lessBit(splitterPrefixes[ranges[i] + step - 1], prefixes[i]);
        }
        for (int i = 0; i < count; i++) {
            if (ranges[i] < splitterCount && splitterPrefixes[ranges[i]] == prefixes[i])
                ranges[i] = amongTies(keys, i, ranges[i]);
        }
        return ranges;
    }

    /** Rows equal to several splitters are spread over their ranges, so that no value, however common, overfills one. */
    private int amongTies(Vector[] keys, int row, int first) {
        int low = first;
        for (int high = splitters[0].count(); low < high; ) {
            int middle = (low + high) >>> 1;
            int comparison = order.compare(splitters, middle, keys, row);
            boolean goesAfter =
                    comparison == 0 ? ((row * 0x9E37_79B9) << VerticalPacking.width(high - low)) < 0 : comparison < 0;
            if (goesAfter) low = middle + 1;
            else high = middle;
        }
        return low;
    }
}
