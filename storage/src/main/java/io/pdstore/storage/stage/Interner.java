package io.pdstore.storage.stage;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.storage.dictionary.DictionaryWriter;
import io.pdstore.storage.work.Memory;
import io.pdstore.storage.work.Pages;
import io.pdstore.storage.work.WorkMemory;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Numbers byte strings from 1 in order of first sight, in an open-addressing hash table off heap. For one thread.
 *
 * <pre>
 * slot   hash (32 bits) | the entry's handle in the pages (32 bits); 0 if free
 * entry  id i32 | length i32 | the bytes
 * </pre>
 */
final class Interner {
    private static final int ENTRY_HEADER_BYTES = 8;
    private static final int FIRST_SLOT_BITS = 7;
    private static final int SPARSE_SLOT_BITS = 15;

    /** Rows whose cache misses are taken together. */
    private static final int GROUP_ROWS = 256;

    /** Up to this many values stay in the cache anyway. */
    private static final int CACHED_VALUES = 1024;

    private static final int FEW_VALUES = 256;
    private static final int MANY_ROWS = 100_000;

    private final WorkMemory memory;
    private final Pages entries;
    private MemorySegment table;
    private long slots;
    private int slotBits = FIRST_SLOT_BITS;
    private int size;
    private int maxLength;
    private long rowCount;
    private @Nullable ShortValues latest;

    Interner(WorkMemory memory) {
        this.memory = memory;
        this.entries = new Pages(memory);
        this.table = newTable();
        this.slots = table.address();
    }

    static int id(long entry) {
        return Memory.getInt(entry);
    }

    static int length(long entry) {
        return Memory.getInt(entry + Integer.BYTES);
    }

    static long bytes(long entry) {
        return entry + ENTRY_HEADER_BYTES;
    }

    /** Loads from the middle and the end of a value. */
    static int touchBytes(long entry) {
        int length = length(entry);
        return Memory.getInt(entry + Integer.BYTES + length) + Memory.getInt(entry + (length >> 1));
    }

    int size() {
        return size;
    }

    /** The id of each row, 0 for NULL. */
    int[] intern(BytesVector values, Scratch scratch) {
        byte[] data = Words.padded(values, scratch);
        int[] ids = scratch.ints(values.count());
        rowCount += values.count();
        if (hasFewShortValues()) {
            internFew(data, values, ids);
            return ids;
        }
        int[] rows = scratch.ints(GROUP_ROWS);
        int[] hashes = scratch.ints(GROUP_ROWS);
        long[] found = scratch.longs(GROUP_ROWS);
        for (int from = 0; from < values.count(); from += GROUP_ROWS) {
            int count = listPresent(values, from, Math.min(values.count(), from + GROUP_ROWS), rows, ids);
            hash(data, values.starts(), values.ends(), rows, count, hashes);
            if (size > CACHED_VALUES) touch(hashes, count, found, values.length(rows[0]) > Words.STRIDE);
            findAll(data, values.starts(), values.ends(), rows, hashes, count, ids);
        }
        return ids;
    }

    /** Known only after many rows, so that a wide table of few rows never pays for the slots. */
    private boolean hasFewShortValues() {
        return rowCount > MANY_ROWS && size <= FEW_VALUES && maxLength <= Words.STRIDE;
    }

    private void internFew(byte[] data, BytesVector values, int[] ids) {
        if (latest == null) latest = new ShortValues();
        ShortValues known = latest;
        int[] starts = values.starts();
        int[] ends = values.ends();
        for (int row = 0; row < values.count(); row++) {
            int from = starts[row];
            int length = ends[row] - from;
            int id = values.isNull(row) ? Dictionary.NULL_ID : known.get(data, from, length);
            if (id == ShortValues.UNKNOWN && !values.isNull(row)) id = learn(known, data, from, length);
            ids[row] = id;
        }
    }

    private int learn(ShortValues known, byte[] data, int from, int length) {
        int id = find(Words.hash(data, from, from + length) | 1, data, from, length);
        known.put(data, from, length, id);
        return id;
    }

    private static int listPresent(BytesVector values, int from, int to, int[] rows, int[] ids) {
        boolean[] nulls = values.nulls();
        Arrays.fill(ids, from, to, Dictionary.NULL_ID);
        if (nulls == null) {
            for (int row = from; row < to; row++) rows[row - from] = row;
            return to - from;
        }
        int count = 0;
        for (int row = from; row < to; row++) {
            rows[count] = row;
            count += nulls[row] ? 0 : 1;
        }
        return count;
    }

