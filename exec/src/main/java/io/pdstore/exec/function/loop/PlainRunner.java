package io.pdstore.exec.function.loop;

import static java.lang.Double.doubleToRawLongBits;
import static java.lang.Double.longBitsToDouble;

import io.pdstore.codec.vector.VectorBuilder;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** {@link Runners} copies this class's code, so it must have no static state, lambda or nested class. */
final class PlainRunner implements Runner {
    @Override
    public void unary(LongUnaryOperator function, long[] in, boolean @Nullable [] nulls, int count, long[] out) {
        for (int i = 0; i < count; i++) {
            if (nulls == null || !nulls[i]) out[i] = function.applyAsLong(in[i]);
        }
    }

    @Override
    public void binary(
            LongBinaryOperator function, long[] left, long[] right, boolean @Nullable [] nulls, int count, long[] out) {
        for (int i = 0; i < count; i++) {
            if (nulls == null || !nulls[i]) out[i] = function.applyAsLong(left[i], right[i]);
        }
    }

    @Override
    public void real(DoubleUnaryOperator function, long[] in, int count, long[] out) {
        for (int i = 0; i < count; i++) out[i] = doubleToRawLongBits(function.applyAsDouble(longBitsToDouble(in[i])));
    }

    @Override
    public void reals(
            DoubleBinaryOperator function,
            long[] left,
            long[] right,
            boolean @Nullable [] nulls,
            int count,
            long[] out) {
        for (int i = 0; i < count; i++) {
            if (nulls != null && nulls[i]) continue;
            out[i] = doubleToRawLongBits(function.applyAsDouble(longBitsToDouble(left[i]), longBitsToDouble(right[i])));
        }
    }

    @Override
    public void longs(ToLongFunction<Row> function, Row row, boolean @Nullable [] nulls, int count, long[] out) {
        for (int i = 0; i < count; i++) {
            row.index = i;
            if (nulls == null || !nulls[i]) out[i] = function.applyAsLong(row);
        }
    }

    @Override
    public void write(Loops.Writer writer, Row row, boolean @Nullable [] nulls, int count, VectorBuilder out) {
        for (int i = 0; i < count; i++) {
            row.index = i;
            if (nulls != null && nulls[i]) out.addNull();
            else writer.write(row, out);
        }
    }
}
