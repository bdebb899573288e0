package io.pdstore.exec.function.loop;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Nulls;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.plan.ScalarFunction.Body;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Turns the code for one row into a body. Unless a loop says otherwise, a NULL argument gives NULL without a call. */
public final class Loops {
    /** Adds exactly one row to {@code out}. */
    public interface Writer {
        void write(Row row, VectorBuilder out);
    }

    private Loops() {}

    public static boolean @Nullable [] nulls(FlatVector[] arguments, int count, Scratch scratch) {
        boolean[] nulls = null;
        for (FlatVector argument : arguments) nulls = Nulls.either(nulls, argument.nulls(), count, scratch);
        return nulls;
    }

    public static long[] values(FlatVector vector) {
        return ((LongVector) vector).values();
    }

    public static Body unary(LongUnaryOperator function) {
        return unary(0, function);
    }

    /** A function of the argument at one position; the others are constants that it already knows. */
    public static Body unary(int position, LongUnaryOperator function) {
        return (arguments, count, scratch) -> {
            long[] in = values(arguments[position]);
            boolean[] nulls = arguments[position].nulls();
            long[] out = scratch.longs(count);
            Runners.of(function, count).unary(function, in, nulls, count, out);
            return new LongVector(out, nulls, count);
        };
    }

    public static Body binary(LongBinaryOperator function) {
        return (arguments, count, scratch) -> {
            long[] left = values(arguments[0]);
            long[] right = values(arguments[1]);
            boolean[] nulls = nulls(arguments, count, scratch);
            long[] out = scratch.longs(count);
            Runners.of(function, count).binary(function, left, right, nulls, count, out);
            return new LongVector(out, nulls, count);
        };
    }

    /** For a function that cannot fail, which may therefore see the NULL rows too. */
    public static Body real(DoubleUnaryOperator function) {
        return (arguments, count, scratch) -> {
            LongVector in = (LongVector) arguments[0];
            long[] out = scratch.longs(count);
            Runners.of(function, count).real(function, in.values(), count, out);
            return new LongVector(out, in.nulls(), count);
        };
    }

    public static Body reals(DoubleBinaryOperator function) {
        return (arguments, count, scratch) -> {
            boolean[] nulls = nulls(arguments, count, scratch);
            long[] out = scratch.longs(count);
            Runners.of(function, count).reals(function, values(arguments[0]), values(arguments[1]), nulls, count, out);
            return new LongVector(out, nulls, count);
        };
    }

    public static Body longs(ToLongFunction<Row> function) {
        return (arguments, count, scratch) -> {
            boolean[] nulls = nulls(arguments, count, scratch);
            long[] out = scratch.longs(count);
            Runners.of(function, count).longs(function, new Row(arguments, scratch), nulls, count, out);
            return new LongVector(out, nulls, count);
        };
    }

    public static Body test(Predicate<Row> predicate) {
        return longs(row -> predicate.test(row) ? 1 : 0);
    }

    /** Cuts a piece, given as a {@link #span}, out of the first argument without copying it. */
    public static Body slices(ToLongFunction<Row> function) {
        Body cut = longs(function);
        return (arguments, count, scratch) -> {
            LongVector spans = (LongVector) cut.apply(arguments, count, scratch);
            boolean[] nulls = spans.nulls();
            int[] starts = scratch.ints(count);
            int[] ends = scratch.ints(count);
            for (int i = 0; i < count; i++) {
                long span = nulls == null || !nulls[i] ? spans.values()[i] : 0;
                starts[i] = (int) (span >>> 32);
                ends[i] = (int) span;
            }
            return new BytesVector(((BytesVector) arguments[0]).data(), starts, ends, nulls, count);
        };
    }

    /** The bytes {@code from..to}, or none if they are the wrong way round. */
    public static long span(int from, int to) {
        return (long) from << 32 | Math.max(from, to);
    }

    /** @param strict false to call the writer for rows with NULL arguments too */
    public static Body build(Type type, boolean strict, Writer writer) {
        return (arguments, count, scratch) -> {
            boolean[] nulls = strict ? nulls(arguments, count, scratch) : null;
            VectorBuilder out = new VectorBuilder(type, count, scratch);
            Runners.of(writer, count).write(writer, new Row(arguments, scratch), nulls, count, out);
            return out.build();
        };
    }

    /** Gives the result of one body to another, as its only argument. */
    public static Body then(Body first, Body second) {
        return (arguments, count, scratch) ->
                second.apply(new FlatVector[] {first.apply(arguments, count, scratch)}, count, scratch);
    }
}
