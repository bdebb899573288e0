package io.pdstore.exec.function.string;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.plan.ScalarFunction;
import java.util.Arrays;

/**
 * Joins the bytes of all arguments, into an array whose size is known beforehand.
 *
 * @param strict whether a NULL argument gives NULL, and is not just skipped
 */
public record Concatenation(boolean strict) implements ScalarFunction.Body {
    @Override
    public BytesVector apply(FlatVector[] arguments, int count, Scratch scratch) {
        long[] lengths = scratch.longs(count);
        Arrays.fill(lengths, 0, count, 0);
        for (FlatVector argument : arguments) addLengths((BytesVector) argument, count, lengths);
        byte[] data = scratch.bytes(VectorBuilder.checkedBytes(Kernels.get().sum(lengths, 0, count)));
        int[] starts = scratch.ints(count);
        int[] ends = scratch.ints(count);
        for (int i = 0, at = 0; i < count; i++) {
            starts[i] = at;
            for (FlatVector argument : arguments) {
                BytesVector piece = (BytesVector) argument;
                if (!piece.isNull(i)) at = Words.copy(piece.data(), piece.starts()[i], piece.ends()[i], data, at);
            }
            ends[i] = at;
        }
        return new BytesVector(data, starts, ends, strict ? Loops.nulls(arguments, count, scratch) : null, count);
    }

    private static void addLengths(BytesVector pieces, int count, long[] lengths) {
        for (int i = 0; i < count; i++) lengths[i] += pieces.isNull(i) ? 0 : pieces.length(i);
    }
}
