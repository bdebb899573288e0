package io.pdstore.codec.trie;

import io.pdstore.codec.memory.Account;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Nulls;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** A dictionary of byte strings, read in place. Valid until its memory or its account is closed. Thread-safe. */
public final class Trie implements Dictionary {
    private static final int PREFETCHED_VALUES = 64;

    private final Type type;
    private final TrieIndex index;
    private final HotLeaves hot;

    /** Which leaves a pass has read. Races are harmless: they only delay keeping one. */
    private final boolean[] passed;

    /** @param origin what to call the bytes if they turn out to be damaged */
    public Trie(Type type, MemorySegment memory, String origin, Account hotLeaves) {
        this.type = type;
        this.index = new TrieIndex(memory, origin);
        this.hot = new HotLeaves(index, hotLeaves);
        this.passed = new boolean[index.leaves()];
    }

    @Override
    public Type type() {
        return type;
    }

    @Override
    public int size() {
        return index.size();
    }

    @Override
    public int meanBytes() {
        return (int) (index.plainBytes() / Math.max(1, size() - 1));
    }

    @Override
    public BytesVector values(int[] ids, int count, Scratch scratch) {
        int[] starts = scratch.ints(count);
        int[] ends = scratch.ints(count);
        int[] leaves = scratch.ints(count);
        // Finding all the lengths before copying any bytes lets the cache misses overlap.
        byte[] data = scratch.bytes(VectorBuilder.checkedBytes(locate(ids, count, leaves, starts, ends, scratch)));
        for (int from = 0, at = 0; from < count; from += PREFETCHED_VALUES) {
            int to = Math.min(count, from + PREFETCHED_VALUES);
            data[at] = prefetch(from, to, leaves, starts, ends, scratch);
            at = copy(from, to, leaves, starts, ends, data, at, scratch);
        }
        return new BytesVector(data, starts, ends, Nulls.ofIds(ids, count, scratch), count);
    }

    /** Notes each value's leaf, place in it and length, and returns the sum of the lengths. */
    private long locate(int[] ids, int count, int[] leaves, int[] places, int[] lengths, Scratch scratch) {
        long bytes = 0;
        for (int i = 0; i < count; ) {
            if (ids[i] == NULL_ID) {
                lengths[i++] = 0;
                continue;
            }
            int leaf = index.leafOf(ids[i]);
            ByteBuffer memory = hotLeaf(leaf, scratch);
            int first = index.firstId(leaf);
            int end = index.firstId(leaf + 1);
            int valuesOffset = HotLeaves.valuesOffset(end - first);
            do {
                int start = HotLeaves.start(memory, ids[i] - first);
                lengths[i] = HotLeaves.start(memory, ids[i] - first + 1) - start;
                bytes += lengths[i];
                leaves[i] = leaf;
                places[i++] = valuesOffset + start;
            } while (i < count && ids[i] >= first && ids[i] < end);
        }
        return bytes;
    }

    /** Reads both ends of some values, so that they come from memory together. The result only keeps the reads alive. */
    private byte prefetch(int from, int to, int[] leaves, int[] places, int[] lengths, Scratch scratch) {
        if (leaves[from] == leaves[to - 1]) return 0;
        int any = 0;
        for (int i = from; i < to; i++) {
            if (lengths[i] == 0) continue;
            ByteBuffer memory = hotLeaf(leaves[i], scratch);
            any |= memory.get(places[i]) | memory.get(places[i] + lengths[i] - 1);
        }
        return (byte) any;
    }

    /** Replaces the places and lengths by starts and ends in {@code data}, and returns the last end. */
    private int copy(int from, int to, int[] leaves, int[] starts, int[] ends, byte[] data, int at, Scratch scratch) {
        for (int i = from; i < to; ) {
            // Values that lie end to end are copied as one.
            int leaf = leaves[i];
            int source = starts[i];
            int first = at;
            do {
                starts[i] = at;
                at += ends[i];
                ends[i++] = at;
            } while (i < to && at > first && leaves[i] == leaf && starts[i] == source + at - first);
            if (at > first) hotLeaf(leaf, scratch).get(source, data, first, at - first);
        }
        return at;
    }

    @Override
    public boolean isCold(int id) {
        return id != NULL_ID && hot.find(index.leafOf(id)) == null;
    }

    /** A leaf is kept only from its second pass on, so that a single scan does not pay for filling the cache. */
    @Override
    public BytesVector range(int fromId, int toId, Scratch scratch) {
        if (fromId == NULL_ID) return values(new int[] {NULL_ID}, 1, scratch);
        int leaf = index.leafOf(fromId);
        int from = fromId - index.firstId(leaf);
        int to = Math.min(toId - index.firstId(leaf), leafCount(leaf));
        if (from == 0 && !passed[leaf] && hot.find(leaf) == null) {
            passed[leaf] = true;
            BytesVector values = index.decode(leaf, scratch);
            hot.missed(values);
            return new BytesVector(values.data(), values.starts(), values.ends(), null, to);
        }
        return HotLeaves.slice(hotLeaf(leaf, scratch), leafCount(leaf), from, to, scratch);
    }

    @Override
    public int search(FlatVector value, int row) {
        if (index.leaves() == 0) return ~1;
        BytesVector wanted = (BytesVector) value;
        int from = wanted.starts()[row];
        int length = wanted.length(row);
        int leaf = index.leafOf(wanted.data(), from, from + length);
        ByteBuffer memory = hotLeaf(leaf, Scratch.UNPOOLED);
        int values = HotLeaves.valuesOffset(leafCount(leaf));
        byte[] probe = new byte[length + 1];
        int low = 0;
        for (int high = leafCount(leaf) - 1; low <= high; ) {
            int middle = (low + high) >>> 1;
            int start = HotLeaves.start(memory, middle);
            int compared = Math.min(probe.length, HotLeaves.start(memory, middle + 1) - start);
            memory.get(values + start, probe, 0, compared);
            int order = Arrays.compareUnsigned(probe, 0, compared, wanted.data(), from, from + length);
            if (order == 0) return index.firstId(leaf) + middle;
            if (order < 0) low = middle + 1;
            else high = middle - 1;
        }
        return ~(index.firstId(leaf) + low);
    }

    /** Checks every leaf against its checksum. */
    public void verify() {
        Scratch scratch = new Scratch();
        for (int leaf = 0; leaf < index.leaves(); leaf++) {
            index.decode(leaf, scratch);
            scratch.release(0);
        }
    }

    private int leafCount(int leaf) {
        return index.firstId(leaf + 1) - index.firstId(leaf);
    }

    private ByteBuffer hotLeaf(int leaf, Scratch scratch) {
        ByteBuffer memory = hot.find(leaf);
        return memory != null ? memory : warm(leaf, scratch);
    }

    private ByteBuffer warm(int leaf, Scratch scratch) {
        int mark = scratch.mark();
        ByteBuffer memory = hot.keep(leaf, index.decode(leaf, scratch));
        scratch.release(mark);
        return memory;
    }
}
