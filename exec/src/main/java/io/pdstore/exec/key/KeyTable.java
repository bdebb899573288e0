package io.pdstore.exec.key;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import io.pdstore.codec.vector.VectorBuilder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Numbers distinct keys from 1 in order of arrival, by open addressing. It lives on the heap and is meant to stay in
 * the CPU's cache: its users partition anything larger. For one thread.
 */
public final class KeyTable {
    private static final int HASH_SHIFT = 21;
    private static final int FIRST_CAPACITY = 256;

    /** Keys go in so many at a time, so that the table grows with the keys that are new, not with the batch. */
    private static final int STRIDE = 1024;

    private final KeyLayout layout;
    private int[] numbers = new int[0];
    private long[] hashes = new long[0];
    private long[][] words = new long[0][];
    private int[] ends = new int[0];
    private byte[] data = new byte[0];
    private boolean hasBytes;
    private int size = 1;

    public KeyTable(KeyLayout layout) {
        this.layout = layout;
    }

    /** One more than the highest number given. */
    public int size() {
        return size;
    }

    public long dataBytes() {
        return hasBytes ? ends[size - 1] : 0;
    }

    public void clear() {
        if (size > 1) Arrays.fill(numbers, 0);
        size = 1;
    }

    /** The number of each key, which is the first {@link KeyLayout#width} vectors. */
    public int[] number(Vector[] keys, int count, Scratch scratch) {
        int width = layout.width();
        int[] found = scratch.ints(count);
        int mark = scratch.mark();
        long[] keyHashes = KeyHash.hashes(keys, width, count, scratch);
        BytesVector bytes = keys[width - 1] instanceof BytesVector last ? last : null;
        hasBytes = bytes != null;
        long[][] keyWords = new long[hasBytes ? width - 1 : width][];
        for (int w = 0; w < keyWords.length; w++) {
            keyWords[w] = keys[w] instanceof LongVector longs ? longs.values() : widen((IdVector) keys[w], scratch);
        }
        for (int from = 0; from < count; from += STRIDE) {
            int to = Math.min(count, from + STRIDE);
            if (size + to - from > hashes.length) grow(size + to - from, keyWords.length);
            if (width == 1 && bytes == null) numberWords(keyWords[0], keyHashes, from, to, found);
            else numberAny(keyWords, bytes, keyHashes, from, to, found);
        }
        scratch.release(mark);
        return found;
    }

    private static long[] widen(IdVector ids, Scratch scratch) {
        long[] wide = scratch.longs(ids.count());
        Kernels.get().widen(ids.elements(), ids.count(), 0, 1, wide);
        return wide;
    }

    /** Whether a key is new cannot be predicted, so only a collision takes a branch. */
    private void numberWords(long[] keys, long[] keyHashes, int from, int to, int[] found) {
        int[] numbers = this.numbers;
        long[] hashes = this.hashes;
        long[] stored = words[0];
        int mask = numbers.length - 1;
        int next = size;
        for (int i = from; i < to; i++) {
            long hash = keyHashes[i];
            int place = (int) (hash >>> HASH_SHIFT) & mask;
            hashes[0] = hash;
            int number = numbers[place];
            while (hashes[number] != hash) {
                place = (place + 1) & mask;
                number = numbers[place];
            }
            int isNew = (number - 1) >> 31;
            hashes[next] = hash;
            stored[next] = keys[i];
            number |= next & isNew;
            next -= isNew;
            numbers[place] = number;
            found[i] = number;
        }
        size = next;
    }

    private void numberAny(
            long[][] keys, @Nullable BytesVector bytes, long[] keyHashes, int from, int to, int[] found) {
        int mask = numbers.length - 1;
        for (int i = from; i < to; i++) {
            long hash = keyHashes[i];
            int place = (int) (hash >>> HASH_SHIFT) & mask;
            int number;
            while ((number = numbers[place]) != 0 && !(hashes[number] == hash && holds(number, keys, bytes, i))) {
                place = (place + 1) & mask;
            }
            if (number == 0) {
                number = size++;
                numbers[place] = number;
                hashes[number] = hash;
                for (int w = 0; w < keys.length; w++) words[w][number] = keys[w][i];
                if (bytes != null) store(number, bytes, i);
            }
            found[i] = number;
        }
    }

    private boolean holds(int number, long[][] keys, @Nullable BytesVector bytes, int row) {
        for (int w = 0; w < keys.length; w++) {
            if (words[w][number] != keys[w][row]) return false;
        }
        return bytes == null
                || Arrays.equals(
                        data, ends[number - 1], ends[number], bytes.data(), bytes.starts()[row], bytes.ends()[row]);
    }

    private void store(int number, BytesVector bytes, int row) {
        int start = ends[number - 1];
        int end = VectorBuilder.checkedBytes((long) start + bytes.length(row));
        if (end > data.length) data = Arrays.copyOf(data, (int) Math.min(2L * end, Integer.MAX_VALUE - Scratch.SLACK));
        System.arraycopy(bytes.data(), bytes.starts()[row], data, start, end - start);
        ends[number] = end;
    }

    private void grow(int needed, int wordCount) {
        int capacity = Math.max(FIRST_CAPACITY, Integer.highestOneBit(2 * needed - 1));
        hashes = Arrays.copyOf(hashes, capacity);
        if (words.length != wordCount) words = new long[wordCount][0];
        for (int w = 0; w < wordCount; w++) words[w] = Arrays.copyOf(words[w], capacity);
        if (hasBytes) ends = Arrays.copyOf(ends, capacity);
        numbers = new int[4 * capacity];
        int mask = numbers.length - 1;
        for (int number = 1; number < size; number++) {
            int place = (int) (hashes[number] >>> HASH_SHIFT) & mask;
            while (numbers[place] != 0) place = (place + 1) & mask;
            numbers[place] = number;
        }
    }

    /** The keys with the given numbers. Their bytes are valid until the table changes. */
    public Vector[] keys(int[] wanted, int count, Scratch scratch) {
        if (layout.isNarrow()) {
            int[] keys = scratch.ints(count);
            long[] stored = words[0];
            for (int i = 0; i < count; i++) keys[i] = (int) stored[wanted[i]];
            return layout.narrowKeys(keys, count);
        }
        Vector[] keys = new Vector[layout.width()];
        for (int w = 0; w < words.length; w++)
            keys[w] = new LongVector(words[w], null, size).take(wanted, count, scratch);
        if (hasBytes) {
            int[] keyStarts = scratch.ints(count);
            int[] keyEnds = scratch.ints(count);
            for (int i = 0; i < count; i++) {
                keyStarts[i] = ends[wanted[i] - 1];
                keyEnds[i] = ends[wanted[i]];
            }
            keys[words.length] = new BytesVector(data, keyStarts, keyEnds, null, count);
        }
        return keys;
    }
}
