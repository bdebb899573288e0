package io.pdstore.codec.vector;

import io.pdstore.codec.kernel.Kernels;
import org.jspecify.annotations.Nullable;

/**
 * Rows as ids in a global dictionary. With a chunk dictionary the elements are chunk ids, positions among its first
 * {@code chunkIds} entries; without one they are the global ids themselves.
 *
 * <p>A chunk dictionary may hold entries that no row uses. It is sorted as storage gives it, but no longer once an
 * expression has mapped it to another global dictionary.
 */
public record IdVector(Dictionary dictionary, int[] elements, int @Nullable [] chunkDictionary, int chunkIds, int count)
        implements Vector {
    public IdVector(Dictionary dictionary, int[] globalIds, int count) {
        this(dictionary, globalIds, null, 0, count);
    }

    public int[] globalIds(Scratch scratch) {
        if (chunkDictionary == null) return elements;
        int[] ids = scratch.ints(count);
        Kernels.get().gather(chunkDictionary, chunkIds, elements, count, ids);
        return ids;
    }

    /** Gives each of {@code count} ids a new one. */
    public interface Mapping {
        int[] apply(int[] ids, int count);
    }

    /** The same rows in another dictionary. Only the chunk dictionary is mapped, where that is the less work. */
    public IdVector map(Dictionary target, Mapping mapping, Scratch scratch) {
        return chunkDictionary != null && chunkIds <= count
                ? new IdVector(target, elements, mapping.apply(chunkDictionary, chunkIds), chunkIds, count)
                : new IdVector(target, mapping.apply(globalIds(scratch), count), count);
    }

    @Override
    public FlatVector flatten(Scratch scratch) {
        return chunkDictionary != null && chunkIds <= count / 2
                ? dictionary.values(chunkDictionary, chunkIds, scratch).take(elements, count, scratch)
                : dictionary.values(globalIds(scratch), count, scratch);
    }

    @Override
    public IdVector take(int[] rows, int count, Scratch scratch) {
        int[] taken = scratch.ints(count);
        Kernels.get().gather(elements, this.count, rows, count, taken);
        return new IdVector(dictionary, taken, chunkDictionary, chunkIds, count);
    }
}