    /** No hash is 0, so no slot in use is. */
    private static void hash(byte[] data, int[] starts, int[] ends, int[] rows, int count, int[] hashes) {
        for (int i = 0; i < count; i++) hashes[i] = Words.hash(data, starts[rows[i]], ends[rows[i]]) | 1;
    }

    /** Brings each row's slot and entry into the cache, in loops whose loads do not wait for each other. */
    private void touch(int[] hashes, int count, long[] found, boolean longValues) {
        long sum = 0;
        for (int i = 0; i < count; i++) sum += Memory.getLong(slotAddress(home(hashes[i])));
        for (int i = 0; i < count; i++) found[i] = entries.address(likelyHandle(hashes[i]));
        for (int i = 0; i < count; i++) sum += Memory.getLong(found[i]);
        for (int i = 0; longValues && i < count; i++) sum += touchBytes(found[i]);
        // The JIT would drop loads whose values go nowhere.
        found[0] = sum;
    }

    /** Of the entry with this hash in its home slot or the next, else of the first entry; without a branch. */
    private long likelyHandle(int hash) {
        long home = home(hash);
        long first = Memory.getLong(slotAddress(home));
        long second = Memory.getLong(slotAddress(next(home)));
        long firstMatches = maskIfSame(first, hash);
        return ((first & firstMatches) | (second & maskIfSame(second, hash) & ~firstMatches)) & 0xFFFFFFFFL;
    }

    private static long maskIfSame(long slot, int hash) {
        return (((slot >>> Integer.SIZE) ^ (hash & 0xFFFFFFFFL)) - 1) >> 63;
    }

    private void findAll(byte[] data, int[] starts, int[] ends, int[] rows, int[] hashes, int count, int[] ids) {
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            ids[row] = find(hashes[i], data, starts[row], ends[row] - starts[row]);
        }
    }

    private int find(int hash, byte[] data, int from, int length) {
        for (long position = home(hash); ; position = next(position)) {
            long slot = Memory.getLong(slotAddress(position));
            if ((int) (slot >>> Integer.SIZE) == hash) {
                long entry = entries.address(slot & 0xFFFFFFFFL);
                if (length(entry) == length && Words.equal(bytes(entry), data, from, length)) return id(entry);
            } else if (slot == 0) {
                return insert(position, hash, data, from, length);
            }
        }
    }

    private int insert(long position, int hash, byte[] data, int from, int length) {
        long handle = entries.allocate(ENTRY_HEADER_BYTES + (long) length);
        if (handle >>> Integer.SIZE != 0) {
            throw new PdStoreException("The distinct values of one column take more than 32 GB in one segment");
        }
        long entry = entries.address(handle);
        maxLength = Math.max(maxLength, length);
        Memory.putInt(entry, ++size);
        Memory.putInt(entry + Integer.BYTES, length);
        Words.copyIn(data, from, length, bytes(entry));
        Memory.putLong(slotAddress(position), (long) hash << Integer.SIZE | handle);
        // A probe that goes on is a mispredicted branch, so tables stay sparse while that costs little memory.
        if (size > 1L << (slotBits - (slotBits < SPARSE_SLOT_BITS ? 3 : 1))) grow();
        return size;
    }

    /** A slot's home is the top of its hash, so this reads and writes both tables nearly in order. */
    private void grow() {
        DictionaryWriter.checkSize(size);
        MemorySegment old = table;
        slotBits++;
        table = newTable();
        slots = table.address();
        for (long at = old.address(), end = at + old.byteSize(); at < end; at += Long.BYTES) {
            long slot = Memory.getLong(at);
            if (slot == 0) continue;
            long position = home((int) (slot >>> Integer.SIZE));
            while (Memory.getLong(slotAddress(position)) != 0) position = next(position);
            Memory.putLong(slotAddress(position), slot);
        }
        memory.free(old);
    }

    private MemorySegment newTable() {
        return memory.allocate((long) Long.BYTES << slotBits).fill((byte) 0);
    }

    private long home(int hash) {
        return Integer.toUnsignedLong(hash) >>> (Integer.SIZE - slotBits);
    }

    private long next(long position) {
        return (position + 1) & ((1L << slotBits) - 1);
    }

    private long slotAddress(long position) {
        return slots + position * Long.BYTES;
    }

    /** Gives the address of each entry, in the order in which they lie. */
    void forEachEntry(LongConsumer action) {
        for (MemorySegment page : entries.used()) {
            for (long entry = page.address(), end = entry + page.byteSize(); entry < end; ) {
                action.accept(entry);
                entry += Pages.padded(ENTRY_HEADER_BYTES + (long) length(entry));
            }
        }
    }

    /** Nothing can be interned afterwards. */
    void freeTable() {
        memory.free(table);
    }

    void freeValues() {
        entries.free();
    }
}
