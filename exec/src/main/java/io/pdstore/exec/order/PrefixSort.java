package io.pdstore.exec.order;

import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import java.util.Arrays;
import java.util.List;

/** Sorts rows by the prefixes of their first key, then each range that ties by more of that key, or by the next. */
final class PrefixSort {
    /** The depth at which rows are sorted by a key's prefixes; from 0 on they are sorted by its bytes from there. */
    private static final int BY_PREFIX = -2;

    /** The depth at which NULLs are told from the extreme values that share their prefix. */
    private static final int BY_NULLS = -1;

    private final List<RowOrder.Key> keys;
    private final Vector[] vectors;
    private final int[] rows;
    private final int count;
    private final int limit;
    private final Scratch scratch;
    private final long[] current;
    private final long[][] prefixes;
    private final RadixSort radix;

    /** Ranges still to sort, as from, to, key and depth. Long shared prefixes would overflow the call stack. */
    private int[] pending = new int[64];

    private int pendingSize;

    PrefixSort(List<RowOrder.Key> keys, Vector[] vectors, int[] rows, int count, int limit, Scratch scratch) {
        this.keys = keys;
        this.vectors = vectors;
        this.rows = rows;
        this.count = count;
        this.limit = Math.min(limit, count);
        this.scratch = scratch;
        this.current = scratch.longs(count);
        this.prefixes = new long[keys.size()][];
        this.radix = new RadixSort(current, rows, count, limit, scratch);
    }

    void run() {
        push(0, count, 0, BY_PREFIX);
        while (pendingSize > 0) {
            pendingSize -= 4;
            sort(pending[pendingSize], pending[pendingSize + 1], pending[pendingSize + 2], pending[pendingSize + 3]);
        }
    }

    private void sort(int from, int to, int keyIndex, int depth) {
        RowOrder.Key key = keys.get(keyIndex);
        Vector vector = vectors[keyIndex];
        if (depth == BY_PREFIX) {
            if (prefixes[keyIndex] == null) prefixes[keyIndex] = key.prefixes(vector, scratch);
            long[] ofRow = prefixes[keyIndex];
            for (int i = from; i < to; i++) current[i] = ofRow[rows[i]];
        } else if (depth == BY_NULLS) {
            for (int i = from; i < to; i++) current[i] = ((FlatVector) vector).isNull(rows[i]) ? key.nullPrefix() : 0;
        } else {
            long flip = key.descending() ? -1 : 0;
            for (int i = from; i < to; i++) current[i] = key.bytesFrom(depth, (BytesVector) vector, rows[i]) ^ flip;
        }
        radix.sort(from, to);
        if (keyIndex == keys.size() - 1 && vector instanceof IdVector) return;
        for (int start = from, end; start < Math.min(to, limit); start = end) {
            long tied = current[start];
            end = start + 1;
            while (end < to && current[end] == tied) end++;
            if (end - start > 1) breakTie(start, end, keyIndex, depth, tied);
        }
    }

    private void breakTie(int from, int to, int keyIndex, int depth, long tied) {
        RowOrder.Key key = keys.get(keyIndex);
        Vector vector = vectors[keyIndex];
        boolean settled = switch (depth) {
            case BY_PREFIX -> key.settles(tied, vector);
            case BY_NULLS -> tied != 0 || vector instanceof LongVector;
            default -> key.endsWithin(tied);
        };
        if (settled) {
            if (keyIndex + 1 < keys.size()) push(from, to, keyIndex + 1, BY_PREFIX);
        } else if (depth == BY_PREFIX) {
            boolean isExtreme = tied == Long.MIN_VALUE || tied == Long.MAX_VALUE;
            push(from, to, keyIndex, isExtreme ? BY_NULLS : RowOrder.PREFIX_BYTES);
        } else {
            push(from, to, keyIndex, depth == BY_NULLS ? 0 : depth + RowOrder.PREFIX_BYTES);
        }
    }

    private void push(int from, int to, int keyIndex, int depth) {
        if (pendingSize == pending.length) pending = Arrays.copyOf(pending, 2 * pendingSize);
        pending[pendingSize++] = from;
        pending[pendingSize++] = to;
        pending[pendingSize++] = keyIndex;
        pending[pendingSize++] = depth;
    }
}
