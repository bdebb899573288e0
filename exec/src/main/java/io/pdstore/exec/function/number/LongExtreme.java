package io.pdstore.exec.function.number;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.ValueOrder;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.plan.ScalarFunction;

/** The greatest or least of values held in longs, skipping NULLs. */
public record LongExtreme(boolean doubles, boolean greatest) implements ScalarFunction.Body {
    @Override
    public FlatVector apply(FlatVector[] arguments, int count, Scratch scratch) {
        FlatVector best = arguments[0];
        for (int i = 1; i < arguments.length; i++) best = better(best, arguments[i], count, scratch);
        return best;
    }

    private FlatVector better(FlatVector first, FlatVector second, int count, Scratch scratch) {
        long[] a = Loops.values(first);
        long[] b = Loops.values(second);
        long[] out = scratch.longs(count);
        if (doubles) {
            long[] aKeys = ValueOrder.keys(Type.DOUBLE, (LongVector) first, scratch);
            long[] bKeys = ValueOrder.keys(Type.DOUBLE, (LongVector) second, scratch);
            pick(greatest ? aKeys : bKeys, greatest ? bKeys : aKeys, a, b, count, out);
        } else if (greatest) {
            for (int i = 0; i < count; i++) out[i] = Math.max(a[i], b[i]);
        } else {
            for (int i = 0; i < count; i++) out[i] = Math.min(a[i], b[i]);
        }
        boolean[] aNulls = first.nulls();
        boolean[] bNulls = second.nulls();
        if (aNulls != null) replace(aNulls, b, count, out);
        if (bNulls != null) replace(bNulls, a, count, out);
        if (aNulls == null || bNulls == null) return new LongVector(out, null, count);
        boolean[] nulls = scratch.booleans(count);
        for (int i = 0; i < count; i++) nulls[i] = aNulls[i] && bNulls[i];
        return new LongVector(out, nulls, count);
    }

    /** Takes b where the left key is less than the right one, without a branch. */
    private static void pick(long[] left, long[] right, long[] a, long[] b, int count, long[] out) {
        for (int i = 0; i < count; i++) out[i] = a[i] ^ ((a[i] ^ b[i]) & -Kernels.lessBit(left[i], right[i]));
    }

    private static void replace(boolean[] where, long[] values, int count, long[] out) {
        for (int i = 0; i < count; i++) {
            if (where[i]) out[i] = values[i];
        }
    }
}
