package io.pdstore.exec.window;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LinearDictionary;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.aggregate.Aggregator;
import io.pdstore.exec.aggregate.SlidingAggregate;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Source;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.plan.AggregateCall;
import io.pdstore.exec.plan.SortKey;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.plan.WindowCall;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.spool.OffHeap;
import io.pdstore.exec.spool.Rows;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Aggregates over frames. Those that cannot slide are run as a GROUP BY over the rows of each distinct frame. */
final class FrameAggregates {
    private FrameAggregates() {}

    static WindowFunction of(WindowCall.Aggregated window, Sorted sorted, Job job) {
        if (!SlidingAggregate.supports(window.call())) return frameByFrame(window, sorted, job);
        SlidingAggregate aggregate = new SlidingAggregate(window.call(), sorted.rows(), sorted.layout(), job);
        return new WindowFunction(aggregate.shape(), (positions, count, slot) -> {
            Sorted.Frames frames = sorted.frames(window.frame(), positions, count, slot.scratch());
            return aggregate.over(frames.starts(), frames.ends(), count, slot);
        });
    }

    private static WindowFunction frameByFrame(WindowCall.Aggregated window, Sorted sorted, Job job) {
        Marks newFrames = newFrames(window.frame(), sorted, job);
        Variable frame = new Variable("frame", Type.BIGINT);
        Variable position = new Variable("position", Type.BIGINT);
        AggregateCall call = window.call();
        if (call.kind() == AggregateCall.Kind.ARRAY_AGG && !call.distinct()) {
            List<SortKey> order = new ArrayList<>(call.order());
            order.add(new SortKey(position, false, false));
            call = new AggregateCall(call.kind(), call.arguments(), false, call.filter(), order, call.type());
        }
        List<Variable> output = List.of(frame, new Variable("result", call.type()));
        Source members = members(window.frame(), newFrames, List.of(frame, position), sorted, job);
        Source grouped = Aggregator.aggregate(members, List.of(frame), List.of(call), output, null, job);
        Rows results = Rows.of(grouped, job);

        MemorySegment rowOfFrame = job.memory().allocateZeroed((newFrames.total() + 1L) * Integer.BYTES);
        job.forEach(results.parts(), (part, slot) -> {
            IdVector frames = (IdVector) results.part(part, 1, slot.scratch()).column(0);
            for (int i = 0; i < frames.count(); i++)
                OffHeap.setInt(rowOfFrame, frames.elements()[i], Rows.firstRow(part) + i);
        });
        boolean counts = call.kind().counts();
        return new WindowFunction(grouped.layout().shape(1).withNullable(true), (positions, count, slot) -> {
            int[] frames = slot.scratch().ints(count);
            for (int i = 0; i < count; i++) frames[i] = newFrames.countBefore(positions[i] + 1);
            Vector values = results.column(
                    1, OffHeap.gatherInts(rowOfFrame, frames, count, slot.scratch()), count, slot.scratch());
            // An empty frame gets row 0, which is NULL and holds 0.
            return counts ? ((FlatVector) values).withNulls(null) : values;
        });
    }

    private static Marks newFrames(WindowCall.Frame frame, Sorted sorted, Job job) {
        return new Marks(sorted.rows(), job, (first, count, scratch) -> {
            int[] positions = Vectors.sequence(first - 1, count + 1, scratch);
            positions[0] = Math.max(0, positions[0]);
            Sorted.Frames frames = sorted.frames(frame, positions, count + 1, scratch);
            return Vectors.where(
                    count,
                    scratch,
                    i -> first + i == 0
                            || frames.starts()[i] != frames.starts()[i + 1]
                            || frames.ends()[i] != frames.ends()[i + 1]);
        });
    }

    /** For each distinct frame its rows, followed by the frame's number from 1 and the row's position. */
    private static Source members(
            WindowCall.Frame frame, Marks newFrames, List<Variable> added, Sorted sorted, Job job) {
        Dictionary numbers =
                new LinearDictionary(Type.BIGINT, 1, 1, sorted.rows().count() + 1, 0);
        Layout layout = sorted.layout().concat(new Layout(added, Collections.nCopies(2, Shape.coded(numbers, false))));
        return Source.of(layout, Math.ceilDiv(newFrames.total(), Batch.ROWS), (part, slot, sink) -> {
            Scratch scratch = slot.scratch();
            int first = part * Batch.ROWS;
            int count = Math.min(Batch.ROWS, newFrames.total() - first);
            int[] owners = scratch.ints(count);
            for (int i = 0; i < count; i++) owners[i] = newFrames.positionOf(first + i);
            Sorted.Frames frames = sorted.frames(frame, owners, count, scratch);
            int[] frameOfRow = scratch.ints(Batch.ROWS);
            int[] rows = scratch.ints(Batch.ROWS);
            for (int i = 0, mark = scratch.mark(); i < count; scratch.release(mark)) {
                int filled = 0;
                while (i < count && filled < Batch.ROWS) {
                    if (frames.starts()[i] == frames.ends()[i]) {
                        i++;
                    } else {
                        frameOfRow[filled] = first + i + 1;
                        rows[filled++] = ++frames.starts()[i];
                    }
                }
                job.checkCancelled();
                Vector[] extra = {new IdVector(numbers, frameOfRow, filled), new IdVector(numbers, rows, filled)};
                if (filled > 0)
                    sink.accept(sorted.rows()
                            .take(sorted.layout().size(), rows, filled, scratch)
                            .beside(Batch.of(extra, filled, scratch)));
            }
        });
    }
}
