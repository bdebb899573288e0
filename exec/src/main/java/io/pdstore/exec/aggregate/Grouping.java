package io.pdstore.exec.aggregate;

import io.pdstore.codec.kernel.VerticalPacking;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.batch.Picked;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Sink;
import io.pdstore.exec.batch.Source;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.key.KeyHash;
import io.pdstore.exec.key.KeyLayout;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.schedule.PerSlot;
import io.pdstore.exec.schedule.Slot;
import io.pdstore.exec.spool.Exchange;
import io.pdstore.exec.spool.Slice;
import java.util.Arrays;
import java.util.List;

/**
 * Groups rows by key, in parallel and without locks. Its result has the keys and then the states of the lanes.
 *
 * <p>Few groups are merged into one slot's table. Many are partitioned, narrow keys by range and others by hash, and
 * each partition is merged when it is read, so no table is ever much larger than the CPU's cache.
 */
final class Grouping {
    private static final long MAX_DENSE_BYTES = 4 << 20;
    private static final int MAX_GROUPS_MERGED_ALONE = 1 << 16;
    private static final int RANGE_BITS = 16;
    private static final int MAX_RANGE_PARTITION_BITS = 10;
    private static final int DENSE_GROUPS_PER_ROW = 16;
    private static final int ROWS_PER_PART = 1 << 13;

    private final List<Shape> keyShapes;
    private final KeyLayout layout;
    private final Lanes lanes;
    private final Job job;
    private final PerSlot<Partial> partials;
    private final int rangeShift;
    private final int hashBits;
    private final Exchange exchange;
    private volatile boolean isPartitioned;

    /** @param inputParts a measure of how many rows are to come */
    Grouping(List<Shape> keyShapes, Lanes lanes, int inputParts, Job job) {
        this.keyShapes = keyShapes;
        this.layout = new KeyLayout(keyShapes);
        this.lanes = lanes;
        this.job = job;
        this.partials = new PerSlot<>(job, () -> new Partial(this));
        this.rangeShift = layout.isNarrow()
                ? Math.max(RANGE_BITS, VerticalPacking.width(layout.domain()) - MAX_RANGE_PARTITION_BITS)
                : 0;
        this.hashBits = KeyHash.partitionBits(inputParts);
        this.exchange = new Exchange(job, layout.isNarrow() ? (layout.domain() >> rangeShift) + 1 : 1 << hashBits);
    }

    KeyLayout layout() {
        return layout;
    }

    boolean hasLanes() {
        return lanes.width() > 0;
    }

    boolean fitsDense() {
        return layout.isNarrow() && fitsDense(layout.domain());
    }

    private boolean fitsDense(long groups) {
        return groups * Math.max(1, lanes.width()) * Long.BYTES <= MAX_DENSE_BYTES;
    }

    GroupTable newTable() {
        return new GroupTable(layout, lanes);
    }

    Partial partial(Slot slot) {
        return partials.get(slot);
    }

    void add(Vector[] keys, int count, Update update, Slot slot) {
        if (count > 0) partials.get(slot).add(keys, count, update, slot);
    }

    /** Sends groups to their partitions. */
    void pass(Vector[] encoded, Update.Merge merge, Slot slot) {
        if (!isPartitioned) isPartitioned = true;
        Scratch scratch = slot.scratch();
        int count = encoded[0].count();
        int[] partitions = layout.isNarrow()
                ? Vectors.bitField(
                        KeyLayout.narrowValues(encoded), count, rangeShift, Integer.SIZE - rangeShift, scratch)
                : KeyHash.topBits(KeyHash.hashes(encoded, encoded.length, count, scratch), count, hashBits, scratch);
        Vector[] columns = Arrays.copyOf(encoded, encoded.length + merge.states().length);
        System.arraycopy(merge.states(), 0, columns, encoded.length, merge.states().length);
        exchange.add(columns, partitions, count, slot);
    }

    /** The layout of the source is that of the keys alone; the states are further columns of its batches. */
    Source finish() {
        List<Partial> all = partials.drain();
        if (all.isEmpty()) all.add(new Partial(this));
        long groups = 0;
        for (Partial partial : all) groups += partial.table().size();
        Layout result = new Layout(List.of(), keyShapes);
        if (!isPartitioned && (all.size() == 1 || groups <= MAX_GROUPS_MERGED_ALONE)) return mergedAlone(all, result);
        job.forEach(all.size(), (part, slot) -> all.get(part).flush(slot));
        List<Exchange.Range> ranges = exchange.finish(ROWS_PER_PART);
        PerSlot<GroupTable> tables = new PerSlot<>(job, this::newTable);
        return Source.of(result, ranges.size(), (part, slot, sink) -> {
            GroupTable table = tables.get(slot);
            merge(ranges.get(part), table, slot.scratch());
            Selection existing = table.groups(slot.scratch());
            int[] numbers = existing.rows(slot.scratch());
            int from = 0;
            while (from < existing.count() && emit(table, numbers, from, existing.count(), slot.scratch(), sink))
                from += Batch.ROWS;
        });
    }

    private Source mergedAlone(List<Partial> all, Layout result) {
        GroupTable largest = all.getFirst().table();
        for (Partial partial : all) {
            if (partial.table().size() > largest.size()) largest = partial.table();
        }
        GroupTable table = largest;
        Scratch scratch = job.caller().scratch();
        int mark = scratch.mark();
        for (Partial partial : all) {
            if (partial.table() != table)
                partial.table().export((keys, states) -> table.merge(keys, states, scratch), scratch);
        }
        scratch.release(mark);
        // Without keys there is one group even if there were no rows.
        Selection existing = keyShapes.isEmpty() ? Selection.all(1) : table.groups(Scratch.UNPOOLED);
        int[] numbers = existing.rows(Scratch.UNPOOLED);
        return Source.of(
                result,
                Math.ceilDiv(existing.count(), Batch.ROWS),
                (part, slot, sink) -> emit(table, numbers, part * Batch.ROWS, existing.count(), slot.scratch(), sink));
    }

    private void merge(Exchange.Range range, GroupTable table, Scratch scratch) {
        int base = range.from() << rangeShift;
        long span =
                layout.isNarrow() ? Math.min(layout.domain(), (long) range.to() << rangeShift) - base : Long.MAX_VALUE;
        if (span <= range.rows() * DENSE_GROUPS_PER_ROW && (span <= 1 << RANGE_BITS || fitsDense(span)))
            table.clearDense(base, (int) span);
        else table.clear();
        int mark = scratch.mark();
        for (List<Slice> slices : Slice.batches(exchange.slices(range))) {
            Vector[] columns = Slice.read(slices, scratch).columns();
            table.merge(
                    columns, new Update.Merge(Arrays.copyOfRange(columns, layout.width(), columns.length)), scratch);
            scratch.release(mark);
        }
    }

    private boolean emit(GroupTable table, int[] numbers, int from, int end, Scratch scratch, Sink sink) {
        int mark = scratch.mark();
        int count = Math.min(Batch.ROWS, end - from);
        int keyCount = keyShapes.size();
        int[] groups = from == 0 ? numbers : Vectors.copy(numbers, from, count, scratch);
        boolean wantsMore = sink.accept(new Picked(
                keyCount + lanes.width(),
                groups,
                count,
                scratch,
                (column, picked, n) -> column < keyCount
                        ? layout.decode(column, table.keys(picked, n, scratch), scratch)
                        : table.state(column - keyCount, picked, n, scratch)));
        scratch.release(mark);
        return wantsMore;
    }

    /** Gives back the memory, once the result has been read. */
    void clear() {
        exchange.clear();
    }
}
