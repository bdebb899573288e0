package io.pdstore.codec.vector;

import org.jspecify.annotations.Nullable;

/** Values of any type that is held in a long, doubles included. */
public record LongVector(long[] values, boolean @Nullable [] nulls, int count) implements FlatVector {
    public double getDouble(int row) {
        return Double.longBitsToDouble(values[row]);
    }

    @Override
    public LongVector withNulls(boolean @Nullable [] nulls) {
        return new LongVector(values, nulls, count);
    }

    @Override
    public LongVector take(int[] rows, int count, Scratch scratch) {
        long[] taken = scratch.longs(count);
        for (int i = 0; i < count; i++) taken[i] = values[rows[i]];
        return new LongVector(taken, Nulls.take(nulls, rows, count, scratch), count);
    }
}
