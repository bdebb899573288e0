package io.pdstore.exec.window;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.batch.Picked;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Source;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.SortKey;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.plan.WindowCall;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.sort.Sorter;
import io.pdstore.exec.spool.Rows;
import java.util.ArrayList;
import java.util.List;

/** Runs a {@link Plan.Window}. */
public final class Windower {
    private Windower() {}

    public static Source apply(Plan.Window window, Source input, Job job) {
        Sorted sorted = sort(window, input, job);
        List<WindowFunction> functions = new ArrayList<>();
        List<Shape> shapes = new ArrayList<>();
        for (WindowCall call : window.calls()) {
            functions.add(function(call, sorted, job));
            shapes.add(functions.getLast().shape());
        }
        Rows rows = sorted.rows();
        return Source.of(
                input.layout().concat(new Layout(window.results(), shapes)), rows.parts(), (part, slot, sink) -> {
                    Scratch scratch = slot.scratch();
                    Batch batch = rows.part(part, input.layout().size(), scratch);
                    int first = part * Batch.ROWS;
                    int[] positions = Vectors.sequence(first, batch.count(), scratch);
                    batch = batch.beside(new Picked(
                            functions.size(),
                            positions,
                            batch.count(),
                            scratch,
                            (call, picked, count) -> functions.get(call).body().at(picked, count, slot)));
                    if (window.rowLimit() != Plan.NO_LIMIT) {
                        batch = batch.select(Vectors.where(
                                batch.count(),
                                scratch,
                                i -> first + i - sorted.partitions().start(first + i) < window.rowLimit()));
                    }
                    if (batch.count() > 0) sink.accept(batch);
                });
    }

    private static Sorted sort(Plan.Window window, Source input, Job job) {
        Layout layout = input.layout();
        List<SortKey> keys = new ArrayList<>();
        for (Variable variable : window.partition()) keys.add(new SortKey(variable, false, true));
        keys.addAll(window.order());
        if (window.rowLimit() > 0
                && window.rowLimit() <= Contenders.MAX_LIMIT
                && !window.order().isEmpty()) {
            input = Contenders.of(input, window.partition(), window.order().getFirst(), (int) window.rowLimit(), job);
        }
        Rows rows = Rows.of(keys.isEmpty() ? input : Sorter.sort(input, keys, Plan.NO_LIMIT, job), job);
        List<Variable> allKeys = new ArrayList<>();
        for (SortKey key : keys) allKeys.add(key.variable());
        Marks partitions = Marks.ofChanges(rows, layout, window.partition(), job);
        boolean needsPeers = !window.order().isEmpty() && window.rowLimit() == Plan.NO_LIMIT;
        return new Sorted(
                rows,
                layout,
                window.order(),
                partitions,
                needsPeers ? Marks.ofChanges(rows, layout, allKeys, job) : partitions);
    }

    private static WindowFunction function(WindowCall call, Sorted sorted, Job job) {
        return switch (call) {
            case WindowCall.Rank rank -> Rankings.rank(rank, sorted);
            case WindowCall.Tile tile -> Rankings.tile(tile.tiles(), sorted);
            case WindowCall.Shift shift -> OtherRows.shift(shift, sorted);
            case WindowCall.Nth nth -> OtherRows.nth(nth, sorted, job);
            case WindowCall.Aggregated aggregated -> FrameAggregates.of(aggregated, sorted, job);
        };
    }
}
