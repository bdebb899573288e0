package io.pdstore.codec.trie;

import io.pdstore.codec.block.ZstdBlocks;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Scratch;
import java.util.Arrays;

/**
 * A subtree of the trie, laid out depth-first: each value gives the depth at which it branches off the one before it,
 * and the edge from there, so every shared prefix is stored once.
 *
 * <pre>
 * | for each value: depth (varint), edge length (varint) | the edges' bytes |
 * </pre>
 *
 * The whole is compressed with Zstd unless it is small, or would not shrink.
 *
 * @param trieBytes the size before compression
 * @param plainBytes the total length of the values
 */
record Leaf(byte[] stored, int count, int trieBytes, int plainBytes) {
    private static final int MAX_VARINT_BYTES = 5;

    /** Below this Zstd saves little, and a query on small dictionaries need not load its native library. */
    private static final int UNCOMPRESSED_BYTES = 12 << 10;

    static Leaf encode(BytesVector values, int from, int[] depths, int to) {
        int plainBytes = 0;
        for (int i = from; i < to; i++) plainBytes += values.length(i);
        byte[] trie = new byte[plainBytes + (to - from) * 2 * MAX_VARINT_BYTES];
        int size = 0;
        for (int i = from; i < to; i++) {
            size = putVarint(trie, size, depths[i]);
            size = putVarint(trie, size, values.length(i) - depths[i]);
        }
        for (int i = from; i < to; i++) {
            int edge = values.length(i) - depths[i];
            System.arraycopy(values.data(), values.starts()[i] + depths[i], trie, size, edge);
            size += edge;
        }
        byte[] stored = size > UNCOMPRESSED_BYTES ? ZstdBlocks.compress(trie, size) : trie;
        return new Leaf(stored.length < size ? stored : Arrays.copyOf(trie, size), to - from, size, plainBytes);
    }

    /** Spells every value out, one after the other. */
    BytesVector decode(int storedBytes, Scratch scratch) {
        byte[] data = scratch.bytes(plainBytes);
        int[] starts = scratch.ints(count);
        int[] ends = scratch.ints(count);
        int mark = scratch.mark();
        byte[] trie = stored;
        if (storedBytes != trieBytes) {
            trie = scratch.bytes(trieBytes);
            ZstdBlocks.decompress(stored, storedBytes, trie, trieBytes);
        }
        int edges = readVarints(trie, starts, ends);
        for (int i = 0, at = 0, previous = 0; i < count; i++) {
            int depth = starts[i];
            int edge = ends[i];
            // Copying a fixed length, into the arrays' slack if need be, spares the branches on it.
            System.arraycopy(data, previous, data, at, Math.max(depth, Scratch.SLACK));
            System.arraycopy(trie, edges, data, at + depth, Math.max(edge, Scratch.SLACK));
            edges += edge;
            previous = at;
            starts[i] = at;
            at += depth + edge;
            ends[i] = at;
        }
        scratch.release(mark);
        return new BytesVector(data, starts, ends, null, count);
    }

    private int readVarints(byte[] trie, int[] depths, int[] edges) {
        int at = 0;
        for (int i = 0; i < 2 * count; i++) {
            int value = trie[at++];
            if (value < 0) {
                value &= 0x7F;
                for (int shift = 7; trie[at - 1] < 0; shift += 7) value |= (trie[at++] & 0x7F) << shift;
            }
            (i % 2 == 0 ? depths : edges)[i >>> 1] = value;
        }
        return at;
    }

    private static int putVarint(byte[] out, int at, int value) {
        for (; value >= 0x80; value >>>= 7) out[at++] = (byte) (value | 0x80);
        out[at] = (byte) value;
        return at + 1;
    }
}
