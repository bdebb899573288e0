package io.pdstore.exec.function.number;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.plan.ScalarFunction;
import java.math.RoundingMode;

/**
 * Changes the scale of numbers that are held in longs. A batch in which a result does not fit goes to the general body,
 * which knows what to do about it.
 *
 * @param drop how many digits to round away first
 * @param zeros how many zeros to append then
 */
public record Rescale(Type type, int drop, RoundingMode mode, int zeros, ScalarFunction.Body general)
        implements ScalarFunction.Body {
    @Override
    public FlatVector apply(FlatVector[] arguments, int count, Scratch scratch) {
        long[] in = Loops.values(arguments[0]);
        long[] out = scratch.longs(count);
        long divisor = Exact.power(drop);
        long factor = Exact.power(zeros);
        long limit = Exact.max(type) / factor;
        for (int i = 0; i < count; i++) {
            long kept = drop == 0 ? in[i] : Exact.divide(in[i], divisor, mode);
            if ((kept > limit || kept < -limit) && !arguments[0].isNull(i))
                return general.apply(arguments, count, scratch);
            out[i] = kept * factor;
        }
        return new LongVector(out, arguments[0].nulls(), count);
    }
}
