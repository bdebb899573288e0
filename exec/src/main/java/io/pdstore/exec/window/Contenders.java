package io.pdstore.exec.window;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Source;
import io.pdstore.exec.key.KeyHash;
import io.pdstore.exec.key.KeyLayout;
import io.pdstore.exec.key.KeyTable;
import io.pdstore.exec.order.RowOrder;
import io.pdstore.exec.plan.SortKey;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.schedule.PerSlot;
import io.pdstore.exec.spool.Exchange;
import io.pdstore.exec.spool.Slice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Drops the rows that cannot be among the first few of their partition, so that only the rest need sorting. For each
 * partition it keeps the best prefixes of the first sort key seen so far, and a row with a worse one is out.
 */
final class Contenders {
    static final int MAX_LIMIT = 1 << 10;

    private static final int MAX_PREFIXES = 1 << 17;

    private final KeyLayout keyLayout;
    private final int[] keyColumns;
    private final RowOrder.Key order;
    private final int orderColumn;
    private final int limit;

    private Contenders(Layout layout, List<Variable> partition, SortKey first, int limit) {
        List<Shape> shapes = new ArrayList<>();
        this.keyColumns = new int[partition.size()];
        for (int i = 0; i < keyColumns.length; i++) {
            keyColumns[i] = layout.indexOf(partition.get(i));
            shapes.add(layout.shape(keyColumns[i]));
        }
        this.keyLayout = new KeyLayout(shapes);
        this.order = RowOrder.Key.of(first);
        this.orderColumn = layout.indexOf(first.variable());
        this.limit = limit;
    }

    static Source of(Source input, List<Variable> partition, SortKey first, int limit, Job job) {
        return new Contenders(input.layout(), partition, first, limit).filter(input, job);
    }

    /** Once as the rows come, with what each slot has seen lately, and once more with each partition's rows together. */
    private Source filter(Source input, Job job) {
        PerSlot<Best> bests = new PerSlot<>(job, Best::new);
        int bits = KeyHash.partitionBits(input.parts());
        Exchange exchange = new Exchange(job, 1 << bits);
        input.drain(job, (batch, slot) -> {
            Batch kept = bests.get(slot).filter(batch, true);
            if (kept.count() == 0) return;
            long[] hashes = KeyHash.hashes(keys(kept), keyLayout.width(), kept.count(), slot.scratch());
            exchange.add(
                    kept.columns(), KeyHash.topBits(hashes, kept.count(), bits, slot.scratch()), kept.count(), slot);
        });
        List<Exchange.Range> ranges = exchange.finish(Batch.ROWS);
        return Source.of(input.layout(), ranges.size(), (part, slot, sink) -> {
            Best best = bests.get(slot);
            best.clear();
            List<List<Slice>> batches = Slice.batches(exchange.slices(ranges.get(part)));
            int mark = slot.scratch().mark();
            for (int i = 0;
                    batches.size() > 1 && i < batches.size();
                    i++, slot.scratch().release(mark)) {
                best.filter(Slice.read(batches.get(i), slot.scratch()), true);
            }
            for (int i = 0; i < batches.size(); i++, slot.scratch().release(mark)) {
                Batch kept = best.filter(Slice.read(batches.get(i), slot.scratch()), batches.size() == 1);
                if (kept.count() > 0) sink.accept(kept);
            }
        });
    }

    private Vector[] keys(Batch batch) {
        Vector[] keys = new Vector[keyColumns.length];
        for (int i = 0; i < keys.length; i++) keys[i] = batch.column(keyColumns[i]);
        return keyLayout.encode(keys, batch.count(), batch.scratch());
    }

    /** For one thread. It forgets everything when it is full, which only lets more rows through. */
    private final class Best {
        private final KeyTable partitions = new KeyTable(keyLayout);

        /** For each partition a heap of {@code limit} prefixes, the worst first. */
        private long[] heaps = {};

        private int used;

        void clear() {
            partitions.clear();
            used = 0;
        }

        /** @param areNew false for rows that it has seen before, which must not count twice */
        Batch filter(Batch batch, boolean areNew) {
            if (areNew && used > MAX_PREFIXES) clear();
            Scratch scratch = batch.scratch();
            int count = batch.count();
            int[] numbers = partitions.number(keys(batch), count, scratch);
            if ((long) partitions.size() * limit > 8L * MAX_PREFIXES) {
                clear();
                return batch;
            }
            int needed = partitions.size() * limit;
            if (needed > heaps.length) heaps = Arrays.copyOf(heaps, 2 * needed);
            Arrays.fill(heaps, used, needed, Long.MAX_VALUE);
            used = needed;

            long[] prefixes = order.prefixes(batch.column(orderColumn), scratch);
            if (areNew) offer(numbers, prefixes, count);
            long[] worst = scratch.longs(count);
            for (int i = 0; i < count; i++) worst[i] = heaps[numbers[i] * limit];
            long[] beaten = scratch.longs(Selection.words(count));
            Kernels.get().less(worst, prefixes, count, beaten);
            return batch.select(Selection.ofBits(beaten, count).not(scratch));
        }

        private void offer(int[] numbers, long[] prefixes, int count) {
            if (limit == 1) {
                for (int i = 0; i < count; i++)
                    heaps[numbers[i]] +=
                            (prefixes[i] - heaps[numbers[i]]) & -Kernels.lessBit(prefixes[i], heaps[numbers[i]]);
                return;
            }
            for (int i = 0; i < count; i++) {
                if (prefixes[i] < heaps[numbers[i] * limit]) replaceWorst(numbers[i] * limit, prefixes[i]);
            }
        }

        private void replaceWorst(int heap, long prefix) {
            int at = 0;
            for (int child = 1; child < limit; at = child, child = 2 * at + 1) {
                if (child + 1 < limit && heaps[heap + child + 1] > heaps[heap + child]) child++;
                if (heaps[heap + child] <= prefix) break;
                heaps[heap + at] = heaps[heap + child];
            }
            heaps[heap + at] = prefix;
        }
    }
}
