package io.pdstore.exec.sort;

import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Sink;
import io.pdstore.exec.batch.Source;
import io.pdstore.exec.order.RowOrder;
import io.pdstore.exec.plan.SortKey;
import io.pdstore.exec.schedule.Job;
import java.util.List;

/** Sorts a source. */
public final class Sorter {
    /** For more rows than this, keeping the best so far on the heap costs more than sorting all. */
    private static final int MAX_TOP_ROWS = 1 << 17;

    private Sorter() {}

    /** At least the first {@code limit} rows, in order. */
    public static Source sort(Source input, List<SortKey> keys, long limit, Job job) {
        int[] keyColumns = new int[keys.size()];
        for (int i = 0; i < keyColumns.length; i++)
            keyColumns[i] = input.layout().indexOf(keys.get(i).variable());
        RowOrder order = RowOrder.of(keys);
        return isBounded(limit)
                ? TopRows.of(input, order, keyColumns, (int) limit, job)
                : RangeSort.of(input, order, keyColumns, job);
    }

    /** Whether {@link #sort} gives no more rows than the limit. */
    public static boolean isBounded(long limit) {
        return limit > 0 && limit <= MAX_TOP_ROWS;
    }

    static void emit(Batch rows, Sink sink) {
        int from = 0;
        while (from < rows.count() && sink.accept(rows.slice(from, Math.min(rows.count(), from + Batch.ROWS))))
            from += Batch.ROWS;
    }

    static Batch sorted(Batch batch, RowOrder order, int[] keyColumns, int limit) {
        int[] rows = order.sort(RowOrder.resolve(batch, keyColumns), batch.count(), limit, batch.scratch());
        return batch.take(rows, Math.min(limit, batch.count()));
    }
}
