package io.pdstore.exec.function.number;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.plan.ScalarFunction;

/** IEEE arithmetic on DOUBLE, which never fails. */
public record RealArithmetic(Operator operator) implements ScalarFunction.Body {
    @Override
    public FlatVector apply(FlatVector[] arguments, int count, Scratch scratch) {
        LongVector left = (LongVector) arguments[0];
        LongVector right = (LongVector) arguments[1];
        long[] out = scratch.longs(count);
        switch (operator) {
            case ADD -> Kernels.get().calculate('+', left.values(), right.values(), count, out);
            case SUBTRACT -> Kernels.get().calculate('-', left.values(), right.values(), count, out);
            case MULTIPLY -> Kernels.get().calculate('*', left.values(), right.values(), count, out);
            case DIVIDE -> Kernels.get().calculate('/', left.values(), right.values(), count, out);

            case REMAINDER -> {
                for (int i = 0; i < count; i++) out[i] = bits(left.getDouble(i) % right.getDouble(i));
            }
        }
        return new LongVector(out, Loops.nulls(arguments, count, scratch), count);
    }

    private static long bits(double value) {
        return Double.doubleToRawLongBits(value);
    }
}
