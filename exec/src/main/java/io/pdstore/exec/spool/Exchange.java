package io.pdstore.exec.spool;

import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.schedule.PerSlot;
import io.pdstore.exec.schedule.Slot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Deals rows out to numbered partitions, so that the next stage can work on each in the CPU's cache, alone and without
 * locks. Every slot writes batches of its own, sorted by partition; a partition is a slice of each.
 */
public final class Exchange {
    /** Partitions {@code from} up to {@code to}, which are read as one part. */
    public record Range(int from, int to, long rows) {}

    private record Block(Slice rows, int[] starts) {}

    /** Smaller batches are first collected, or their slices would be too short to copy quickly. */
    private static final int DIRECT_ROWS = Batch.ROWS / 2;

    private static final int SORTED_DIRECT_ROWS = 1024;

    private static final class Writer {
        final List<Block> blocks = new ArrayList<>();
        final List<Vector[]> waiting = new ArrayList<>();
        int[] waitingPartitions = new int[0];
        int waitingRows;
        long waitingBytes;
    }

    private final Job job;
    private final int partitions;
    private final Spool spool;
    private final PerSlot<Writer> writers;
    private final List<Block> blocks = new ArrayList<>();

    public Exchange(Job job, int partitions) {
        this.job = job;
        this.partitions = partitions;
        this.spool = new Spool(job);
        this.writers = new PerSlot<>(job, Writer::new);
    }

    /** There must be at least one column. */
    public void add(Vector[] columns, int[] partitionOfRow, int count, Slot slot) {
        if (count == 0) return;
        Writer writer = writers.get(slot);
        if (count >= SORTED_DIRECT_ROWS && ascends(partitionOfRow, count)) {
            writer.blocks.add(new Block(spool.write(columns, count, slot), startsInSorted(partitionOfRow, count)));
        } else if (count >= DIRECT_ROWS) {
            scatter(columns, partitionOfRow, count, writer, slot);
        } else {
            collect(columns, partitionOfRow, count, writer);
            if (writer.waitingRows >= Batch.ROWS || writer.waitingBytes > Spool.BATCH_BYTES) flush(writer, slot);
        }
    }

    private static boolean ascends(int[] values, int count) {
        int descents = 0;
        for (int first = 1; first < count && descents >= 0; first += 256) {
            for (int i = first, end = Math.min(count, first + 256); i < end; i++) descents |= values[i] - values[i - 1];
        }
        return descents >= 0;
    }

    private int[] startsInSorted(int[] partitionOfRow, int count) {
        int[] starts = new int[partitions + 1];
        for (int partition = 1; partition <= partitions; partition++) {
            int low = starts[partition - 1];
            for (int high = count; low < high && partitionOfRow[low] < partition; ) {
                int middle = (low + high) >>> 1;
                if (partitionOfRow[middle] < partition) low = middle + 1;
                else high = middle;
            }
            starts[partition] = low;
        }
        return starts;
    }

    private static void collect(Vector[] columns, int[] partitionOfRow, int count, Writer writer) {
        if (writer.waitingPartitions.length < writer.waitingRows + count) {
            writer.waitingPartitions = Arrays.copyOf(writer.waitingPartitions, 2 * (writer.waitingRows + count));
        }
        System.arraycopy(partitionOfRow, 0, writer.waitingPartitions, writer.waitingRows, count);
        Vector[] kept = Vectors.keep(columns);
        writer.waiting.add(kept);
        writer.waitingRows += count;
        for (Vector column : kept) {
            writer.waitingBytes +=
                    column instanceof BytesVector bytes ? bytes.data().length : (long) count * Long.BYTES;
        }
    }

    private void flush(Writer writer, Slot slot) {
        if (writer.waitingRows == 0) return;
        int mark = slot.scratch().mark();
        scatter(
                Vectors.concatRows(writer.waiting, slot.scratch()),
                writer.waitingPartitions,
                writer.waitingRows,
                writer,
                slot);
        slot.scratch().release(mark);
        writer.waiting.clear();
        writer.waitingRows = 0;
        writer.waitingBytes = 0;
    }

    private void scatter(Vector[] columns, int[] partitionOfRow, int count, Writer writer, Slot slot) {
        Scratch scratch = slot.scratch();
        int mark = scratch.mark();
        int[] starts = new int[partitions + 1];
        for (int i = 0; i < count; i++) starts[partitionOfRow[i] + 1]++;
        for (int partition = 0; partition < partitions; partition++) starts[partition + 1] += starts[partition];
        int[] next = scratch.ints(partitions);
        System.arraycopy(starts, 0, next, 0, partitions);
        int[] order = scratch.ints(count);
        for (int i = 0; i < count; i++) order[next[partitionOfRow[i]]++] = i;
        writer.blocks.add(new Block(spool.write(Vectors.take(columns, order, count, scratch), count, slot), starts));
        scratch.release(mark);
    }

    /** Ends the writing. Neighbouring partitions are joined while they have no more than {@code rowsPerRange} rows. */
    public List<Range> finish(int rowsPerRange) {
        List<Writer> all = writers.drain();
        job.forEach(all.size(), (part, slot) -> flush(all.get(part), slot));
        long[] rowsBefore = new long[partitions + 1];
        for (Writer writer : all) blocks.addAll(writer.blocks);
        for (Block block : blocks) {
            for (int partition = 1; partition <= partitions; partition++)
                rowsBefore[partition] += block.starts[partition];
        }
        List<Range> ranges = new ArrayList<>();
        for (int from = 0, to = 1; from < partitions; from = to++) {
            if (rowsBefore[to] == rowsBefore[from]) continue;
            while (to < partitions && rowsBefore[to + 1] - rowsBefore[from] <= rowsPerRange) to++;
            ranges.add(new Range(from, to, rowsBefore[to] - rowsBefore[from]));
        }
        return ranges;
    }

    public List<Slice> slices(Range range) {
        List<Slice> slices = new ArrayList<>();
        for (Block block : blocks) {
            int from = block.starts[range.from];
            int to = block.starts[range.to];
            if (from < to) slices.add(block.rows.slice(from, to));
        }
        return slices;
    }

    /** Gives the memory back. Only between stages. */
    public void clear() {
        blocks.clear();
        spool.clear();
    }
}
