package io.pdstore.exec.spool;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.memory.Account;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Nulls;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Picked;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Source;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.schedule.Job;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rows off heap for access by number, a contiguous array per column. They are numbered from 1; row 0 is all NULL, and
 * so stands for a missing match. Immutable once made.
 */
public final class Rows {
    private static final int MAX_ROWS = Integer.MAX_VALUE - 2 * Batch.ROWS;

    /** @param values ids, longs, or where each value starts in {@code data} and the last one ends (8 bytes each) */
    private record Stored(
            Shape shape,
            MemorySegment values,
            MemorySegment data,
            @Nullable MemorySegment nulls) {}

    private final Stored[] columns;
    private final int count;

    private Rows(Stored[] columns, int count) {
        this.columns = columns;
        this.count = count;
    }

    public static Rows of(Source source, Job job) {
        Spool spool = new Spool(job);
        Rows rows = of(source.layout().shapes(), spool.writeAll(source), job);
        spool.clear();
        return rows;
    }

    public static Rows of(List<Shape> shapes, List<Slice> slices, Job job) {
        long count = Slice.count(slices);
        if (count > MAX_ROWS) {
            throw new PdStoreException(
                    "A join's smaller side or a window's input has more than 2 billion rows; filter it first");
        }
        int[] firstRows = new int[slices.size() + 1];
        firstRows[0] = 1;
        for (int i = 0; i < slices.size(); i++)
            firstRows[i + 1] = firstRows[i] + slices.get(i).count();
        Stored[] columns = new Stored[shapes.size()];
        long[][] firstBytes = new long[columns.length][slices.size() + 1];
        for (int column = 0; column < columns.length; column++) {
            boolean hasNulls = false;
            for (int i = 0; i < slices.size(); i++) {
                Slice slice = slices.get(i);
                firstBytes[column][i + 1] =
                        firstBytes[column][i] + slice.vector(column).dataBytes(slice.from(), slice.to());
                hasNulls |= slice.vector(column).nulls() != null;
            }
            columns[column] =
                    allocate(shapes.get(column), count, firstBytes[column][slices.size()], hasNulls, job.memory());
        }
        job.forEach(slices.size(), (part, _) -> {
            for (int column = 0; column < columns.length; column++) {
                copy(slices.get(part), column, columns[column], firstRows[part], firstBytes[column][part]);
            }
        });
        return new Rows(columns, (int) count);
    }

    private static Stored allocate(Shape shape, long count, long dataBytes, boolean hasNulls, Account memory) {
        MemorySegment values = memory.allocate((count + 2) * (shape.isCoded() ? Integer.BYTES : Long.BYTES));
        values.asSlice(0, shape.isCoded() ? Integer.BYTES : 2 * Long.BYTES).fill((byte) 0);
        MemorySegment data = dataBytes == 0 ? MemorySegment.NULL : memory.allocate(dataBytes);
        return new Stored(shape, values, data, hasNulls ? memory.allocateZeroed(count + 1) : null);
    }

    private static void copy(Slice slice, int column, Stored into, long firstRow, long firstByte) {
        SpooledVector from = slice.vector(column);
        if (from.nulls() != null) {
            MemorySegment.copy(from.nulls(), slice.from(), requireNonNull(into.nulls), firstRow, slice.count());
        }
        if (from.data() == null) {
            long width = into.shape.isCoded() ? Integer.BYTES : Long.BYTES;
            MemorySegment.copy(
                    from.values(), slice.from() * width, into.values, firstRow * width, slice.count() * width);
            return;
        }
        int start = OffHeap.getInt(from.values(), slice.from());
        MemorySegment.copy(from.data(), start, into.data, firstByte, from.dataBytes(slice.from(), slice.to()));
        for (int i = 1; i <= slice.count(); i++) {
            OffHeap.setLong(
                    into.values, firstRow + i, firstByte + OffHeap.getInt(from.values(), slice.from() + i) - start);
        }
    }

    public int count() {
        return count;
    }

    /** The number of parts of {@link Batch#ROWS} rows. */
    public int parts() {
        return Math.ceilDiv(count, Batch.ROWS);
    }

    /** The first {@code width} columns of one of the {@link #parts}. */
    public Batch part(int part, int width, Scratch scratch) {
        int rows = Math.min(Batch.ROWS, count - part * Batch.ROWS);
        return take(width, Vectors.sequence(firstRow(part), rows, scratch), rows, scratch);
    }

    public static int firstRow(int part) {
        return 1 + part * Batch.ROWS;
    }

    public Batch take(int width, int[] rows, int rowCount, Scratch scratch) {
        return new Picked(width, rows, rowCount, scratch, (column, picked, n) -> column(column, picked, n, scratch));
    }

    /** For rows whose numbers are the ids of a vector. A coded column keeps that vector's runs and chunk ids. */
    public Vector column(int column, IdVector rows, Scratch scratch) {
        Stored stored = columns[column];
        Dictionary dictionary = stored.shape.dictionary();
        if (dictionary != null)
            return rows.map(
                    dictionary, (numbers, n) -> OffHeap.gatherInts(stored.values, numbers, n, scratch), scratch);
        return rows.chunkDictionary() != null && rows.chunkIds() <= rows.count() / 2
                ? column(column, rows.chunkDictionary(), rows.chunkIds(), scratch)
                        .take(rows.elements(), rows.count(), scratch)
                : column(column, rows.globalIds(scratch), rows.count(), scratch);
    }

    public Vector column(int column, int[] rows, int rowCount, Scratch scratch) {
        Stored stored = columns[column];
        Dictionary dictionary = stored.shape.dictionary();
        if (dictionary != null) {
            return new IdVector(dictionary, OffHeap.gatherInts(stored.values, rows, rowCount, scratch), rowCount);
        }
        boolean[] nulls = Nulls.ofIds(rows, rowCount, scratch);
        if (stored.nulls != null) {
            nulls = scratch.booleans(rowCount);
            for (int i = 0; i < rowCount; i++)
                nulls[i] = rows[i] == 0 || stored.nulls.get(ValueLayout.JAVA_BYTE, rows[i]) != 0;
        }
        long[] values = OffHeap.gatherLongs(stored.values, rows, rowCount, scratch);
        if (!stored.shape.type().isBytes()) return new LongVector(values, nulls, rowCount);
        VectorBuilder bytes = new VectorBuilder(stored.shape.type(), rowCount, scratch);
        for (int i = 0; i < rowCount; i++) {
            int length = (int) (OffHeap.getLong(stored.values, rows[i] + 1L) - values[i]);
            int at = bytes.extend(length);
            MemorySegment.copy(stored.data, ValueLayout.JAVA_BYTE, values[i], bytes.data(), at, length);
            bytes.endValue();
        }
        return bytes.build().withNulls(nulls);
    }
}
