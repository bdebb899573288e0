package io.pdstore.exec.batch;

import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.schedule.Slot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;

/**
 * The rows of an operator, in parts that any threads can read at once, each part once. The order of the rows is that of
 * the parts. Whatever had to see all of its input first has done so by the time its source exists.
 */
public abstract class Source {
    public interface Reader {
        void read(int part, Slot slot, Sink sink);
    }

    private final Layout layout;
    private final int parts;

    protected Source(Layout layout, int parts) {
        this.layout = layout;
        this.parts = parts;
    }

    public static Source of(Layout layout, int parts, Reader reader) {
        return new Source(layout, parts) {
            @Override
            public void read(int part, Slot slot, Sink sink) {
                reader.read(part, slot, sink);
            }
        };
    }

    /** The rows of several sources whose columns have the shapes of the layout, one source after the other. */
    public static Source concat(Layout layout, List<Source> sources) {
        List<Source> nonEmpty = new ArrayList<>(sources);
        nonEmpty.removeIf(source -> source.parts == 0);
        int[] firstParts = new int[nonEmpty.size() + 1];
        for (int i = 0; i < nonEmpty.size(); i++) firstParts[i + 1] = firstParts[i] + nonEmpty.get(i).parts;
        return of(layout, firstParts[nonEmpty.size()], (part, slot, sink) -> {
            int found = Arrays.binarySearch(firstParts, part);
            int source = found >= 0 ? found : ~found - 1;
            nonEmpty.get(source).read(part - firstParts[source], slot, sink);
        });
    }

    public final Layout layout() {
        return layout;
    }

    public final int parts() {
        return parts;
    }

    /** Gives the sink no empty batch. */
    public abstract void read(int part, Slot slot, Sink sink);

    /** A source that may leave out rows whose id in a coded column is not in the set, where that saves work. */
    public Source restrict(int column, IdSet ids) {
        return this;
    }

    /** Reads all parts in parallel. */
    public final void drain(Job job, BiConsumer<Batch, Slot> consumer) {
        job.forEach(
                parts,
                (part, slot) -> read(part, slot, batch -> {
                    consumer.accept(batch, slot);
                    return true;
                }));
    }

    /**
     * Adds a step that works batch by batch.
     *
     * @param inputColumns for each column of the result, the column of this source that it passes on, or -1
     */
    public final Source then(Layout result, IntUnaryOperator inputColumns, Step step) {
        Source input = this;
        return new Source(result, parts) {
            @Override
            public void read(int part, Slot slot, Sink sink) {
                input.read(part, slot, batch -> step.apply(batch, sink));
            }

            @Override
            public Source restrict(int column, IdSet ids) {
                int inputColumn = inputColumns.applyAsInt(column);
                return inputColumn < 0 ? this : input.restrict(inputColumn, ids).then(result, inputColumns, step);
            }
        };
    }

    public interface Step {
        /** Returns false once the sink has. */
        boolean apply(Batch input, Sink output);
    }
}
