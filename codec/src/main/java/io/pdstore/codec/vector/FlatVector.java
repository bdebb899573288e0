package io.pdstore.codec.vector;

import org.jspecify.annotations.Nullable;

/** A vector that holds its values. What stands at a NULL row is arbitrary, but safe to read. */
public sealed interface FlatVector extends Vector permits LongVector, BytesVector {
    /** True at each NULL row; absent only if there is none. */
    boolean @Nullable [] nulls();

    default boolean isNull(int row) {
        boolean[] nulls = nulls();
        return nulls != null && nulls[row];
    }

    FlatVector withNulls(boolean @Nullable [] nulls);

    @Override
    default FlatVector flatten(Scratch scratch) {
        return this;
    }

    @Override
    FlatVector take(int[] rows, int count, Scratch scratch);
}
