package io.pdstore.exec.function;

import io.pdstore.codec.value.OrderedBytes;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.array.LongArrays;
import io.pdstore.exec.plan.ScalarFunction;
import org.jspecify.annotations.Nullable;

/** The elements of a batch of arrays in one vector: those of row i are at {@code offsets[i] .. offsets[i + 1]}. */
public record ArrayElements(FlatVector values, int[] offsets, boolean @Nullable [] nulls, int count) {
    public static ArrayElements of(Type element, FlatVector arrays, int count, Scratch scratch) {
        BytesVector bytes = (BytesVector) arrays;
        int[] offsets = scratch.ints(count + 1);
        offsets[0] = 0;
        if (!element.isBytes()) {
            return new ArrayElements(
                    LongArrays.elements(element, bytes, count, offsets, scratch), offsets, arrays.nulls(), count);
        }
        VectorBuilder values = new VectorBuilder(element, count, scratch);
        for (int row = 0; row < count; row++) {
            if (!bytes.isNull(row)) read(element, bytes.data(), bytes.starts()[row], bytes.ends()[row], values);
            offsets[row + 1] = values.count();
        }
        return new ArrayElements(values.build(), offsets, arrays.nulls(), count);
    }

    /** The elements of a single array. */
    static FlatVector of(Type element, byte[] data, int from, int to) {
        VectorBuilder values = new VectorBuilder(element, 8, Scratch.UNPOOLED);
        read(element, data, from, to, values);
        return values.build();
    }

    private static void read(Type element, byte[] data, int from, int to, VectorBuilder out) {
        while (from < to) from = OrderedBytes.read(element, data, from, out);
    }

    /** The arrays that result when a body is applied to each element. */
    FlatVector map(ScalarFunction.Body body, Type result, Scratch scratch) {
        FlatVector mapped = body.apply(new FlatVector[] {values}, values.count(), scratch);
        VectorBuilder out = new VectorBuilder(Type.arrayOf(result), count, scratch);
        for (int row = 0; row < count; row++) {
            for (int i = offsets[row]; i < offsets[row + 1]; i++) OrderedBytes.append(result, mapped, i, out);
            out.endValue();
        }
        return out.build().withNulls(nulls);
    }
}
