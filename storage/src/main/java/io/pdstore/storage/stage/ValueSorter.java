package io.pdstore.storage.stage;

import io.pdstore.storage.work.IntSort;
import io.pdstore.storage.work.Memory;
import io.pdstore.storage.work.WorkMemory;
import io.pdstore.storage.work.Workers;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Sorts the values of an {@link Interner} by radix, most significant bits first. Each item carries the next seven bytes
 * of its value as a key, so a value is visited only once for each seven bytes that it shares with another.
 *
 * <pre>
 * item   key i64 | the entry's address i64
 * key    7 bytes, padded with zeros | how many bytes are left, at most 8; with the sign bit flipped
 * </pre>
 */
final class ValueSorter {
    private static final int ITEM_BYTES = 16;
    private static final int KEY_BYTES = 7;
    private static final int INSERTION_ITEMS = 20;
    private static final int MAX_DIGIT_BITS = 12;
    private static final int MIN_SHARED_ITEMS = 1024;
    private static final int TOUCHED_ITEMS = 512;

    /** Items that agree on {@code depth} bytes. If {@code keyed}, their keys are the bytes from there on. */
    private record Range(int from, int to, int depth, boolean keyed) {}

    private final WorkMemory memory;
    private final int count;
    private final MemorySegment itemMemory;
    private final long items;
    private long spare;

    ValueSorter(Interner values, WorkMemory memory) {
        this.memory = memory;
        this.count = values.size();
        this.itemMemory = memory.allocate((long) count * ITEM_BYTES);
        this.items = itemMemory.address();
        values.forEachEntry(entry -> Memory.putLong(item(Interner.id(entry) - 1) + Long.BYTES, entry));
    }

    /** Splits on one thread until the ranges are small enough to share out. */
    void sort(Workers workers) {
        MemorySegment spareMemory = memory.allocate(itemMemory.byteSize());
        spare = spareMemory.address();
        List<Range> shares = new ArrayList<>();
        sort(new Range(0, count, 0, false), count / (4 * workers.threads()), shares);
        workers.forEach(shares.size(), (i, _) -> sort(shares.get(i), 0, List.of()));
        memory.free(spareMemory);
    }

    private void sort(Range whole, int shareItems, List<Range> shares) {
        int[] ends = new int[(2 << Math.min(MAX_DIGIT_BITS, IntSort.width(whole.to - whole.from))) + 1];
        ArrayDeque<Range> open = new ArrayDeque<>();
        int touched = whole.from;
        for (Range range = whole; range != null; range = open.poll()) {
            int size = range.to - range.from;
            if (size >= MIN_SHARED_ITEMS && size <= shareItems) {
                shares.add(range);
                continue;
            }
            if (size <= TOUCHED_ITEMS && range.to > touched) {
                int from = Math.max(touched, range.from);
                touched = Math.min(whole.to, from + TOUCHED_ITEMS);
                ends[0] = touch(from, touched);
            }
            if (!range.keyed) loadKeys(range);
            if (size <= INSERTION_ITEMS) sortByInsertion(range, open);
            else sortByDigit(range, ends, open);
        }
    }

    /**
     * Brings values into the cache together, which the loops over a few of them would wait for one by one. The result
     * means nothing, but must be stored, or the JIT would drop the loads.
     */
    int touch(int from, int to) {
        int sum = 0;
        for (int i = from; i < to; i++) sum += Interner.length(entry(i));
        for (int i = from; i < to; i++) sum += Interner.touchBytes(entry(i));
        return sum;
    }

    private void loadKeys(Range range) {
        for (int i = range.from; i < range.to; i++) {
            long entry = entry(i);
            int left = Interner.length(entry) - range.depth;
            long word = Memory.getLong(Interner.bytes(entry) + range.depth);
            long bytes = word & ((1L << (Math.min(left, KEY_BYTES) * Byte.SIZE)) - 1);
            Memory.putLong(item(i), (Long.reverseBytes(bytes) | Math.min(left, KEY_BYTES + 1)) ^ Long.MIN_VALUE);
        }
    }

    private void sortByInsertion(Range range, ArrayDeque<Range> open) {
        for (int i = range.from + 1; i < range.to; i++) {
            long key = key(i);
            long entry = entry(i);
            int at = i;
            for (; at > range.from && key(at - 1) > key; at--) put(item(at), key(at - 1), entry(at - 1));
            put(item(at), key, entry);
        }
        for (int from = range.from, to; from < range.to; from = to) {
            to = from + 1;
            while (to < range.to && key(to) == key(from)) to++;
            if (to - from > 1) open.push(new Range(from, to, range.depth + KEY_BYTES, false));
        }
    }

    /** Distributes by the highest bits in which the keys differ. Values are distinct, so equal keys have more bytes. */
    private void sortByDigit(Range range, int[] ends, ArrayDeque<Range> open) {
        long differing = differingBits(range);
        if (differing == 0) {
            open.push(new Range(range.from, range.to, range.depth + KEY_BYTES, false));
            return;
        }
        int bits = Math.min(MAX_DIGIT_BITS, IntSort.width(range.to - range.from) + 1);
        int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(differing) - bits);
        int mask = (1 << bits) - 1;
        distribute(range, shift, mask, ends);
        for (int digit = mask; digit >= 0; digit--) {
            int from = digit == 0 ? range.from : ends[digit - 1];
            if (ends[digit] - from > 1) open.push(new Range(from, ends[digit], range.depth, true));
        }
    }

    private long differingBits(Range range) {
        long first = key(range.from);
        long differing = 0;
        for (int i = range.from; i < range.to; i++) differing |= key(i) ^ first;
        return differing;
    }

    private void distribute(Range range, int shift, int mask, int[] ends) {
        Arrays.fill(ends, 0, mask + 2, 0);
        for (int i = range.from; i < range.to; i++) ends[digit(key(i), shift, mask) + 1]++;
        ends[0] = range.from;
        for (int digit = 0; digit < mask; digit++) ends[digit + 1] += ends[digit];
        for (int i = range.from; i < range.to; i++) {
            long key = key(i);
            put(spare + (long) ends[digit(key, shift, mask)]++ * ITEM_BYTES, key, entry(i));
        }
        Memory.copy(
                spare + (long) range.from * ITEM_BYTES, item(range.from), (long) (range.to - range.from) * ITEM_BYTES);
    }

    private static int digit(long key, int shift, int mask) {
        return (int) ((key ^ Long.MIN_VALUE) >>> shift) & mask;
    }

    private static void put(long item, long key, long entry) {
        Memory.putLong(item, key);
        Memory.putLong(item + Long.BYTES, entry);
    }

    private long item(int position) {
        return items + (long) position * ITEM_BYTES;
    }

    private long key(int position) {
        return Memory.getLong(item(position));
    }

    long entry(int position) {
        return Memory.getLong(item(position) + Long.BYTES);
    }

    void free() {
        memory.free(itemMemory);
    }
}
