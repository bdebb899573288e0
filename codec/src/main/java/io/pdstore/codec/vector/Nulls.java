package io.pdstore.codec.vector;

import io.pdstore.codec.kernel.Kernels;
import org.jspecify.annotations.Nullable;

/** Operations on the NULL flags of vectors, where a missing array means that no row is NULL. */
public final class Nulls {
    private Nulls() {}

    public static boolean @Nullable [] either(
            boolean @Nullable [] a, boolean @Nullable [] b, int count, Scratch scratch) {
        if (a == null) return b;
        if (b == null) return a;
        boolean[] either = scratch.booleans(count);
        for (int i = 0; i < count; i++) either[i] = a[i] || b[i];
        return either;
    }

    public static boolean @Nullable [] take(boolean @Nullable [] nulls, int[] rows, int count, Scratch scratch) {
        if (nulls == null) return null;
        boolean[] taken = scratch.booleans(count);
        for (int i = 0; i < count; i++) taken[i] = nulls[rows[i]];
        return taken;
    }

    public static boolean @Nullable [] ofIds(int[] ids, int count, Scratch scratch) {
        if (Kernels.get().min(ids, 0, count) != Dictionary.NULL_ID) return null;
        boolean[] nulls = scratch.booleans(count);
        for (int i = 0; i < count; i++) nulls[i] = ids[i] == Dictionary.NULL_ID;
        return nulls;
    }
}
