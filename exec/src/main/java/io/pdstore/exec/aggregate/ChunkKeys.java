package io.pdstore.exec.aggregate;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.kernel.VerticalPacking;
import io.pdstore.codec.vector.Elements;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * Keys that span few ids within one batch, however large their dictionaries are: chunk ids, or a narrow range of global
 * ids. Packed together they index a small array directly.
 */
final class ChunkKeys {
    private static final int MAX_BITS = 16;

    private final Vector[] keys;
    private final int[] minimums;
    private final int[] shifts;
    private final int domain;

    private ChunkKeys(Vector[] keys, int[] minimums, int[] shifts, int domain) {
        this.keys = keys;
        this.minimums = minimums;
        this.shifts = shifts;
        this.domain = domain;
    }

    /** Null unless there are keys, all coded, that together span at most {@code maxDomain} values. */
    static @Nullable ChunkKeys of(Vector[] keys, int count, int maxDomain) {
        int[] minimums = new int[keys.length];
        int[] shifts = new int[keys.length + 1];
        long domain = Long.MAX_VALUE;
        for (int i = keys.length - 1; i >= 0; i--) {
            if (!(keys[i] instanceof IdVector key)) return null;
            int span = key.chunkIds();
            if (key.chunkDictionary() == null) {
                minimums[i] = Kernels.get().min(key.elements(), 0, count);
                span = Kernels.get().max(key.elements(), 0, count) - minimums[i] + 1;
            }
            domain = (long) span << shifts[i + 1];
            shifts[i] = shifts[i + 1] + VerticalPacking.width(span - 1);
            if (domain > maxDomain || shifts[i] > MAX_BITS) return null;
        }
        return keys.length == 0 ? null : new ChunkKeys(keys, minimums, shifts, (int) domain);
    }

    int domain() {
        return domain;
    }

    int[] pack(int count, Scratch scratch) {
        int last = keys.length - 1;
        int[] packed = Vectors.plus(((IdVector) keys[last]).elements(), count, -minimums[last], scratch);
        for (int key = 0; key < last; key++) {
            if (shifts[key] == shifts[key + 1]) continue;
            int[] elements = ((IdVector) keys[key]).elements();
            int minimum = minimums[key];
            int shift = shifts[key + 1];
            int[] wider = scratch.ints(count);
            for (int i = 0; i < count; i++) wider[i] = packed[i] | (elements[i] - minimum) << shift;
            packed = wider;
        }
        return packed;
    }

    /** The keys of packed values, which ascend. */
    Vector[] unpack(int[] packed, int count, Scratch scratch) {
        if (keys.length == 1 && count == domain && keys[0] instanceof IdVector key && key.chunkDictionary() != null) {
            return new Vector[] {new IdVector(key.dictionary(), key.chunkDictionary(), count)};
        }
        Vector[] unpacked = new Vector[keys.length];
        for (int key = 0; key < keys.length; key++) {
            int[] field = keys.length == 1
                    ? packed
                    : Vectors.bitField(packed, count, shifts[key + 1], shifts[key] - shifts[key + 1], scratch);
            IdVector original = (IdVector) keys[key];
            int[] elements = Vectors.plus(field, count, minimums[key], scratch);
            unpacked[key] = original.with(Elements.plain(elements, count));
        }
        return unpacked;
    }
}
