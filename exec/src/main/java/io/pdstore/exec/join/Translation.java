package io.pdstore.exec.join;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LinearDictionary;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.ValueOrder;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.schedule.PerSlot;
import io.pdstore.exec.spool.OffHeap;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** Rewrites the right side's values of one key as ids in the left side's dictionary. */
final class Translation {
    /** The id of a value that the left side does not have. */
    static final int ABSENT = -1;

    /** Searching a dictionary for a value takes about as long as merging this many. */
    private static final int SEARCH_COST = 50;

    private static final int FEW_SEARCHES = 1 << 14;
    private static final int IDS_PER_PART = 16 * Dictionary.PAGE_IDS;

    interface Ids {
        int[] of(Vector values, Scratch scratch);
    }

    private Translation() {}

    /** Null where comparing the values themselves is quicker. */
    static @Nullable Ids of(Shape right, Shape left, long rightRows, Job job) {
        Dictionary source = right.dictionary();
        Dictionary target = left.dictionary();
        if (target == null) return null;
        if (left.sharesDictionary(right)) return (values, scratch) -> ((IdVector) values).globalIds(scratch);
        if (target instanceof LinearDictionary linear && !left.type().isDouble()) {
            return (values, scratch) -> computed((LongVector) values.flatten(scratch), linear, scratch);
        }
        if (source != null && rightRows * SEARCH_COST > (long) source.size() + target.size()) {
            MemorySegment map = merge(source, target, job);
            return (values, scratch) ->
                    OffHeap.gatherInts(map, ((IdVector) values).globalIds(scratch), values.count(), scratch);
        }
        return source == null && rightRows > FEW_SEARCHES
                ? null
                : (values, scratch) -> searched(values.flatten(scratch), target, scratch);
    }

    private static int[] computed(LongVector vector, LinearDictionary target, Scratch scratch) {
        long[] values = vector.values();
        long base = target.base();
        long step = target.step();
        long last = target.unscaled(target.size() - 1);
        int[] ids = scratch.ints(vector.count());
        for (int i = 0; i < vector.count(); i++) {
            long steps = step == 1 ? values[i] - base : Long.divideUnsigned(values[i] - base, step);
            boolean isPresent =
                    target.size() > 1 && values[i] >= base && values[i] <= last && base + steps * step == values[i];
            ids[i] = vector.isNull(i) ? Dictionary.NULL_ID : isPresent ? (int) steps + 1 : ABSENT;
        }
        return ids;
    }

    private static int[] searched(FlatVector values, Dictionary target, Scratch scratch) {
        int[] ids = scratch.ints(values.count());
        for (int i = 0; i < values.count(); i++)
            ids[i] = values.isNull(i) ? Dictionary.NULL_ID : Math.max(ABSENT, target.search(values, i));
        return ids;
    }

    /** Walks both sorted dictionaries once, in parallel over ranges of the first. */
    private static MemorySegment merge(Dictionary source, Dictionary target, Job job) {
        MemorySegment map = job.memory().allocate((long) source.size() * Integer.BYTES);
        OffHeap.setInt(map, Dictionary.NULL_ID, Dictionary.NULL_ID);
        PerSlot<Scratch> targetScratches = new PerSlot<>(job, Scratch::new);
        job.forEach(Math.ceilDiv(source.size() - 1, IDS_PER_PART), (part, slot) -> {
            int from = 1 + part * IDS_PER_PART;
            int to = (int) Math.min(source.size(), (long) from + IDS_PER_PART);
            Cursor cursor =
                    new Cursor(target, source.values(new int[] {from}, 1, slot.scratch()), targetScratches.get(slot));
            for (int mark = slot.scratch().mark(); from < to; slot.scratch().release(mark)) {
                FlatVector values = source.range(from, to, slot.scratch());
                int[] ids = slot.scratch().ints(values.count());
                for (int i = 0; i < values.count(); i++) ids[i] = cursor.advanceTo(values, i);
                OffHeap.write(ids, values.count(), map, from);
                from += values.count();
            }
        });
        return map;
    }

    /** Reads a dictionary forwards. */
    private static final class Cursor {
        private final Dictionary dictionary;
        private final Type type;
        private final Scratch scratch;
        private FlatVector page;
        private int firstId;
        private int at;

        Cursor(Dictionary dictionary, FlatVector start, Scratch scratch) {
            int found = dictionary.search(start, 0);
            this.dictionary = dictionary;
            this.type = dictionary.type();
            this.scratch = scratch;
            this.page = start.take(new int[0], 0, Scratch.UNPOOLED);
            this.firstId = found < 0 ? ~found : found;
        }

        /** The id of a value, which must be above the one before. */
        int advanceTo(FlatVector values, int row) {
            for (; at < page.count() || turnPage(); at++) {
                int order = ValueOrder.compare(type, page, at, values, row);
                if (order == 0) return firstId + at++;
                if (order > 0) break;
            }
            return ABSENT;
        }

        private boolean turnPage() {
            if (firstId + page.count() == dictionary.size()) return false;
            firstId += page.count();
            at = 0;
            scratch.release(0);
            page = dictionary.range(firstId, dictionary.size(), scratch);
            return true;
        }
    }
}
