package io.pdstore.exec.sort;

import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.IdRanges;
import io.pdstore.exec.batch.Source;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.expr.IdPredicate;
import io.pdstore.exec.expr.Predicate;
import io.pdstore.exec.order.RowOrder;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.schedule.PerSlot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One slot's best rows so far. Once it has enough, the last of them is a threshold that turns nearly all later rows away
 * on their first key, so their other columns are never read.
 */
final class TopRows {
    private final RowOrder order;
    private final int[] keyColumns;
    private final int limit;
    private final List<Vector[]> kept = new ArrayList<>();
    private int keptRows;
    private Vector @Nullable [] threshold;
    /** Where the first key is coded: a test that a chunk's least and greatest id often settle. */
    private @Nullable Predicate notAfterThreshold;

    private long[] thresholdPrefixes = {};

    private TopRows(RowOrder order, int[] keyColumns, int limit) {
        this.order = order;
        this.keyColumns = keyColumns;
        this.limit = limit;
    }

    static Source of(Source input, RowOrder order, int[] keyColumns, int limit, Job job) {
        PerSlot<TopRows> tops = new PerSlot<>(job, () -> new TopRows(order, keyColumns, limit));
        input.drain(job, (batch, slot) -> tops.get(slot).add(batch));
        List<Vector[]> all = new ArrayList<>();
        for (TopRows top : tops.drain()) all.addAll(top.kept);
        return Source.of(input.layout(), all.isEmpty() ? 0 : 1, (_, slot, sink) -> {
            Sorter.emit(best(all, order, keyColumns, limit, slot.scratch()), sink);
        });
    }

    private static Batch best(List<Vector[]> batches, RowOrder order, int[] keyColumns, int limit, Scratch scratch) {
        Vector[] columns = batches.size() == 1 ? batches.getFirst() : Vectors.concatRows(batches, scratch);
        return Sorter.sorted(Batch.of(columns, columns[0].count(), scratch), order, keyColumns, limit);
    }

    private void add(Batch batch) {
        Batch candidates = batch;
        if (notAfterThreshold != null) candidates = batch.select(notAfterThreshold.testSkipping(batch));
        if (threshold != null && candidates.count() > 0)
            candidates = candidates.select(beforeThreshold(candidates, 0, threshold));
        if (candidates.count() == 0) return;
        if (candidates.count() > limit) candidates = candidates.select(firstRows(candidates));
        kept.add(Vectors.keep(candidates.columns()));
        keptRows += candidates.count();
        if (keptRows >= (threshold == null ? limit : limit + Math.max(1, limit / 2))) trim(batch.scratch());
    }

    private Selection beforeThreshold(Batch batch, int keyIndex, Vector[] last) {
        Scratch scratch = batch.scratch();
        RowOrder.Key key = order.keys().get(keyIndex);
        Vector vector = batch.column(keyColumns[keyIndex]);
        long[] prefixes = key.prefixes(vector, scratch);
        long bar = thresholdPrefixes[keyIndex];
        Selection notAfter = Vectors.between(prefixes, batch.count(), Long.MIN_VALUE, bar, scratch);
        if (notAfter.isEmpty()) return notAfter;
        Selection ties = Vectors.between(prefixes, batch.count(), bar, bar, scratch);
        if (ties.isEmpty()) return notAfter;
        Selection winners;
        if (!key.settles(bar, vector)) {
            Vector[] keys = RowOrder.resolve(batch.select(ties), keyColumns);
            winners = Vectors.where(ties.count(), scratch, row -> order.compare(keys, row, last, 0) < 0);
        } else if (keyIndex + 1 < keyColumns.length) {
            winners = beforeThreshold(batch.select(ties), keyIndex + 1, last);
        } else {
            winners = Selection.none(ties.count());
        }
        return notAfter.and(ties.narrow(winners.not(scratch), scratch).not(scratch), scratch);
    }

    private Selection firstRows(Batch batch) {
        int[] rows = order.sort(RowOrder.resolve(batch, keyColumns), batch.count(), limit, batch.scratch());
        Arrays.sort(rows, 0, limit);
        return Selection.ofRows(rows, limit, batch.count());
    }

    private void trim(Scratch scratch) {
        Vector[] best =
                Vectors.keep(best(kept, order, keyColumns, limit, scratch).columns());
        kept.clear();
        kept.add(best);
        keptRows = limit;
        Vector[] last = new Vector[keyColumns.length];
        thresholdPrefixes = new long[keyColumns.length];
        for (int i = 0; i < last.length; i++) {
            last[i] = best[keyColumns[i]].take(new int[] {limit - 1}, 1, Scratch.UNPOOLED);
            thresholdPrefixes[i] = order.keys().get(i).prefixes(last[i], scratch)[0];
        }
        threshold = last;
        if (last[0] instanceof IdVector first) {
            notAfterThreshold = new IdPredicate(
                    keyColumns[0],
                    idsUpTo(first.elements()[0], first.dictionary().size()));
        }
    }

    private IdRanges idsUpTo(int id, int size) {
        RowOrder.Key key = order.keys().getFirst();
        IdRanges nulls = IdRanges.of(0, 1, size);
        if (id == Dictionary.NULL_ID) return key.nullsFirst() ? nulls : IdRanges.of(0, size, size);
        IdRanges values = key.descending() ? IdRanges.of(id, size, size) : IdRanges.of(1, id + 1, size);
        return key.nullsFirst() ? values.or(nulls) : values;
    }
}
