package io.pdstore.codec.vector;

import io.pdstore.codec.kernel.Kernels;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Operations on the NULL flags of vectors, where a missing array means that no row is NULL. */
public final class Nulls {
    private Nulls() {}

    @SuppressWarnings("ShortCircuitBoolean") // Without a branch the loop is vectorised.
    public static boolean @Nullable [] either(
            boolean @Nullable [] a, boolean @Nullable [] b, int count, Scratch scratch) {
        if (a == null) return b;
        if (b == null) return a;
        boolean[] either = scratch.booleans(count);
        for (int i = 0; i < count; i++) either[i] = a[i] | b[i];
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
        long[] bits = scratch.longs(Selection.words(count));
        Kernels.get().between(ids, count, Dictionary.NULL_ID, Dictionary.NULL_ID, bits);
        return at(Selection.ofBits(bits, count), scratch);
    }

    /** Flags for the selected rows. */
    public static boolean @Nullable [] at(Selection rows, Scratch scratch) {
        if (rows.isEmpty()) return null;
        int[] flagged = rows.rows(scratch);
        boolean[] flags = scratch.booleans(rows.total());
        Arrays.fill(flags, 0, rows.total(), false);
        for (int i = 0; i < rows.count(); i++) flags[flagged[i]] = true;
        return flags;
    }
}
