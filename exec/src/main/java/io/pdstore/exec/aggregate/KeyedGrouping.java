package io.pdstore.exec.aggregate;

import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Source;
import io.pdstore.exec.expr.Evaluator;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.schedule.Slot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A grouping by expressions: one {@link Grouping}, and a second behind it if any key is derived. */
final class KeyedGrouping {
    /** Keys are derived for so many groups at a time, so that their strings stay in the CPU's cache. */
    private static final int DERIVED_ROWS = 2048;

    private final List<GroupKey> keys;
    private final Grouping first;
    private final Grouping last;
    private final Job job;

    KeyedGrouping(List<GroupKey> keys, Lanes lanes, int inputParts, Job job) {
        this.keys = keys;
        this.job = job;
        List<Shape> firstShapes = new ArrayList<>();
        List<Shape> lastShapes = new ArrayList<>();
        boolean anyDerived = false;
        for (GroupKey key : keys) {
            firstShapes.add(key.first().shape());
            lastShapes.add(key.shape());
            anyDerived |= key.derived() != null;
        }
        this.first = new Grouping(firstShapes, lanes, inputParts, job);
        this.last = anyDerived ? new Grouping(lastShapes, lanes, inputParts, job) : first;
    }

    List<GroupKey> keys() {
        return keys;
    }

    /** Where rows go, with their {@link #firstKeys}. */
    Partial partial(Slot slot) {
        return first.partial(slot);
    }

    Vector[] firstKeys(Batch rows) {
        Vector[] vectors = new Vector[keys.size()];
        for (int i = 0; i < vectors.length; i++)
            vectors[i] = keys.get(i).first().evaluate(rows);
        return vectors;
    }

    /** Adds rows whose first columns are finished keys. */
    void addKeyed(Batch rows, Update update, Slot slot) {
        Vector[] vectors = new Vector[keys.size()];
        for (int i = 0; i < vectors.length; i++) vectors[i] = rows.column(i);
        last.add(vectors, rows.count(), update, slot);
    }

    Source finish() {
        if (first == last) return last.finish();
        first.finish().drain(job, (batch, slot) -> {
            int mark = slot.scratch().mark();
            for (int from = 0;
                    from < batch.count();
                    from += DERIVED_ROWS, slot.scratch().release(mark)) {
                regroup(batch.slice(from, Math.min(batch.count(), from + DERIVED_ROWS)), slot);
            }
        });
        first.clear();
        return last.finish();
    }

    private void regroup(Batch groups, Slot slot) {
        Vector[] columns = groups.columns();
        Vector[] finished = Arrays.copyOf(columns, keys.size());
        for (int i = 0; i < finished.length; i++) {
            Evaluator derived = keys.get(i).derived();
            if (derived == null) continue;
            Vector[] values = {columns[i].flatten(slot.scratch())};
            finished[i] = derived.evaluate(Batch.of(values, groups.count(), slot.scratch()));
        }
        last.add(
                finished,
                groups.count(),
                new Update.Merge(Arrays.copyOfRange(columns, finished.length, columns.length)),
                slot);
    }

    void clear() {
        last.clear();
    }
}
