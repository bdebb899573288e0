package io.pdstore.exec.batch;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A set as ranges. Its bounds ascend strictly, and each one starts or ends a range, the first starting one. */
public final class IdRanges implements IdSet {
    /** Up to here a SIMD pass per range beats looking each id up. */
    static final int FEW_RANGES = 6;

    private final int size;
    private final int[] bounds;
    private volatile @Nullable IdBits bits;

    private IdRanges(int size, int[] bounds) {
        this.size = size;
        this.bounds = bounds;
    }

    /** The ids from {@code from} up to {@code to} in a dictionary of the given size. */
    public static IdRanges of(int from, int to, int size) {
        return new IdRanges(size, from < to ? new int[] {from, to} : new int[0]);
    }

    /** The ids must ascend, and may repeat. */
    public static IdRanges of(int[] ids, int count, int size) {
        int[] bounds = new int[2 * count];
        int length = 0;
        for (int i = 0; i < count; i++) {
            if (length == 0 || ids[i] > bounds[length - 1]) {
                bounds[length] = ids[i];
                length += 2;
            }
            bounds[length - 1] = ids[i] + 1;
        }
        return new IdRanges(size, Arrays.copyOf(bounds, length));
    }

    public IdRanges and(IdRanges other) {
        return combine(other, 2);
    }

    public IdRanges or(IdRanges other) {
        return combine(other, 1);
    }

    /** All other ids but NULL's. */
    public IdRanges otherValues() {
        IdRanges withNull = or(of(0, 1, size));
        int[] all = withNull.bounds;
        int[] others = Arrays.copyOfRange(all, 1, all[all.length - 1] == size ? all.length - 1 : all.length + 1);
        if (others.length > 0 && all[all.length - 1] != size) others[others.length - 1] = size;
        return new IdRanges(size, others);
    }

    private IdRanges combine(IdRanges other, int neededSets) {
        int[] combined = new int[bounds.length + other.bounds.length];
        int length = 0;
        for (int i = 0, j = 0; i < bounds.length || j < other.bounds.length; ) {
            int id = Math.min(bound(i), other.bound(j));
            if (i < bounds.length && bounds[i] == id) i++;
            if (j < other.bounds.length && other.bounds[j] == id) j++;
            if ((i % 2 + j % 2 >= neededSets) != (length % 2 == 1)) combined[length++] = id;
        }
        return new IdRanges(size, Arrays.copyOf(combined, length));
    }

    private int bound(int index) {
        return index < bounds.length ? bounds[index] : Integer.MAX_VALUE;
    }

    private int boundsUpTo(int id) {
        int found = Arrays.binarySearch(bounds, id);
        return found >= 0 ? found + 1 : ~found;
    }

    @Override
    public boolean contains(int id) {
        return boundsUpTo(id) % 2 == 1;
    }

    @Override
    public int next(int id, boolean inSet, int limit) {
        int passed = boundsUpTo(id);
        return Math.min(limit, (passed % 2 == 1) == inSet ? id : bound(passed));
    }

    @Override
    public Selection select(int[] ids, int count, Scratch scratch) {
        if (bounds.length == 0) return Selection.none(count);
        if (bounds.length > 2 * FEW_RANGES) {
            return size > IdBits.MAX_IDS
                    ? Vectors.where(count, scratch, row -> contains(ids[row]))
                    : bits().select(ids, count, scratch);
        }
        int words = Selection.words(count);
        long[] any = scratch.longs(words);
        Kernels.get().between(ids, count, bounds[0], bounds[1] - 1, any);
        for (int i = 2; i < bounds.length; i += 2) {
            long[] more = scratch.longs(words);
            Kernels.get().between(ids, count, bounds[i], bounds[i + 1] - 1, more);
            for (int w = 0; w < words; w++) any[w] |= more[w];
        }
        return Selection.ofBits(any, count);
    }

    private IdBits bits() {
        IdBits made = bits;
        if (made == null) {
            made = new IdBits(size);
            for (int i = 0; i < bounds.length; i += 2) made.add(bounds[i], bounds[i + 1]);
            bits = made;
        }
        return made;
    }
}
