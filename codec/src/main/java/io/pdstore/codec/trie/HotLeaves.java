package io.pdstore.codec.trie;

import io.pdstore.codec.block.LittleEndian;
import io.pdstore.codec.memory.Account;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Scratch;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The second layer of a trie: leaves in use, spelled out off heap so that a value is one copy away. Nothing is evicted
 * here. Past its share of the budget the account supplies file-backed memory, and the operating system evicts from that.
 * Reads take no lock.
 *
 * <pre>
 * | where each value starts, and the last one ends (4 each), counted from the first | the values |
 * </pre>
 */
final class HotLeaves {
    private static final long LARGEST_SLAB = 4 << 20;

    private final Account account;
    private final AtomicReferenceArray<@Nullable MemorySegment> leaves;
    private long unallocatedBytes;
    private long slabBytes;
    private MemorySegment slab = MemorySegment.NULL;

    HotLeaves(TrieIndex index, Account account) {
        this.account = account;
        this.leaves = new AtomicReferenceArray<>(index.leaves());
        this.unallocatedBytes = index.plainBytes() + ((long) index.size() + 2L * index.leaves()) * Integer.BYTES;
    }

    @Nullable
    MemorySegment find(int leaf) {
        return leaves.get(leaf);
    }

    synchronized MemorySegment keep(int leaf, BytesVector values) {
        MemorySegment kept = leaves.get(leaf);
        if (kept != null) return kept;
        int count = values.count();
        int plainBytes = values.ends()[count - 1];
        kept = allocate(valuesOffset(count) + ((plainBytes + 3) & -4));
        kept.set(LittleEndian.INT, 0, 0);
        MemorySegment.copy(values.ends(), 0, kept, LittleEndian.INT, Integer.BYTES, count);
        MemorySegment.copy(values.data(), 0, kept, ValueLayout.JAVA_BYTE, valuesOffset(count), plainBytes);
        leaves.set(leaf, kept);
        return kept;
    }

    /** A leaf was decompressed and is not kept. */
    void missed(BytesVector values) {
        account.countMiss(values.ends()[values.count() - 1]);
    }

    static long valuesOffset(int count) {
        return (count + 1L) * Integer.BYTES;
    }

    static int start(MemorySegment leaf, int index) {
        return leaf.get(LittleEndian.INT, (long) index * Integer.BYTES);
    }

    /** Copies out the values {@code from..to} of a leaf that holds {@code count}. */
    static BytesVector slice(MemorySegment leaf, int count, int from, int to, Scratch scratch) {
        int[] starts = scratch.ints(to - from);
        int[] ends = scratch.ints(to - from);
        MemorySegment.copy(leaf, LittleEndian.INT, (long) from * Integer.BYTES, starts, 0, to - from + 1);
        int first = starts[0];
        if (first != 0) {
            for (int i = 0; i <= to - from; i++) starts[i] -= first;
        }
        System.arraycopy(starts, 1, ends, 0, to - from);
        byte[] data = scratch.bytes(starts[to - from]);
        MemorySegment.copy(leaf, ValueLayout.JAVA_BYTE, valuesOffset(count) + first, data, 0, starts[to - from]);
        return new BytesVector(data, starts, ends, null, to - from);
    }

    /** Slabs double in size, so that looking up ten values does not claim megabytes. */
    private MemorySegment allocate(long bytes) {
        if (slab.byteSize() < bytes) {
            slabBytes = Math.max(bytes, Math.min(unallocatedBytes, Math.min(2 * slabBytes, LARGEST_SLAB)));
            slab = account.allocate(slabBytes);
        }
        MemorySegment memory = slab.asSlice(0, bytes);
        slab = slab.asSlice(bytes);
        unallocatedBytes -= bytes;
        return memory;
    }
}
