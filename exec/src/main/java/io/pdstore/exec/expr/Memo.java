package io.pdstore.exec.expr;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.memory.Account;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.Elements;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Nulls;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.spool.OffHeap;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.VarHandle;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The results of a function of a large dictionary's entries, off heap, each computed when a row first needs it. Once a
 * page of the dictionary is in demand it is computed whole, since an in-order pass costs a fraction of the lookups.
 *
 * <p>Threads share it without locks. Two may compute the same entry, and then store the same result.
 */
final class Memo {
    // A byte per id. Small results, which are most, are kept in it, and others in a long per id.
    private static final int UNKNOWN = 0;
    private static final int NULL = 1;
    private static final int FAILED = 2;
    private static final int LARGE = 3;
    private static final int ZERO = 4;
    private static final int LARGEST_SMALL = 255 - ZERO;

    private static final int DEMAND_FOR_PAGE = 8;
    private static final int DEMAND_FOR_COSTLY_PAGE = 256;
    private static final int PAGE_TAKEN = Integer.MIN_VALUE;

    private final Dictionary dictionary;
    private final BiFunction<FlatVector, Scratch, FlatVector> function;
    private final int demandForPage;
    private final Account memory;
    private final MemorySegment states;
    private final int[] demand;
    private volatile @Nullable MemorySegment large;

    Memo(
            Dictionary dictionary,
            BiFunction<FlatVector, Scratch, FlatVector> function,
            boolean isCostly,
            Account memory) {
        this.dictionary = dictionary;
        this.function = function;
        this.demandForPage = isCostly ? DEMAND_FOR_COSTLY_PAGE : DEMAND_FOR_PAGE;
        this.memory = memory;
        this.states = memory.allocateZeroed(dictionary.size());
        this.demand = new int[dictionary.size() / Dictionary.PAGE_IDS + 1];
    }

    /** The rows with a given small result; null if the function fails on an entry that may be among them. */
    @Nullable
    Selection select(IdVector rows, int result, Scratch scratch) {
        IdVector found = states(rows, scratch);
        return found == null ? null : withState(found, ZERO + result, scratch);
    }

    /** Null as for {@link #select}. */
    @Nullable
    FlatVector values(IdVector rows, Scratch scratch) {
        IdVector found = states(rows, scratch);
        if (found == null) return null;
        int count = rows.count();
        long[] values = scratch.longs(count);
        Kernels.get().widen(found.globalIds(scratch), count, -ZERO, 1, values);
        Selection elsewhere = withState(found, LARGE, scratch);
        if (!elsewhere.isEmpty()) {
            int[] ids = rows.globalIds(scratch);
            int[] which = elsewhere.rows(scratch);
            MemorySegment longs = large();
            for (int i = 0; i < elsewhere.count(); i++) values[which[i]] = OffHeap.getLong(longs, ids[which[i]]);
        }
        return new LongVector(values, Nulls.at(withState(found, NULL, scratch), scratch), count);
    }

    private static Selection withState(IdVector found, int state, Scratch scratch) {
        return Vectors.where(found, (states, count) -> Vectors.between(states, count, state, state, scratch), scratch);
    }

    /** The rows with each id replaced by its state. */
    private @Nullable IdVector states(IdVector rows, Scratch scratch) {
        IdVector found = rows.map(dictionary, (ids, count) -> states(ids, count, scratch), scratch);
        VarHandle.acquireFence();
        return withState(found, FAILED, scratch).isEmpty() ? found : null;
    }

    private int[] states(int[] ids, int count, Scratch scratch) {
        int[] found = OffHeap.gatherBytes(states, ids, count, scratch);
        Selection unknown = Vectors.between(found, count, UNKNOWN, UNKNOWN, scratch);
        if (unknown.isEmpty()) return found;
        compute(Elements.select(ids, unknown, scratch), unknown.count(), scratch);
        return OffHeap.gatherBytes(states, ids, count, scratch);
    }

    private void compute(int[] ids, int count, Scratch scratch) {
        for (int i = 0, end; i < count; i = end) {
            int page = pageOf(ids[i]);
            end = i + 1;
            while (end < count && pageOf(ids[end]) == page) end++;
            if (demand[page] < 0) continue;
            demand[page] += end - i;
            if (demand[page] >= demandForPage) {
                demand[page] = PAGE_TAKEN;
                computePage(page, scratch);
            }
        }

        int[] missing = scratch.ints(count);
        int left = 0;
        for (int i = 0; i < count; i++) {
            boolean repeats = left > 0 && missing[left - 1] == ids[i];
            if (!repeats && states.get(ValueLayout.JAVA_BYTE, ids[i]) == UNKNOWN) missing[left++] = ids[i];
        }
        if (left == 0) return;
        byte[] computed = apply(dictionary.values(missing, left, scratch), i -> missing[i], scratch);
        for (int i = 0; i < left; i++)
            states.set(ValueLayout.JAVA_BYTE, missing[i], computed == null ? FAILED : computed[i]);
    }

    private static int pageOf(int id) {
        return Math.max(0, id - 1) / Dictionary.PAGE_IDS;
    }

    private void computePage(int page, Scratch scratch) {
        int mark = scratch.mark();
        int end = (int) Math.min(dictionary.size(), 1 + (page + 1L) * Dictionary.PAGE_IDS);
        for (int id = 1 + page * Dictionary.PAGE_IDS; id < end; scratch.release(mark)) {
            int first = id;
            FlatVector entries = dictionary.range(first, end, scratch);
            byte[] computed = apply(entries, i -> first + i, scratch);
            if (computed != null)
                MemorySegment.copy(computed, 0, states, ValueLayout.JAVA_BYTE, first, entries.count());
            id += entries.count();
        }
    }

    /** Computes entries and stores their large results. Returns their states, or null if the function failed. */
    private byte @Nullable [] apply(FlatVector entries, IntUnaryOperator idOfEntry, Scratch scratch) {
        LongVector results;
        try {
            results = (LongVector) function.apply(entries, scratch);
        } catch (PdStoreException _) {
            return null;
        }
        int count = entries.count();
        long[] values = results.values();
        byte[] computed = scratch.bytes(count);
        for (int i = 0; i < count; i++) computed[i] = (byte) (values[i] + ZERO);
        if (results.nulls() == null
                && Vectors.between(values, count, 0, LARGEST_SMALL, scratch).isAll()) return computed;
        for (int i = 0; i < count; i++) {
            if (results.isNull(i)) {
                computed[i] = NULL;
            } else if (values[i] < 0 || values[i] > LARGEST_SMALL) {
                computed[i] = LARGE;
                OffHeap.setLong(large(), idOfEntry.applyAsInt(i), values[i]);
            }
        }
        VarHandle.releaseFence();
        return computed;
    }

    private MemorySegment large() {
        MemorySegment made = large;
        return made != null ? made : allocateLarge();
    }

    private synchronized MemorySegment allocateLarge() {
        MemorySegment made = large;
        if (made == null) made = memory.allocate((long) dictionary.size() * Long.BYTES);
        large = made;
        return made;
    }
}
