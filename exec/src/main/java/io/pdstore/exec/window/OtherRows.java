package io.pdstore.exec.window;

import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.plan.WindowCall;
import io.pdstore.exec.schedule.Job;
import java.util.List;

/** The window functions that give another row's value. */
final class OtherRows {
    private OtherRows() {}

    static WindowFunction shift(WindowCall.Shift shift, Sorted sorted) {
        Marks partitions = sorted.partitions();
        long offset = Math.clamp(shift.offset(), Integer.MIN_VALUE, Integer.MAX_VALUE);
        return new WindowFunction(Shape.flat(shift.value().type()), (positions, count, slot) -> {
            Scratch scratch = slot.scratch();
            int[] others = scratch.ints(count);
            int[] outside = scratch.ints(count);
            int[] choice = scratch.ints(count);
            int outsideCount = 0;
            for (int i = 0; i < count; i++) {
                long other = positions[i] + offset;
                boolean isInside = other >= partitions.start(positions[i]) && other < partitions.end(positions[i]);
                others[i] = isInside ? (int) other : positions[i];
                choice[i] = isInside ? i : count + outsideCount;
                if (!isInside) outside[outsideCount++] = positions[i];
            }
            FlatVector values =
                    sorted.column(shift.value(), others, count, scratch).flatten(scratch);
            if (outsideCount == 0) return values;
            FlatVector defaults = sorted.column(shift.otherwise(), outside, outsideCount, scratch)
                    .flatten(scratch);
            return Vectors.concat(List.of(values, defaults), scratch).take(choice, count, scratch);
        });
    }

    static WindowFunction nth(WindowCall.Nth nth, Sorted sorted, Job job) {
        Marks present = !nth.ignoreNulls()
                ? null
                : new Marks(
                        sorted.rows(),
                        job,
                        (first, count, scratch) -> Vectors.notNull(
                                sorted.column(nth.value(), Vectors.sequence(first, count, scratch), count, scratch),
                                scratch));
        long place = Math.clamp(nth.position(), Integer.MIN_VALUE, Integer.MAX_VALUE);
        return new WindowFunction(sorted.shape(nth.value()).withNullable(true), (positions, count, slot) -> {
            Sorted.Frames frames = sorted.frames(nth.frame(), positions, count, slot.scratch());
            int[] others = slot.scratch().ints(count);
            for (int i = 0; i < count; i++) {
                int start = present == null ? frames.starts()[i] : present.countBefore(frames.starts()[i]);
                int end = present == null ? frames.ends()[i] : present.countBefore(frames.ends()[i]);
                long other = place < 0 ? end + place : start + place - 1;
                if (other < start || other >= end) others[i] = Sorted.NOWHERE;
                else others[i] = present == null ? (int) other : present.positionOf((int) other);
            }
            return sorted.column(nth.value(), others, count, slot.scratch());
        });
    }
}
