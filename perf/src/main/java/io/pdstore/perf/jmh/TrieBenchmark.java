package io.pdstore.perf.jmh;

import io.pdstore.cli.demo.Draws;
import io.pdstore.codec.memory.MemoryBudget;
import io.pdstore.codec.trie.Trie;
import io.pdstore.codec.trie.TrieWriter;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.Scratch;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** Building a dictionary of URLs, and its four operations. */
@SuppressWarnings("NullAway.Init")
public class TrieBenchmark extends Timed {
    private static final int PROBES = 100;

    @Param("100000")
    public int rows;

    private final Scratch scratch = new Scratch();
    private final int empty = scratch.mark();
    private final MemoryBudget budget = new MemoryBudget(1 << 28, Path.of(System.getProperty("java.io.tmpdir")));
    private final List<BytesVector> pages = new ArrayList<>();
    private Trie trie;
    private int[] ids;
    private BytesVector probes;

    @Setup
    public void fill() throws IOException {
        Draws draws = new Draws("trie", 0);
        TreeSet<String> urls = new TreeSet<>();
        while (urls.size() < rows)
            urls.add("https://" + Draws.word(draws.skewed(500)) + ".example/" + Draws.word(draws.skewed(300)) + "/"
                    + Draws.word(draws.below(1_000_000)));
        List<String> sorted = List.copyOf(urls);
        for (int from = 0; from < rows; from += Dictionary.PAGE_IDS) {
            pages.add((BytesVector) JavaValues.vector(
                    Type.VARCHAR, sorted.subList(from, Math.min(rows, from + Dictionary.PAGE_IDS))));
        }
        trie = new Trie(
                Type.VARCHAR, MemorySegment.ofArray(build()), "the benchmark's trie", budget.openCacheAccount());
        ids = IntStream.generate(() -> 1 + draws.below(rows)).limit(PROBES).toArray();
        probes = trie.values(ids, PROBES, Scratch.UNPOOLED);
    }

    @TearDown
    public void release() {
        budget.close();
    }

    @Benchmark
    public byte[] build() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        TrieWriter writer = new TrieWriter(out);
        for (BytesVector page : pages) writer.add(TrieWriter.encode(page));
        writer.finish();
        return out.toByteArray();
    }

    @Benchmark
    public int valueToId() {
        return IntStream.range(0, PROBES)
                .map(probe -> trie.search(probes, probe))
                .sum();
    }

    @Benchmark
    public int prefixToIds() {
        return IntStream.range(0, PROBES)
                .map(probe -> trie.endOfPrefix(probes, probe))
                .sum();
    }

    @Benchmark
    public BytesVector idToValue() {
        scratch.release(empty);
        return trie.values(ids, PROBES, scratch);
    }

    @Benchmark
    public long inOrderPass() {
        long bytes = 0;
        for (int from = 1; from < trie.size(); from += Dictionary.PAGE_IDS) {
            scratch.release(empty);
            bytes += trie.range(from, Math.min(trie.size(), from + Dictionary.PAGE_IDS), scratch)
                    .length(0);
        }
        return bytes;
    }
}
