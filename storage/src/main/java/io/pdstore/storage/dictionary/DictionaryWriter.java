package io.pdstore.storage.dictionary;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.trie.TrieWriter;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.storage.file.OutputFile;
import io.pdstore.storage.work.WorkMemory;
import io.pdstore.storage.work.Workers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.atomic.AtomicInteger;

/** Writes a trie or a sorted dictionary. It gathers the bytes off heap, since other columns write to the same file. */
public final class DictionaryWriter {
    /** The most values in a dictionary, which leaves room to count ids in an int. */
    public static final int MAX_VALUES = 1 << 30;

    /** Enough to keep the workers busy, and few enough to keep on the heap. */
    static final int PAGES_AT_ONCE = 128;

    private final DictionaryKind kind;
    private final Workers workers;
    private final PagedOutput out;
    private final TrieWriter trie;
    private final AtomicInteger valueCount = new AtomicInteger();

    public DictionaryWriter(DictionaryKind kind, WorkMemory memory, Workers workers) {
        this.kind = kind;
        this.workers = workers;
        this.out = new PagedOutput(memory);
        this.trie = new TrieWriter(out);
    }

    public static void checkSize(long values) {
        if (values > MAX_VALUES) {
            throw new PdStoreException("A column may have at most " + MAX_VALUES
                    + " distinct values. Spread the rows over several tables.");
        }
    }

    /** Adds the next values, {@link Dictionary#PAGE_IDS} to a page but for the very last, encoding them in parallel. */
    public void addPages(int count, Workers.Producer<BytesVector> pages) {
        for (int first = 0; first < count; first += PAGES_AT_ONCE) {
            int offset = first;
            int group = Math.min(PAGES_AT_ONCE, count - first);
            if (kind == DictionaryKind.TRIE) {
                workers.map(group, (i, scratch) -> TrieWriter.encode(counted(pages.produce(offset + i, scratch))))
                        .forEach(this::add);
            } else {
                workers.map(
                                group,
                                (i, scratch) ->
                                        SortedDictionary.encodePage(counted(pages.produce(offset + i, scratch))))
                        .forEach(page -> out.write(page, 0, page.length));
            }
        }
    }

    private BytesVector counted(BytesVector page) {
        checkSize(valueCount.addAndGet(page.count()));
        return page;
    }

    private void add(TrieWriter.Page page) {
        try {
            trie.add(page);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public StoredDictionary finish(LongProfile profile, OutputFile index) {
        try {
            if (kind == DictionaryKind.TRIE) trie.finish();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        long bytes = out.size();
        return new StoredDictionary(kind, valueCount.get(), out.moveTo(index), bytes, profile);
    }
}
