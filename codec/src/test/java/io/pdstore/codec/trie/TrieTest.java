package io.pdstore.codec.trie;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdstore.codec.CorruptDataException;
import io.pdstore.codec.memory.Account;
import io.pdstore.codec.memory.MemoryBudget;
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
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class TrieTest {
    private static final String[] PIECES = {"", "a", "b", "\0", "é", "🚀", "Ａ", "https://example.org/", "zz"};
    private static final Comparator<String> UTF8_ORDER =
            (a, b) -> Arrays.compareUnsigned(a.getBytes(UTF_8), b.getBytes(UTF_8));

    @Property(seed = "1", tries = 40)
    void behavesAsASortedSet(@ForAll long seed, @ForAll @IntRange(max = 5000) int count) throws IOException {
        Random random = new Random(seed);
        TreeSet<String> set = new TreeSet<>(UTF8_ORDER);
        for (int i = 0; i < count; i++) set.add(word(random));
        if (seed % 4 == 0) set.addAll(List.of("b".repeat(1 << 20), "b".repeat(1 << 20) + "c"));
        List<String> sorted = List.copyOf(set);
        // The budget is small enough for hot leaves to spill as well.
        try (MemoryBudget budget = new MemoryBudget(1 << 20, Path.of(System.getProperty("java.io.tmpdir")));
                Account account = budget.openCacheAccount()) {
            Trie trie = new Trie(Type.VARCHAR, MemorySegment.ofArray(write(sorted)), "test", account);
            assertThat(trie.size()).isEqualTo(sorted.size() + 1);
            for (int pass = 0; pass < 2; pass++) assertThat(inOrder(trie)).isEqualTo(sorted);

            int[] ids = random.ints(50, 0, trie.size()).toArray();
            BytesVector values = trie.values(ids, ids.length, new Scratch());
            for (int i = 0; i < ids.length; i++) {
                assertThat(JavaValues.get(Type.VARCHAR, values, i))
                        .isEqualTo(ids[i] == 0 ? null : sorted.get(ids[i] - 1));
                String word = word(random);
                int id = set.headSet(word).size() + 1;
                assertThat(trie.search(vector(List.of(word)), 0)).isEqualTo(set.contains(word) ? id : ~id);
                assertThat(trie.endOfPrefix(vector(List.of(word)), 0) - id)
                        .isEqualTo(sorted.stream()
                                .filter(value -> value.startsWith(word))
                                .count());
            }
        }
    }

    @Property(seed = "2", tries = 200)
    void noticesAnyFlippedBit(@ForAll @IntRange(min = 0) int place) throws IOException {
        byte[] bytes = write(IntStream.range(1000, 3100)
                .mapToObj(i -> i + "-" + "x".repeat(i % 40))
                .toList());
        bytes[Math.floorMod(place % 2 == 0 ? place : -(place % 120), bytes.length)] ^= (byte) (1 << place % 8);
        try (MemoryBudget budget = new MemoryBudget(1 << 20, Path.of("."))) {
            assertThatThrownBy(
                            () -> new Trie(Type.VARCHAR, MemorySegment.ofArray(bytes), "a file", budget.openAccount())
                                    .verify())
                    .isInstanceOf(CorruptDataException.class)
                    .hasMessageStartingWith("a file is damaged");
        }
    }

    private static List<String> inOrder(Trie trie) {
        List<String> all = new ArrayList<>();
        while (all.size() + 1 < trie.size()) {
            BytesVector values = trie.range(all.size() + 1, Math.min(trie.size(), all.size() + 700), Scratch.UNPOOLED);
            for (int i = 0; i < values.count(); i++) all.add(values.getString(i));
        }
        return all;
    }

    private static String word(Random random) {
        StringBuilder word = new StringBuilder();
        for (int n = random.nextInt(12); n > 0; n--) word.append(PIECES[random.nextInt(PIECES.length)]);
        return word.toString();
    }

    private static BytesVector vector(List<String> values) {
        return (BytesVector) JavaValues.vector(Type.VARCHAR, values);
    }

    private static byte[] write(List<String> sorted) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        TrieWriter writer = new TrieWriter(out);
        for (int from = 0; from < sorted.size(); from += Dictionary.PAGE_IDS) {
            writer.add(TrieWriter.encode(
                    vector(sorted.subList(from, Math.min(sorted.size(), from + Dictionary.PAGE_IDS)))));
        }
        writer.finish();
        return out.toByteArray();
    }
}
