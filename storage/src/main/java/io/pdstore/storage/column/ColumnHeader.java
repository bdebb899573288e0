package io.pdstore.storage.column;

import io.pdstore.storage.dictionary.DictionaryKind;
import io.pdstore.storage.dictionary.LinearRange;
import io.pdstore.storage.dictionary.LongProfile;
import io.pdstore.storage.dictionary.StoredDictionary;
import io.pdstore.storage.file.Extent;
import io.pdstore.storage.file.OutputFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * All that is known of a column without reading a chunk. It is one block of i64 in the index file, and is used as
 * copied to the heap.
 *
 * <pre>
 *  0 dictionary kind   1 NULL rows        2 listed values   3 dictionary offset   4 dictionary bytes
 *  5 profile: values   6 flags: 1 has a linear range, 2 has -0.0
 *  7 range: min        8 max              9 step           10 decimals
 * 11 extent (2) of the header of the {@link ValueCounts}, or zeros
 * 13 eight arrays with a word per chunk, from its {@link ChunkEntry}:
 *      min | max | nulls + (stride &lt;&lt; 32) | data file id | elements' extent (2) | chunk dictionary's extent (2)
 *    then the profile's hashes, to the end of the block
 * </pre>
 */
public final class ColumnHeader {
    private static final int CHUNKS_AT = 13;
    private static final int CHUNK_WORDS = 8;
    private static final int HAS_RANGE = 1;
    private static final int HAS_NEGATIVE_ZERO = 2;

    private final long[] words;
    private final int chunkCount;

    ColumnHeader(long[] words, int chunkCount) {
        this.words = words;
        this.chunkCount = chunkCount;
    }

    static Extent write(StoredDictionary dictionary, Extent valueCounts, List<ChunkEntry> chunks, OutputFile index) {
        return index.append(encode(dictionary, valueCounts, chunks).array());
    }

    static ColumnHeader unwritten(StoredDictionary dictionary, List<ChunkEntry> chunks) {
        LongBuffer encoded = encode(dictionary, Extent.NONE, chunks).clear().asLongBuffer();
        long[] words = new long[encoded.remaining()];
        encoded.get(words);
        return new ColumnHeader(words, chunks.size());
    }

    private static ByteBuffer encode(StoredDictionary dictionary, Extent valueCounts, List<ChunkEntry> chunks) {
        LongProfile profile = dictionary.profile();
        LinearRange range = Objects.requireNonNullElse(profile.range(), LinearRange.EMPTY);
        int size = CHUNKS_AT + CHUNK_WORDS * chunks.size() + profile.hashes().length;
        ByteBuffer out = ByteBuffer.allocate(size * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        long nulls = 0;
        for (ChunkEntry chunk : chunks) nulls += chunk.nulls();
        out.putLong(dictionary.kind().code()).putLong(nulls);
        out.putLong(dictionary.listedValues()).putLong(dictionary.offset()).putLong(dictionary.bytes());
        out.putLong(profile.values());
        out.putLong((profile.range() != null ? HAS_RANGE : 0) | (profile.hasNegativeZero() ? HAS_NEGATIVE_ZERO : 0));
        out.putLong(range.min()).putLong(range.max()).putLong(range.step()).putLong(range.decimals());
        out.putLong(valueCounts.offset()).putLong(valueCounts.lengthAndChecksum());
        for (ChunkEntry chunk : chunks) out.putLong(chunk.min());
        for (ChunkEntry chunk : chunks) out.putLong(chunk.max());
        for (ChunkEntry chunk : chunks) out.putInt(chunk.nulls()).putInt(chunk.stride());
        for (ChunkEntry chunk : chunks) out.putLong(chunk.dataFile());
        for (ChunkEntry chunk : chunks) out.putLong(chunk.elements().offset());
        for (ChunkEntry chunk : chunks) out.putLong(chunk.elements().lengthAndChecksum());
        for (ChunkEntry chunk : chunks) out.putLong(chunk.dictionary().offset());
        for (ChunkEntry chunk : chunks) out.putLong(chunk.dictionary().lengthAndChecksum());
        out.asLongBuffer().put(profile.hashes());
        return out;
    }

    StoredDictionary dictionary() {
        LinearRange range =
                (words[6] & HAS_RANGE) == 0 ? null : new LinearRange(words[7], words[8], words[9], (int) words[10]);
        long[] hashes = Arrays.copyOfRange(words, CHUNKS_AT + CHUNK_WORDS * chunkCount, words.length);
        LongProfile profile = new LongProfile(words[5], range, (words[6] & HAS_NEGATIVE_ZERO) != 0, hashes);
        return new StoredDictionary(DictionaryKind.of((int) words[0]), (int) words[2], words[3], words[4], profile);
    }

    Extent valueCounts() {
        return Extent.of(words[11], words[12]);
    }

    long nullCount() {
        return words[1];
    }

    long min(int chunk) {
        return word(0, chunk);
    }

    long max(int chunk) {
        return word(1, chunk);
    }

    int nulls(int chunk) {
        return (int) word(2, chunk);
    }

    int stride(int chunk) {
        return (int) (word(2, chunk) >>> Integer.SIZE);
    }

    boolean hasElements(int chunk) {
        return word(5, chunk) != 0;
    }

    boolean hasDictionary(int chunk) {
        return word(7, chunk) != 0;
    }

    ChunkEntry chunk(int chunk) {
        Extent elements = Extent.of(word(4, chunk), word(5, chunk));
        Extent dictionary = Extent.of(word(6, chunk), word(7, chunk));
        return new ChunkEntry(
                min(chunk), max(chunk), nulls(chunk), stride(chunk), word(3, chunk), elements, dictionary);
    }

    private long word(int array, int chunk) {
        return words[CHUNKS_AT + array * chunkCount + chunk];
    }

    long bytes() {
        return (long) words.length * Long.BYTES;
    }
}
