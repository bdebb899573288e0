package io.pdstore.storage.stage;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.util.function.LongConsumer;
import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.storage.dictionary.DictionaryWriter;
import io.pdstore.storage.work.Memory;
import io.pdstore.storage.work.Pages;
import io.pdstore.storage.work.WorkMemory;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.SplittableRandom;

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
    private static final int FIRST_SLOT_BITS = 6;

    /** Rows whose cache misses are taken together. */
    private static final int GROUP_ROWS = 256;

    /** Up to this many values stay in the cache anyway. */
    private static final int CACHED_VALUES = 4096;

    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** Seeded anew in each process, so that no input can be made to collide. Ids do not depend on it. */
    private static final Hasher64 HASHER =
            Hashing.wyhashFinal4(new SplittableRandom().nextLong());

    private final WorkMemory memory;
    private final Pages entries;
    private MemorySegment table;
    private long slots;
    private int slotBits = FIRST_SLOT_BITS;
    private int size;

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

    int size() {
        return size;
    }

    /** The id of each row, 0 for NULL. */
    int[] intern(BytesVector values, Scratch scratch) {
        int[] ids = scratch.ints(values.count());
        int[] rows = scratch.ints(GROUP_ROWS);
        int[] hashes = scratch.ints(GROUP_ROWS);
        long[] touched = scratch.longs(GROUP_ROWS);
        for (int from = 0; from < values.count(); from += GROUP_ROWS) {
            int count = listPresent(values, from, Math.min(values.count(), from + GROUP_ROWS), rows, ids);
            hash(values, rows, count, hashes);
            if (size > CACHED_VALUES) touch(hashes, count, touched);
            findAll(values, rows, hashes, count, ids);
        }
        return ids;
    }

    private static int listPresent(BytesVector values, int from, int to, int[] rows, int[] ids) {
        boolean[] nulls = values.nulls();
        int count = 0;
        for (int row = from; row < to; row++) {
            ids[row] = Dictionary.NULL_ID;
            rows[count] = row;
            count += nulls != null && nulls[row] ? 0 : 1;
        }
        return count;
    }

    /** No hash is 0, so no slot in use is. */
    private static void hash(BytesVector values, int[] rows, int count, int[] hashes) {
        for (int i = 0; i < count; i++) {
            hashes[i] = (int) HASHER.hashBytesToLong(values.data(), values.starts()[rows[i]], values.length(rows[i])) | 1;
        }
    }

    /** Loads each row's first slot, and then its entry, in loops whose loads do not wait for each other. */
    private void touch(int[] hashes, int count, long[] touched) {
        for (int i = 0; i < count; i++) touched[i] = Memory.getLong(slotAddress(home(hashes[i])));
        for (int i = 0; i < count; i++) {
            long handle = touched[i] & 0xFFFFFFFFL;
            touched[i] = Memory.getLong(entries.address((int) (touched[i] >>> Integer.SIZE) == hashes[i] ? handle : 0));
        }
    }

    private void findAll(BytesVector values, int[] rows, int[] hashes, int count, int[] ids) {
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            ids[row] = find(hashes[i], values.data(), values.starts()[row], values.length(row));
        }
    }

    private int find(int hash, byte[] data, int from, int length) {
        for (long position = home(hash); ; position = next(position)) {
            long slot = Memory.getLong(slotAddress(position));
            if ((int) (slot >>> Integer.SIZE) == hash) {
                long entry = entries.address(slot & 0xFFFFFFFFL);
                if (length(entry) == length && matches(bytes(entry), data, from, length)) return id(entry);
            } else if (slot == 0) {
                return insert(position, hash, data, from, length);
            }
        }
    }

    private static boolean matches(long address, byte[] data, int from, int length) {
        if (length < Long.BYTES) {
            long word = from + Long.BYTES <= data.length ? (long) WORD.get(data, from) : lastWord(data, from);
            return ((word ^ Memory.getLong(address)) & ((1L << length * Byte.SIZE) - 1)) == 0;
        }
        int last = length - Long.BYTES;
        long difference = Memory.getLong(address + last) ^ (long) WORD.get(data, from + last);
        for (int at = 0; at < last && difference == 0; at += Long.BYTES) {
            difference = Memory.getLong(address + at) ^ (long) WORD.get(data, from + at);
        }
        return difference == 0;
    }

    private static long lastWord(byte[] data, int from) {
        return (long) WORD.get(Arrays.copyOfRange(data, from, from + Long.BYTES), 0);
    }

    private int insert(long position, int hash, byte[] data, int from, int length) {
        long handle = entries.allocate(ENTRY_HEADER_BYTES + (long) length);
        if (handle >>> Integer.SIZE != 0) {
            throw new PdStoreException("The distinct values of one column take more than 32 GB in one segment");
        }
        long entry = entries.address(handle);
        Memory.putInt(entry, ++size);
        Memory.putInt(entry + Integer.BYTES, length);
        Memory.putBytes(bytes(entry), data, from, length);
        Memory.putLong(slotAddress(position), (long) hash << Integer.SIZE | handle);
        if (size > 1L << (slotBits - 1)) grow();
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
        return hash >>> (Integer.SIZE - slotBits);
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
