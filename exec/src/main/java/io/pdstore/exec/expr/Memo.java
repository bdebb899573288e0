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
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.spool.OffHeap;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The results of a function of a large dictionary's entries, off heap, each computed when a row first needs it. A page
 * of the dictionary is computed whole, for a fraction of the cost of its lookups, once enough of it is in demand. A cheap
 * function does not wait for that if the scan promises such demand, or the page has to be decompressed anyway.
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

    /** Lookups cost as much as their whole page at about this many. */
    private static final int DEMAND_TO_BREAK_EVEN = 256;

    /** Rows that do not come straight from a scan are taken to be one of so many batches. */
    private static final double UNKNOWN_BATCHES = 100;

    private static final int PAGE_TAKEN = Integer.MIN_VALUE;

    private final Dictionary dictionary;
    private final BiFunction<FlatVector, Scratch, FlatVector> function;
    private final boolean isCostly;
    private final Account memory;
    private final ByteBuffer states;
    private final int[] demand;
    private volatile @Nullable MemorySegment large;

    // Each is set before its state is first stored, and saves looking for that state until then.
    private volatile boolean anyNull;
    private volatile boolean anyFailed;

    Memo(
            Dictionary dictionary,
            BiFunction<FlatVector, Scratch, FlatVector> function,
            boolean isCostly,
            Account memory) {
        this.dictionary = dictionary;
        this.function = function;
        this.isCostly = isCostly;
        this.memory = memory;
        this.states = memory.allocateZeroed(dictionary.size()).asByteBuffer();
        this.demand = new int[dictionary.size() / Dictionary.PAGE_IDS + 1];
    }

    /** The rows with a given small result; null if the function fails on an entry that may be among them. */
    @Nullable
    Selection select(IdVector rows, int result, Batch batch) {
        Scratch scratch = batch.scratch();
        IdVector found = states(rows, batch);
        return found == null ? null : withState(found, ZERO + result, scratch);
    }

    /** Null as for {@link #select}. */
    @Nullable
    FlatVector values(IdVector rows, Batch batch) {
        Scratch scratch = batch.scratch();
        IdVector found = states(rows, batch);
        if (found == null) return null;
        int count = rows.count();
        long[] values = scratch.longs(count);
        Kernels.get().widen(found.globalIds(scratch), count, -ZERO, 1, values);
        Selection elsewhere = large == null ? Selection.none(count) : withState(found, LARGE, scratch);
        if (!elsewhere.isEmpty()) {
            int[] ids = rows.globalIds(scratch);
            int[] which = elsewhere.rows(scratch);
            MemorySegment longs = large();
            for (int i = 0; i < elsewhere.count(); i++) values[which[i]] = OffHeap.getLong(longs, ids[which[i]]);
        }
        return new LongVector(values, anyNull ? Nulls.at(withState(found, NULL, scratch), scratch) : null, count);
    }

    private static Selection withState(IdVector found, int state, Scratch scratch) {
        return Vectors.where(found, (states, count) -> Vectors.between(states, count, state, state, scratch), scratch);
    }

    /** The rows with each id replaced by its state. */
    private @Nullable IdVector states(IdVector rows, Batch batch) {
        Scratch scratch = batch.scratch();
        double expected = batch instanceof Chunk.Rows stored ? stored.expectedTotal() : rows.count() * UNKNOWN_BATCHES;
        boolean isSparse = expected < (double) demand.length * DEMAND_TO_BREAK_EVEN;
        IdVector found = rows.map(dictionary, (ids, count) -> states(ids, count, isSparse, scratch), scratch);
        VarHandle.acquireFence();
        return !anyFailed || withState(found, FAILED, scratch).isEmpty() ? found : null;
    }

    private int[] states(int[] ids, int count, boolean isSparse, Scratch scratch) {
        int[] found = gather(ids, count, scratch);
        Selection unknown = Vectors.between(found, count, UNKNOWN, UNKNOWN, scratch);
        if (unknown.isEmpty()) return found;
        compute(Elements.select(ids, unknown, scratch), unknown.count(), isSparse, scratch);
        return gather(ids, count, scratch);
    }

    private int[] gather(int[] ids, int count, Scratch scratch) {
        int[] found = scratch.ints(count);
        for (int i = 0; i < count; i++) found[i] = states.get(ids[i]) & 0xFF;
        return found;
    }

    private void compute(int[] ids, int count, boolean isSparse, Scratch scratch) {
        for (int i = 0, end; i < count; i = end) {
            int page = pageOf(ids[i]);
            end = i + 1;
            while (end < count && pageOf(ids[end]) == page) end++;
            if (demand[page] < 0) continue;
            demand[page] += end - i;
            boolean isDue =
                    demand[page] >= DEMAND_TO_BREAK_EVEN || (!isCostly && (!isSparse || dictionary.isCold(ids[i])));
            if (isDue) {
                demand[page] = PAGE_TAKEN;
                computePage(page, scratch);
            }
        }

        int[] missing = scratch.ints(count);
        int left = 0;
        for (int i = 0; i < count; i++) {
            boolean repeats = left > 0 && missing[left - 1] == ids[i];
            if (!repeats && states.get(ids[i]) == UNKNOWN) missing[left++] = ids[i];
        }
        for (int from = 0; from < left; from += Dictionary.PAGE_IDS)
            lookUp(missing, from, Math.min(Dictionary.PAGE_IDS, left - from), scratch);
    }

    /** A few at a time, so that their values stay in the CPU's cache. */
    private void lookUp(int[] missing, int from, int count, Scratch scratch) {
        int mark = scratch.mark();
        int[] ids = Vectors.copy(missing, from, count, scratch);
        byte[] computed = apply(dictionary.values(ids, count, scratch), i -> ids[i], scratch);
        for (int i = 0; i < count; i++) states.put(ids[i], computed == null ? FAILED : computed[i]);
        scratch.release(mark);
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
            if (computed != null) states.put(first, computed, 0, entries.count());
            id += entries.count();
        }
    }

    /** Computes entries and stores their large results. Returns their states, or null if the function failed. */
    private byte @Nullable [] apply(FlatVector entries, IntUnaryOperator idOfEntry, Scratch scratch) {
        LongVector results;
        try {
            results = (LongVector) function.apply(entries, scratch);
        } catch (PdStoreException _) {
            anyFailed = true;
            return null;
        }
        int count = entries.count();
        long[] values = results.values();
        byte[] computed = scratch.bytes(count);
        long outside = 0;
        for (int i = 0; i < count; i++) {
            computed[i] = (byte) (values[i] + ZERO);
            outside |= values[i] | (LARGEST_SMALL - values[i]);
        }
        if (results.nulls() == null && outside >= 0) return computed;
        for (int i = 0; i < count; i++) {
            if (results.isNull(i)) {
                if (!anyNull) anyNull = true;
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
