package io.pdstore.exec.function.loop;

import io.pdstore.codec.vector.VectorBuilder;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The inner loops. Each calls a function for the rows that are not flagged as NULL. */
interface Runner {
    void unary(LongUnaryOperator function, long[] in, boolean @Nullable [] nulls, int count, long[] out);

    void binary(
            LongBinaryOperator function, long[] left, long[] right, boolean @Nullable [] nulls, int count, long[] out);

    void real(DoubleUnaryOperator function, long[] in, int count, long[] out);

    void reals(
            DoubleBinaryOperator function,
            long[] left,
            long[] right,
            boolean @Nullable [] nulls,
            int count,
            long[] out);

    void longs(ToLongFunction<Row> function, Row row, boolean @Nullable [] nulls, int count, long[] out);

    void write(Loops.Writer writer, Row row, boolean @Nullable [] nulls, int count, VectorBuilder out);
}
