package io.pdstore.exec.batch;

import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.Vector;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Rows on their way through a pipeline, for one thread. A column is read or computed when it is first asked for, and
 * only for the rows that are still selected then; this is what makes materialisation late.
 */
public abstract class Batch {
    /** How many rows an operator puts in a batch of its own making. A chunk may have twice as many. */
    public static final int ROWS = 1 << 15;

    private final int count;
    private final Scratch scratch;
    private final @Nullable Vector[] loaded;
    private @Nullable Batch parent;
    private @Nullable Selection rowsOfParent;

    protected Batch(int columns, int count, Scratch scratch) {
        this.count = count;
        this.scratch = scratch;
        this.loaded = new Vector[columns];
    }

    public static Batch of(Vector[] columns, int count, Scratch scratch) {
        return lazy(columns.length, count, scratch, column -> columns[column]);
    }

    /** A batch whose columns cost the same however few rows are wanted. */
    public static Batch lazy(int columns, int count, Scratch scratch, IntFunction<Vector> loader) {
        return new Batch(columns, count, scratch) {
            @Override
            protected Vector load(int column) {
                return loader.apply(column);
            }
        };
    }

    protected abstract Vector load(int column);

    /** The selected rows as a batch. Overridden where loading fewer rows costs less than loading all. */
    protected Batch narrow(Selection rows) {
        return lazy(loaded.length, rows.count(), scratch, column -> Vectors.select(column(column), rows, scratch));
    }

    public final int count() {
        return count;
    }

    public final int width() {
        return loaded.length;
    }

    public final Scratch scratch() {
        return scratch;
    }

    public final Vector column(int column) {
        Vector vector = loaded[column];
        if (vector == null) {
            vector = parent != null && rowsOfParent != null && parent.isLoaded(column)
                    ? Vectors.select(parent.column(column), rowsOfParent, scratch)
                    : load(column);
            loaded[column] = vector;
        }
        return vector;
    }

    public final FlatVector flat(int column) {
        return column(column).flatten(scratch);
    }

    public final Vector[] columns() {
        Vector[] columns = new Vector[loaded.length];
        for (int i = 0; i < columns.length; i++) columns[i] = column(i);
        return columns;
    }

    private boolean isLoaded(int column) {
        for (Batch batch = this; batch != null; batch = batch.parent) {
            if (batch.loaded[column] != null) return true;
        }
        return false;
    }

    public final Batch select(Selection rows) {
        if (rows.isAll()) return this;
        Batch selected = narrow(rows);
        selected.parent = this;
        selected.rowsOfParent = rows;
        return selected;
    }

    public final Batch slice(int from, int to) {
        return select(Selection.range(from, to, count, scratch));
    }

    /** The given rows in the given order; they may repeat. */
    public final Batch take(int[] rows, int rowCount) {
        return new Picked(
                loaded.length,
                rows,
                rowCount,
                scratch,
                (column, picked, n) -> column(column).take(picked, n, scratch));
    }

    /** The columns of this batch and then those of another with as many rows. */
    public final Batch beside(Batch right) {
        Batch left = this;
        return new Batch(left.width() + right.width(), count, scratch) {
            @Override
            protected Vector load(int column) {
                return column < left.width() ? left.column(column) : right.column(column - left.width());
            }

            @Override
            protected Batch narrow(Selection rows) {
                return left.select(rows).beside(right.select(rows));
            }
        };
    }
}
