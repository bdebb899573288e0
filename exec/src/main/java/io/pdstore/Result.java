package io.pdstore;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.exec.schedule.Job;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a query, computed as they are read. One thread reads it; any may close it. It holds memory and a snapshot
 * of its tables until its last row has been read, it has failed, or it is closed.
 */
public final class Result implements AutoCloseable {
    private final List<Field> columns;
    private final Execution execution;
    private final Set<Job> jobsOfQuery;
    private final ArrayDeque<FlatVector[]> decoded = new ArrayDeque<>();
    private FlatVector[] batch = {};
    private int batchRows;
    private int row;
    private boolean begun;
    private boolean ended;
    private @Nullable Stats finalStats;

    Result(List<Field> columns, Execution execution, Set<Job> jobsOfQuery) {
        this.columns = columns;
        this.execution = execution;
        this.jobsOfQuery = jobsOfQuery;
    }

    /** The name of this run in {@link Jobs} and in {@code information_schema.jobs}. */
    public String jobId() {
        return execution.job().id();
    }

    public List<Field> columns() {
        return columns;
    }

    /** Moves to the next row, or returns false if there is none. */
    public boolean next() {
        if (++row < batchRows) return true;
        batchRows = 0;
        row = 0;
        if (decoded.isEmpty()) decoded.addAll(fetch(vectors -> vectors, true));
        if (decoded.isEmpty()) return false;
        batch = decoded.remove();
        batchRows = batch[0].count();
        return true;
    }

    /** Skips the rest of the current {@linkplain #vector vectors}, and moves to the first row of the next ones. */
    public boolean nextBatch() {
        row = batchRows;
        return next();
    }

    /** A value of the current row, as the object that {@link JavaValues} has for its type. Columns count from 0. */
    public @Nullable Object get(int column) {
        return JavaValues.get(columns.get(column).type(), vector(column), row);
    }

    /** The vector that holds a value of the current row, at {@link #row}. */
    public FlatVector vector(int column) {
        if (row >= batchRows) throw new PdStoreException("The result is not on a row: call next() first");
        return batch[column];
    }

    public int row() {
        return row;
    }

    /**
     * Reads all rows in bulk, instead of by {@link #next}. {@code encode} runs on several threads at once, and must not
     * keep its vectors; {@code write} gets its results in order, on this thread.
     */
    public <T> void forEachBatch(Function<FlatVector[], T> encode, Consumer<T> write) {
        for (List<T> pieces = fetch(encode, false); !pieces.isEmpty(); pieces = fetch(encode, false)) {
            for (T piece : pieces) write.accept(piece);
        }
    }

    private synchronized <T> List<T> fetch(Function<FlatVector[], T> encode, boolean keeps) {
        if (ended) return List.of();
        if (finalStats != null) throw new CancelledException(false);
        try {
            List<T> pieces = execution.run().next(encode, keeps);
            begun = true;
            ended = pieces.isEmpty();
            if (ended) end(null);
            return pieces;
        } catch (OutOfMemoryError e) {
            end(e);
            throw new PdStoreException("The query ran out of Java heap; allow more with -Xmx, or use fewer threads", e);
        } catch (RuntimeException | Error e) {
            end(e);
            throw e;
        }
    }

    public synchronized Stats stats() {
        return finalStats != null ? finalStats : execution.run().stats();
    }

    JobInfo info() {
        return execution.progress();
    }

    void cancel() {
        execution.job().cancel();
        end(new CancelledException(false));
    }

    /** A job whose reader has had enough counts as done, and one that is closed before or at its work as cancelled. */
    @Override
    public void close() {
        execution.job().cancel();
        synchronized (this) {
            if (finalStats == null) end(begun ? null : new CancelledException(false));
        }
    }

    private synchronized void end(@Nullable Throwable failure) {
        if (finalStats != null) return;
        jobsOfQuery.remove(execution.job());
        finalStats = execution.end(failure).stats();
    }
}
