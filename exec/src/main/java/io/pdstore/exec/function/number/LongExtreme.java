package io.pdstore.exec.function.number;

import io.pdstore.codec.value.Doubles;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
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
            int sign = greatest ? 1 : -1;
            for (int i = 0; i < count; i++)
                out[i] = Long.compare(Doubles.key(b[i]), Doubles.key(a[i])) == sign ? b[i] : a[i];
        } else if (greatest) {
            for (int i = 0; i < count; i++) out[i] = Math.max(a[i], b[i]);
        } else {
            for (int i = 0; i < count; i++) out[i] = Math.min(a[i], b[i]);
        }
        if (first.nulls() == null && second.nulls() == null) return new LongVector(out, null, count);
        boolean[] nulls = scratch.booleans(count);
        for (int i = 0; i < count; i++) {
            out[i] = first.isNull(i) ? b[i] : second.isNull(i) ? a[i] : out[i];
            nulls[i] = first.isNull(i) && second.isNull(i);
        }
        return new LongVector(out, nulls, count);
    }
}
