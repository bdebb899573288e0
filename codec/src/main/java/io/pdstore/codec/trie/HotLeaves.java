package io.pdstore.codec.trie;

import io.pdstore.codec.memory.Account;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Scratch;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The second layer of a trie: leaves in use, spelled out off heap so that a value is one copy away. Nothing is evicted
 * here. Past its share of the budget the account supplies file-backed memory, and the operating system evicts from that.
 * Reads take no lock, and go through buffers, which are quicker than segments in a young JVM.
 *
 * <pre>
 * | where each value starts, and the last one ends (4 each), counted from the first | the values |
 * </pre>
 */
final class HotLeaves {
    private static final long LARGEST_SLAB = 4 << 20;

    private final Account account;
    private final AtomicReferenceArray<@Nullable ByteBuffer> leaves;
    private long unallocatedBytes;
    private long slabBytes;
    private MemorySegment slab = MemorySegment.NULL;

    HotLeaves(TrieIndex index, Account account) {
        this.account = account;
        this.leaves = new AtomicReferenceArray<>(index.leaves());
        this.unallocatedBytes = index.plainBytes() + ((long) index.size() + 2L * index.leaves()) * Integer.BYTES;
    }

    @Nullable
    ByteBuffer find(int leaf) {
        return leaves.get(leaf);
    }

    synchronized ByteBuffer keep(int leaf, BytesVector values) {
        ByteBuffer kept = leaves.get(leaf);
        if (kept != null) return kept;
        int count = values.count();
        int plainBytes = values.ends()[count - 1];
        kept = allocate((valuesOffset(count) + (long) plainBytes + 3) & -4)
                .asByteBuffer()
                .order(ByteOrder.nativeOrder());
        kept.asIntBuffer().put(0).put(values.ends(), 0, count);
        kept.put(valuesOffset(count), values.data(), 0, plainBytes);
        leaves.set(leaf, kept);
        return kept;
    }

    /** A leaf was decompressed and is not kept. */
    void missed(BytesVector values) {
        account.countMiss(values.ends()[values.count() - 1]);
    }

    static int valuesOffset(int count) {
        return (count + 1) * Integer.BYTES;
    }

    static int start(ByteBuffer leaf, int index) {
        return leaf.getInt(index * Integer.BYTES);
    }

    /** Copies out the values {@code from..to} of a leaf that holds {@code count}. */
    static BytesVector slice(ByteBuffer leaf, int count, int from, int to, Scratch scratch) {
        int[] starts = scratch.ints(to - from);
        int[] ends = scratch.ints(to - from);
        leaf.asIntBuffer().get(from, starts, 0, to - from + 1);
        int first = starts[0];
        if (first != 0) {
            for (int i = 0; i <= to - from; i++) starts[i] -= first;
        }
        System.arraycopy(starts, 1, ends, 0, to - from);
        byte[] data = scratch.bytes(starts[to - from]);
        leaf.get(valuesOffset(count) + first, data, 0, starts[to - from]);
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
