package io.pdstore.codec.trie;

import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Dictionary;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Writes a {@link Trie}: its leaves, then its {@link TrieIndex}. */
public final class TrieWriter {
    /** A lookup decompresses a whole leaf, so larger ones would compress better but answer later. */
    private static final int LEAF_TRIE_BYTES = 64 << 10;

    private static final int LEAF_PLAIN_BYTES = 512 << 10;

    /** The encoded leaves of {@link Dictionary#PAGE_IDS} values. */
    public static final class Page {
        private final List<Leaf> leaves = new ArrayList<>();
        private final List<byte[]> firstValues = new ArrayList<>();
        private final List<byte[]> lastValues = new ArrayList<>();

        private Page() {}
    }

    private final OutputStream out;
    private final ByteArrayOutputStream entries = new ByteArrayOutputStream();
    private final ByteArrayOutputStream prefixes = new ByteArrayOutputStream();
    private byte[] lastValue = {};
    private int nextId = 1;

    public TrieWriter(OutputStream out) {
        this.out = out;
    }

    /** Encodes sorted, distinct values: a full page of them, or fewer at the end. Thread-safe. */
    public static Page encode(BytesVector values) {
        Page page = new Page();
        int[] depths = new int[values.count()];
        for (int from = 0, to; from < values.count(); from = to) {
            long plainBytes = values.length(from);
            long trieBytes = plainBytes;
            for (to = from + 1;
                    to < values.count() && trieBytes < LEAF_TRIE_BYTES && plainBytes < LEAF_PLAIN_BYTES;
                    to++) {
                depths[to] = Arrays.mismatch(
                        values.data(),
                        values.starts()[to - 1],
                        values.ends()[to - 1],
                        values.data(),
                        values.starts()[to],
                        values.ends()[to]);
                plainBytes += values.length(to);
                trieBytes += values.length(to) - depths[to];
            }
            page.leaves.add(Leaf.encode(values, from, depths, to));
            page.firstValues.add(Arrays.copyOfRange(values.data(), values.starts()[from], values.ends()[from]));
            page.lastValues.add(Arrays.copyOfRange(values.data(), values.starts()[to - 1], values.ends()[to - 1]));
        }
        return page;
    }

    public void add(Page page) throws IOException {
        if ((nextId - 1) % Dictionary.PAGE_IDS != 0) throw new IllegalStateException("only the last page may be short");
        for (int i = 0; i < page.leaves.size(); i++) {
            Leaf leaf = page.leaves.get(i);
            byte[] first = page.firstValues.get(i);
            if (nextId > 1) prefixes.write(first, 0, Arrays.mismatch(lastValue, first) + 1);
            entries.writeBytes(TrieIndex.entry(nextId, leaf, prefixes.size()));
            out.write(leaf.stored());
            lastValue = page.lastValues.get(i);
            nextId = Math.addExact(nextId, leaf.count());
        }
    }

    public void finish() throws IOException {
        out.write(TrieIndex.write(entries.toByteArray(), prefixes.toByteArray(), nextId));
    }
}
