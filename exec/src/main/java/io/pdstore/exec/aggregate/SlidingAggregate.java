package io.pdstore.exec.aggregate;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.expr.Compiler;
import io.pdstore.exec.expr.Evaluator;
import io.pdstore.exec.key.KeyLayout;
import io.pdstore.exec.plan.AggregateCall;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.schedule.PerSlot;
import io.pdstore.exec.schedule.Slot;
import io.pdstore.exec.spool.Rows;
import java.util.ArrayList;
import java.util.List;

/**
 * An aggregate over ranges of rows that only move forwards, at a constant cost per range whatever its length.
 *
 * <p>The ranges' ends cut the rows into atoms, and each atom is aggregated once, from stored totals where it covers whole
 * parts. A range is then a suffix of the atoms before a pivot, merged with a prefix of those after it.
 */
public final class SlidingAggregate {
    private static final KeyLayout NO_KEYS = new KeyLayout(List.of());

    private final Rows rows;
    private final int width;
    private final CallPlan plan;
    private final Evaluator result;
    private final Update.Merge[] partTotals;
    private final PerSlot<GroupTable> tables;

    public SlidingAggregate(AggregateCall call, Rows rows, Layout layout, Job job) {
        this.rows = rows;
        this.width = layout.size();
        this.plan = new CallPlan(new Compiler(layout, job.memory()), List.of());
        this.result = plan.add(call);
        this.tables = new PerSlot<>(job, () -> new GroupTable(NO_KEYS, plan.lanes()));
        this.partTotals = new Update.Merge[rows.parts()];
        job.forEach(rows.parts(), (part, slot) -> {
            GroupTable table = tables.get(slot);
            Scratch scratch = slot.scratch();
            Batch batch = rows.part(part, width, scratch);
            int[] group = Vectors.repeat(0, 1, scratch);
            table.clearDense(0, 1);
            table.update(group, Selection.range(0, 1, batch.count(), scratch), plan.update(batch), scratch);
            partTotals[part] = new Update.Merge(
                    Vectors.keep(table.states(group, 1, scratch).states()));
        });
    }

    /** Whether the call's state stays small however many rows it has seen. */
    public static boolean supports(AggregateCall call) {
        return switch (call.kind()) {
            case QUANTILE_CONT, QUANTILE_DISC, APPROX_COUNT_DISTINCT, ARRAY_AGG -> false;
            default -> !call.distinct();
        };
    }

    public Shape shape() {
        return result.shape();
    }

    /** The result for each range of positions, counted from 0. */
    public Vector over(int[] starts, int[] ends, int count, Slot slot) {
        List<Vector> stretches = new ArrayList<>();
        for (int from = 0, to = 1; from < count; from = to++) {
            while (to < count && starts[to] >= starts[to - 1] && ends[to] >= ends[to - 1]) to++;
            int length = to - from;
            Scratch scratch = slot.scratch();
            stretches.add(overAscending(
                    Vectors.copy(starts, from, length, scratch),
                    Vectors.copy(ends, from, length, scratch),
                    length,
                    slot));
        }
        return stretches.size() == 1 ? stretches.getFirst() : Vectors.concat(stretches, slot.scratch());
    }

    private Vector overAscending(int[] starts, int[] ends, int count, Slot slot) {
        Scratch scratch = slot.scratch();
        int[] cuts = scratch.ints(2 * count);
        int atoms = cut(starts, ends, count, cuts) - 1;
        GroupTable table = tables.get(slot);
        table.clearDense(0, atoms + 2 * count);
        aggregateAtoms(cuts, atoms, table, scratch);

        int[] from = scratch.ints(2 * atoms + 2 * count);
        int[] into = scratch.ints(2 * atoms + 2 * count);
        int steps = 0;
        for (int i = 0, pivot = 0, prefixEnd = 0, prefix = 0; i < count; i++) {
            if (starts[i] >= pivot) {
                pivot = ends[i];
                prefixEnd = pivot;
                prefix = atoms + count + i;
                for (int atom = pivot - 1; atom > starts[i]; atom--, steps++) {
                    from[steps] = atom;
                    into[steps] = atom - 1;
                }
            }
            for (; prefixEnd < ends[i]; prefixEnd++, steps++) {
                from[steps] = prefixEnd;
                into[steps] = prefix;
            }
            if (starts[i] < pivot) {
                from[steps] = starts[i];
                into[steps++] = atoms + i;
            }
            from[steps] = prefix;
            into[steps++] = atoms + i;
        }
        table.combine(from, into, steps);
        Vector[] states = table.states(Vectors.sequence(atoms, count, scratch), count, scratch)
                .states();
        return result.evaluate(Batch.of(states, count, scratch));
    }

    /** Lists the distinct ends in order, and replaces each by its place in that list. Returns the list's length. */
    private static int cut(int[] starts, int[] ends, int count, int[] cuts) {
        int length = 0;
        for (int s = 0, e = 0; e < count; ) {
            boolean isStart = s < count && starts[s] <= ends[e];
            int position = isStart ? starts[s] : ends[e];
            if (length == 0 || cuts[length - 1] != position) cuts[length++] = position;
            if (isStart) starts[s++] = length - 1;
            else ends[e++] = length - 1;
        }
        return length;
    }

    private void aggregateAtoms(int[] cuts, int atoms, GroupTable table, Scratch scratch) {
        int mark = scratch.mark();
        for (int position = cuts[0], atom = 0, end; position < cuts[atoms]; position = end, scratch.release(mark)) {
            while (cuts[atom + 1] <= position) atom++;
            end = Math.min(cuts[atoms], (position / Batch.ROWS + 1) * Batch.ROWS);
            int count = end - position;
            if (count == Batch.ROWS && end <= cuts[atom + 1]) {
                table.update(
                        Vectors.repeat(atom, 1, scratch), Selection.all(1), partTotals[position / Batch.ROWS], scratch);
                continue;
            }
            int[] firstRows = scratch.ints(count);
            int runs = 1;
            firstRows[0] = 0;
            for (; cuts[atom + runs] < end; runs++) firstRows[runs] = cuts[atom + runs] - position;
            Batch batch = rows.take(width, Vectors.sequence(position + 1, count, scratch), count, scratch);
            table.update(
                    Vectors.sequence(atom, runs, scratch),
                    Selection.ofRows(firstRows, runs, count),
                    plan.update(batch),
                    scratch);
        }
    }
}
