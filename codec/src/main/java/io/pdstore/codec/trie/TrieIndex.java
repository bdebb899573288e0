package io.pdstore.codec.trie;

import io.pdstore.codec.CorruptDataException;
import io.pdstore.codec.block.LittleEndian;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.Scratch;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32C;

/**
 * The top of the trie: for each leaf where it lies, and the shortest prefix that leads to it. It follows the leaves.
 *
 * <pre>
 * | per leaf: first id, stored bytes, trie bytes, plain bytes, CRC-32C, end of its prefix (4 each) |
 * | the prefixes' bytes |
 * | leaves (4) | ids, NULL's included (4) | bytes of prefixes (4) | CRC-32C of the index up to here (4) |
 * </pre>
 */
final class TrieIndex {
    private static final int FIRST_ID = 0;
    private static final int STORED_BYTES = 1;
    private static final int TRIE_BYTES = 2;
    private static final int PLAIN_BYTES = 3;
    private static final int CHECKSUM = 4;
    private static final int PREFIX_END = 5;
    private static final int FIELDS = 6;
    private static final int TRAILER_BYTES = 16;

    private final MemorySegment memory;
    private final String origin;
    private final int leaves;
    private final int size;
    private final int[] entries;
    private final byte[] prefixes;
    private final long[] offsets;
    private final int[] firstLeafOfPage;
    private long plainBytes;

    TrieIndex(MemorySegment memory, String origin) {
        this.memory = memory;
        this.origin = origin;
        long trailer = memory.byteSize() - TRAILER_BYTES;
        if (trailer < 0) throw damaged("its dictionary is cut short");
        int[] counts = memory.asSlice(trailer).toArray(LittleEndian.INT);
        leaves = counts[0];
        size = counts[1];
        long entryBytes = (long) leaves * FIELDS * Integer.BYTES;
        long start = trailer - counts[2] - entryBytes;
        if (leaves < 0 || counts[2] < 0 || start < 0 || entryBytes + counts[2] > Integer.MAX_VALUE - TRAILER_BYTES) {
            throw damaged("its dictionary's index is not whole");
        }
        byte[] index = memory.asSlice(start).toArray(ValueLayout.JAVA_BYTE);
        if (checksum(index, index.length - Integer.BYTES) != counts[3]) {
            throw damaged("its dictionary's index fails its checksum");
        }
        entries = memory.asSlice(start, entryBytes).toArray(LittleEndian.INT);
        prefixes = Arrays.copyOfRange(index, (int) entryBytes, (int) entryBytes + counts[2]);
        offsets = new long[leaves + 1];
        firstLeafOfPage = new int[Math.ceilDiv(size, Dictionary.PAGE_IDS) + 1];
        Arrays.fill(firstLeafOfPage, leaves);
        for (int leaf = 0; leaf < leaves; leaf++) {
            offsets[leaf + 1] = offsets[leaf] + entries[leaf * FIELDS + STORED_BYTES];
            plainBytes += entries[leaf * FIELDS + PLAIN_BYTES];
            int rank = entries[leaf * FIELDS + FIRST_ID] - 1;
            if (rank % Dictionary.PAGE_IDS == 0) firstLeafOfPage[rank / Dictionary.PAGE_IDS] = leaf;
        }
        if (offsets[leaves] != start) throw damaged("its dictionary's leaves do not add up");
    }

    static byte[] entry(int firstId, Leaf leaf, int prefixEnd) {
        return LittleEndian.allocate(FIELDS * Integer.BYTES)
                .putInt(firstId)
                .putInt(leaf.stored().length)
                .putInt(leaf.trieBytes())
                .putInt(leaf.plainBytes())
                .putInt(checksum(leaf.stored(), leaf.stored().length))
                .putInt(prefixEnd)
                .array();
    }

    static byte[] write(byte[] entries, byte[] prefixes, int size) {
        ByteBuffer out = LittleEndian.allocate(entries.length + prefixes.length + TRAILER_BYTES);
        out.put(entries).put(prefixes);
        out.putInt(entries.length / (FIELDS * Integer.BYTES)).putInt(size).putInt(prefixes.length);
        return out.putInt(checksum(out.array(), out.position())).array();
    }

    int leaves() {
        return leaves;
    }

    int size() {
        return size;
    }

    long plainBytes() {
        return plainBytes;
    }

    int firstId(int leaf) {
        return leaf == leaves ? size : entries[leaf * FIELDS + FIRST_ID];
    }

    int leafOf(int id) {
        int page = (id - 1) / Dictionary.PAGE_IDS;
        int low = firstLeafOfPage[page];
        for (int high = firstLeafOfPage[page + 1] - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (firstId(middle) <= id) low = middle;
            else high = middle - 1;
        }
        return low;
    }

    /** The only leaf that could hold a value. */
    int leafOf(byte[] data, int from, int to) {
        int low = 0;
        for (int high = leaves - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            int start = entries[(middle - 1) * FIELDS + PREFIX_END];
            int end = entries[middle * FIELDS + PREFIX_END];
            if (Arrays.compareUnsigned(prefixes, start, end, data, from, to) <= 0) low = middle;
            else high = middle - 1;
        }
        return low;
    }

    /** Reads a leaf, checks it and spells its values out. */
    BytesVector decode(int leaf, Scratch scratch) {
        int entry = leaf * FIELDS;
        int storedBytes = entries[entry + STORED_BYTES];
        byte[] stored = scratch.bytes(storedBytes);
        MemorySegment.copy(memory, ValueLayout.JAVA_BYTE, offsets[leaf], stored, 0, storedBytes);
        if (checksum(stored, storedBytes) != entries[entry + CHECKSUM]) {
            throw damaged("leaf " + leaf + " of its dictionary fails its checksum");
        }
        int count = firstId(leaf + 1) - firstId(leaf);
        return new Leaf(stored, count, entries[entry + TRIE_BYTES], entries[entry + PLAIN_BYTES])
                .decode(storedBytes, scratch);
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }

    private CorruptDataException damaged(String finding) {
        return new CorruptDataException(origin, finding);
    }
}
