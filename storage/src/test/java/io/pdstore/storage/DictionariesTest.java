package io.pdstore.storage;

import static io.pdstore.storage.WriteOptions.Mode.APPEND;
import static io.pdstore.storage.WriteOptions.Mode.CREATE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.Scratch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class DictionariesTest extends StoreFixture {
    private String kindOf(Type type, Object... values) {
        Rows rows = Rows.column("c", type, values);
        rows.write(store, "t", WriteOptions.Mode.REPLACE, 1000);
        assertThat(Rows.read(store, "t")).isEqualTo(rows);
        return kind();
    }

    private String kind() {
        try (Table table = store.table("t")) {
            return table.column(0).encodings().getFirst();
        }
    }

    @Test
    void evenlySpacedValuesNeedNoStoredDictionary() {
        assertThat(kindOf(Type.BIGINT, 5L, 1_000_000_000_000_005L, 2_000_000_000_000_005L, null))
                .isEqualTo("linear");
        assertThat(kindOf(Type.BIGINT, Long.MIN_VALUE, Long.MIN_VALUE + 1)).isEqualTo("linear");
        assertThat(kindOf(Type.BIGINT, Long.MAX_VALUE, Long.MAX_VALUE - 7)).isEqualTo("linear");
        assertThat(kindOf(Type.DOUBLE, 0.1, 0.3, -19.99, 1234.567)).isEqualTo("linear");
    }

    @Test
    void otherNumbersGetASortedDictionaryIfTheyRepeat() {
        assertThat(kindOf(Type.BIGINT, 0L, 1L, 1L << 31)).isEqualTo("plain");
        assertThat(kindOf(Type.BIGINT, Long.MIN_VALUE, Long.MAX_VALUE, null)).isEqualTo("plain");
        assertThat(kindOf(Type.DOUBLE, 0.1 + 0.2, 0.3)).isEqualTo("plain");
        assertThat(kindOf(Type.DOUBLE, Math.PI, Math.PI, Math.PI, Double.NaN, Double.NaN, Double.NaN))
                .isEqualTo("sorted");
    }

    @Test
    void negativeZeroIsKeptInAPlainColumn() {
        assertThat(kindOf(Type.DOUBLE, 0.0, 0.0, 0.0, -0.0, -0.0, -0.0)).isEqualTo("plain");
        try (Table table = store.table("t")) {
            assertThat(table.column(0).min(0)).isEqualTo(table.column(0).max(0)).isZero();
        }
    }

    @Test
    void allNaNsAreOneValue() {
        double other = Double.longBitsToDouble(0xFFF8000000000123L);
        assertThat(kindOf(Type.DOUBLE, Double.NaN, other, other)).isEqualTo("sorted");
    }

    @Test
    void anAppendChangesTheKindWhenTheWholeColumnCallsForIt() {
        Rows small = Rows.column(
                "c",
                Type.BIGINT,
                LongStream.range(0, 60).map(i -> i % 5).boxed().toArray());
        Rows outlier = Rows.column("c", Type.BIGINT, Long.MAX_VALUE);
        Rows unique =
                Rows.column("c", Type.BIGINT, new Random(1).longs(500).boxed().toArray());
        List<String> kinds = new ArrayList<>();
        for (Rows rows : List.of(small, outlier, unique)) {
            rows.write(store, "t", APPEND, 1000);
            kinds.add(kind());
        }
        assertThat(kinds).containsExactly("linear", "sorted", "plain");
        assertThat(Rows.read(store, "t")).isEqualTo(small.plus(outlier).plus(unique));
    }

    @Test
    void textIsSortedByItsBytesAcrossSegments() {
        Random random = new Random(2);
        String[] pieces = {"", "\0", "a", "https://example.org/", "\uFFFD", "😀", "zzzzzzz"};
        TreeSet<String> all =
                new TreeSet<>(Comparator.comparing(text -> text.getBytes(UTF_8), Arrays::compareUnsigned));
        for (int segment = 0; segment < 3; segment++) {
            List<String> values = new ArrayList<>(List.of("x".repeat(1 << 20) + segment, "x".repeat((1 << 20) + 9)));
            for (int i = 0; i < 70_000; i++) {
                values.add(random.ints(random.nextInt(12), 0, pieces.length)
                        .mapToObj(k -> pieces[k])
                        .collect(Collectors.joining()));
            }
            all.addAll(values);
            Rows rows = Rows.column("c", Type.VARCHAR, values.toArray());
            try (TableWriter writer = store.write("t", rows.schema(), new WriteOptions(APPEND))) {
                rows.appendTo(writer, values.size());
                assertThat(writer.commit().rows()).isEqualTo(values.size());
            }
        }
        try (Table table = store.table("t")) {
            Dictionary dictionary = table.column(0).dictionary();
            List<String> stored = new ArrayList<>();
            while (stored.size() + 1 < dictionary.size()) {
                BytesVector page =
                        (BytesVector) dictionary.range(stored.size() + 1, dictionary.size(), Scratch.UNPOOLED);
                for (int i = 0; i < page.count(); i++) stored.add(page.getString(i));
            }
            assertThat(stored.equals(List.copyOf(all))).isTrue();
        }
    }

    @Test
    void aSortedDictionaryOfManyPagesReadsBack() {
        Rows rows = log(3, 20_000);
        rows.write(store, "t", CREATE, 4096);
        try (Table table = store.table("t")) {
            assertThat(IntStream.range(0, 4)
                            .mapToObj(i -> table.column(i).encodings().getFirst()))
                    .containsExactly("trie", "linear", "sorted", "plain");
            assertThat(Rows.read(table).counts()).isEqualTo(rows.counts());
        }
    }
}
