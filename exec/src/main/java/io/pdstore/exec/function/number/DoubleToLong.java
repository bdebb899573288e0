package io.pdstore.exec.function.number;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.plan.ScalarFunction;

/** The cast from DOUBLE to a number held in a long. A batch in which a result may not fit goes to the general body. */
public record DoubleToLong(Type type, ScalarFunction.Body general) implements ScalarFunction.Body {
    @Override
    public FlatVector apply(FlatVector[] arguments, int count, Scratch scratch) {
        LongVector in = (LongVector) arguments[0];
        long[] out = scratch.longs(count);
        double limit = (double) Exact.max(type);
        for (int i = 0; i < count; i++) {
            double unscaled = Exact.unscaled(type, in.getDouble(i));
            if (!(Math.abs(unscaled) < limit) && !in.isNull(i)) return general.apply(arguments, count, scratch);
            out[i] = (long) unscaled;
        }
        return new LongVector(out, in.nulls(), count);
    }
}
