package io.pdstore.exec.function.time;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.plan.ScalarFunction.Body;
import java.util.function.LongUnaryOperator;

/** Functions of the date alone. A batch mostly has far fewer days than rows, so they are worked out once for each day. */
public final class ByDay {
    private ByDay() {}

    /** @param function must not fail, since it also sees days that no row has */
    public static Body ofDate(int position, LongUnaryOperator function) {
        Body direct = Loops.unary(function);
        return (arguments, count, scratch) -> apply(direct, arguments[position], count, scratch);
    }

    public static Body ofTimestamp(int position, LongUnaryOperator function) {
        return Loops.then(Loops.unary(position, Micros::days), ofDate(0, function));
    }

    /** Moves the timestamps of the first argument by months, keeping the time of day. */
    public static Body plusMonths(long months) {
        Body distances = ofTimestamp(0, days -> Days.plusMonths(days, months) - days);
        Body move = Loops.binary((timestamp, days) -> Micros.plus(timestamp, 0, days, 0));
        return (arguments, count, scratch) ->
                move.apply(new FlatVector[] {arguments[0], distances.apply(arguments, count, scratch)}, count, scratch);
    }

    private static FlatVector apply(Body direct, FlatVector dates, int count, Scratch scratch) {
        long[] days = Loops.values(dates);
        long first = count == 0 ? 0 : Kernels.get().min(days, 0, count);
        long span = count == 0 ? 0 : Kernels.get().max(days, 0, count) - first;
        if (span < 0 || span >= count / 2) return direct.apply(new FlatVector[] {dates}, count, scratch);
        int size = (int) span + 1;
        long[] out = scratch.longs(count);
        for (int i = 0; i < size; i++) out[i] = first + i;
        long[] table = Loops.values(direct.apply(new FlatVector[] {new LongVector(out, null, size)}, size, scratch));
        for (int i = 0; i < count; i++) out[i] = table[(int) (days[i] - first)];
        return new LongVector(out, dates.nulls(), count);
    }
}
