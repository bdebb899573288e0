package io.pdstore.exec.function.number;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.plan.ScalarFunction;

/** The cast to DOUBLE from BIGINT, or from a decimal of the given scale that is held in a long. */
public record LongToDouble(int scale) implements ScalarFunction.Body {
    @Override
    public FlatVector apply(FlatVector[] arguments, int count, Scratch scratch) {
        long[] in = Loops.values(arguments[0]);
        long[] out = scratch.longs(count);
        if (scale == 0) {
            Kernels.get().toDoubles(in, count, out);
        } else {
            for (int i = 0; i < count; i++)
                out[i] = Double.doubleToRawLongBits(Exact.toDouble(in[i] >> 63, in[i], scale));
        }
        return new LongVector(out, arguments[0].nulls(), count);
    }
}
