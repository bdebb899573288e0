package io.pdstore.codec.vector;

import io.pdstore.codec.kernel.Kernels;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Rows as ids in a global dictionary. With a chunk dictionary the elements are chunk ids, positions among its first
 * {@code chunkIds} entries; without one they are the global ids themselves.
 *
 * <p>A chunk dictionary may hold entries that no row uses. It is sorted as storage gives it, but no longer once an
 * expression has mapped it to another global dictionary.
 */
public record IdVector(Dictionary dictionary, Elements stored, int @Nullable [] chunkDictionary, int chunkIds)
        implements Vector {
    public IdVector(Dictionary dictionary, Elements globalIds) {
        this(dictionary, globalIds, null, 0);
    }

    public IdVector(Dictionary dictionary, int[] globalIds, int count) {
        this(dictionary, Elements.plain(globalIds, count));
    }

    @Override
    public int count() {
        return stored.count();
    }

    /** One for each row. */
    public int[] elements() {
        return stored.array();
    }

    /** Other rows over the same dictionaries. */
    public IdVector with(Elements elements) {
        return new IdVector(dictionary, elements, chunkDictionary, chunkIds);
    }

    /** The global ids, in the form that the elements have. */
    public Elements global(Scratch scratch) {
        int[] entries = chunkDictionary;
        if (entries == null) return stored;
        return stored.map(
                (values, count) -> {
                    int[] ids = scratch.ints(count);
                    Kernels.get().gather(entries, chunkIds, values, count, ids);
                    return ids;
                },
                scratch);
    }

    public int[] globalIds(Scratch scratch) {
        return global(scratch).array();
    }

    /** Whether work that is done per id is less for the chunk dictionary than for the elements. */
    public boolean hasFewChunkIds() {
        return chunkDictionary != null && chunkIds <= stored.valueCount();
    }

    /** The same rows in another dictionary. */
    public IdVector map(Dictionary target, Elements.Mapping mapping, Scratch scratch) {
        return chunkDictionary != null && hasFewChunkIds()
                ? new IdVector(target, stored, mapping.apply(chunkDictionary, chunkIds), chunkIds)
                : new IdVector(target, global(scratch).map(mapping, scratch));
    }

    @Override
    public FlatVector flatten(Scratch scratch) {
        return dictionary.type().isBytes() || hasFewChunkIds()
                ? flatten(values -> values, scratch)
                : dictionary.values(globalIds(scratch), count(), scratch);
    }

    /** A function of the values, applied once per chunk id, run or exception where there are fewer of those than rows. */
    public FlatVector flatten(UnaryOperator<FlatVector> function, Scratch scratch) {
        int count = count();
        if (chunkDictionary != null && hasFewChunkIds()) {
            return function.apply(dictionary.values(chunkDictionary, chunkIds, scratch))
                    .take(elements(), count, scratch);
        }
        Elements ids = global(scratch);
        if (ids.valueCount() >= count) {
            IdVector dense = dictionary.type().isBytes() ? overRange(ids.array(), scratch) : null;
            return dense != null
                    ? dense.flatten(function, scratch)
                    : function.apply(dictionary.values(ids.array(), count, scratch));
        }
        int[] places =
                ids.map((_, n) -> Selection.all(n).rows(scratch), scratch).array();
        return function.apply(dictionary.values(ids.values(), ids.valueCount(), scratch))
                .take(places, count, scratch);
    }

    /** With their range as a chunk dictionary, if it is no longer than the rows: strings are read far faster in order. */
    private @Nullable IdVector overRange(int[] ids, Scratch scratch) {
        int count = count();
        int min = Kernels.get().min(ids, 0, count);
        long span = (long) Kernels.get().max(ids, 0, count) - min + 1;
        if (count == 0 || span > count) return null;
        int[] range = scratch.ints((int) span);
        for (int i = 0; i < span; i++) range[i] = min + i;
        int[] places = scratch.ints(count);
        for (int i = 0; i < count; i++) places[i] = ids[i] - min;
        return new IdVector(dictionary, Elements.plain(places, count), range, (int) span);
    }

    @Override
    public IdVector take(int[] rows, int count, Scratch scratch) {
        int[] taken = scratch.ints(count);
        Kernels.get().gather(elements(), count(), rows, count, taken);
        return with(Elements.plain(taken, count));
    }
}
