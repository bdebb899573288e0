package io.pdstore.exec.spool;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.batch.Source;
import java.util.ArrayList;
import java.util.List;

/** Consecutive rows of a batch that a {@link Spool} holds. */
public final class Slice {
    private final SpooledVector[] columns;
    private final int from;
    private final int to;

    Slice(SpooledVector[] columns, int from, int to) {
        this.columns = columns;
        this.from = from;
        this.to = to;
    }

    /** At least one slice, as one batch. */
    public static Batch read(List<Slice> slices, Scratch scratch) {
        int count = Math.toIntExact(count(slices));
        int columns = slices.getFirst().columns.length;
        return Batch.lazy(columns, count, scratch, column -> SpooledVector.read(slices, column, count, scratch));
    }

    public static long count(List<Slice> slices) {
        long count = 0;
        for (Slice slice : slices) count += slice.count();
        return count;
    }

    /** Groups neighbours into batches of about {@link Batch#ROWS} rows, or fewer where the values are long. */
    public static List<List<Slice>> batches(List<Slice> slices) {
        List<List<Slice>> batches = new ArrayList<>();
        int first = 0;
        long rows = 0;
        long bytes = 0;
        for (int i = 0; i < slices.size(); i++) {
            Slice slice = slices.get(i);
            if (i > first && (rows + slice.count() > Batch.ROWS || bytes > Spool.BATCH_BYTES)) {
                batches.add(slices.subList(first, i));
                first = i;
                rows = 0;
                bytes = 0;
            }
            rows += slice.count();
            bytes += slice.bytes();
        }
        if (first < slices.size()) batches.add(slices.subList(first, slices.size()));
        return batches;
    }

    public static Source source(Layout layout, List<Slice> slices) {
        List<List<Slice>> batches = batches(slices);
        return Source.of(
                layout, batches.size(), (part, slot, sink) -> sink.accept(read(batches.get(part), slot.scratch())));
    }

    public Batch read(Scratch scratch) {
        return read(List.of(this), scratch);
    }

    public int count() {
        return to - from;
    }

    /** About how much heap reading all of it takes. */
    public long bytes() {
        long bytes = (long) count() * columns.length * Long.BYTES;
        for (SpooledVector column : columns) bytes += column.dataBytes(from, to);
        return bytes;
    }

    public Slice slice(int first, int end) {
        return new Slice(columns, from + first, from + end);
    }

    int from() {
        return from;
    }

    int to() {
        return to;
    }

    SpooledVector vector(int column) {
        return columns[column];
    }
}
