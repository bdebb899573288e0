package io.pdstore.exec.batch;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import java.util.Arrays;

/** A set as a bit per id of the dictionary. It is filled before it is used. */
public final class IdBits implements IdSet {
    /** The largest dictionary for which a bit per id is small enough for the heap. */
    public static final int MAX_IDS = 1 << 26;

    private final int size;
    private final int[] words;

    public IdBits(int size) {
        this.size = size;
        this.words = new int[size / Integer.SIZE + Scratch.SLACK];
    }

    public synchronized void addAll(int[] ids, int count) {
        for (int i = 0; i < count; i++) add(ids[i]);
    }

    private void add(int id) {
        words[id >>> 5] |= 1 << id;
    }

    void add(int from, int to) {
        for (; from < to && from % Integer.SIZE != 0; from++) add(from);
        for (; to > from && to % Integer.SIZE != 0; to--) add(to - 1);
        Arrays.fill(words, from >>> 5, to >>> 5, -1);
    }

    @Override
    public boolean contains(int id) {
        return (words[id >>> 5] >>> id & 1) != 0;
    }

    @Override
    public int next(int id, boolean inSet, int limit) {
        for (; id < limit; id = (id | 31) + 1) {
            int found = (inSet ? words[id >>> 5] : ~words[id >>> 5]) >>> id;
            if (found != 0) return Math.min(limit, id + Integer.numberOfTrailingZeros(found));
        }
        return limit;
    }

    @Override
    public Selection select(int[] ids, int count, Scratch scratch) {
        long[] bits = scratch.longs(Selection.words(count));
        Kernels.get().member(ids, count, words, size, bits);
        return Selection.ofBits(bits, count);
    }
}
