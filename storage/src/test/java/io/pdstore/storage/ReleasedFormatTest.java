package io.pdstore.storage;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.codec.memory.MemoryBudget;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.Interval;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A database that format version 1 wrote, with every type and encoding, is kept among the resources. Every later version
 * must read it whole. It is never written again: a new format adds a database of its own beside it, with {@link #write}.
 */
class ReleasedFormatTest {
    private static final int ROWS = 2400;
    private static final int FIRST_SEGMENT_ROWS = 2000;

    private record Sample(String name, Type type, IntFunction<Object> valueOfRow) {}

    private static final List<Sample> SAMPLES = List.of(
            new Sample("id", Type.BIGINT, row -> (long) row),
            new Sample("constant", Type.BIGINT, _ -> 7L),
            new Sample("empty", Type.VARCHAR, _ -> null),
            new Sample("flag", Type.BOOLEAN, row -> row / 500 % 2 == 0),
            new Sample("runs", Type.BIGINT, row -> scramble(row / 6)),
            new Sample("rare", Type.DOUBLE, row -> row % 7 == 0 ? row / 4.0 : 0.0),
            new Sample("rarer", Type.BIGINT, row -> row % 97 == 0 ? Long.valueOf(row) : null),
            new Sample("wide", Type.BIGINT, row -> row % 9 == 0 ? null : scramble(row)),
            new Sample("real", Type.DOUBLE, row -> row == 1 ? -0.0 : row == 2 ? Double.NaN : scramble(row) / 3e9),
            new Sample("price", Type.decimal(9, 2), row -> BigDecimal.valueOf(scramble(row) % 5 * 100_003, 2)),
            new Sample(
                    "huge",
                    Type.HUGEINT,
                    row -> BigInteger.valueOf(row % 20 - 9).shiftLeft(90)),
            new Sample(
                    "exact",
                    Type.decimal(30, 3),
                    row -> new BigDecimal(BigInteger.valueOf(row % 9).shiftLeft(70), 3)),
            new Sample("day", Type.DATE, row -> LocalDate.ofEpochDay(row / 100 - 5)),
            new Sample(
                    "time",
                    Type.TIMESTAMP,
                    row -> JavaValues.dateTime(row < FIRST_SEGMENT_ROWS ? row * 60_000_000L : row * 1_000_000L)),
            new Sample("span", Type.INTERVAL, row -> new Interval(row % 3, 0, row % 2)),
            new Sample(
                    "text",
                    Type.VARCHAR,
                    row -> row % 50 == 0 ? "" : scramble(row) % 1000 + "/\0/größe/🚀/" + "ab".repeat(row % 9)),
            new Sample(
                    "list",
                    Type.arrayOf(Type.VARCHAR),
                    row -> Arrays.asList("a", null, "b" + row % 4).subList(0, row % 4)));

    @Test
    void versionOneOpensWhole() throws URISyntaxException {
        assertHoldsTheSamples(
                Path.of(ReleasedFormatTest.class.getResource("/format-1").toURI()));
    }

    @Test
    void theSamplesUseEveryEncoding(@TempDir Path directory) {
        write(directory);
        assertThat(assertHoldsTheSamples(directory))
                .contains("trie", "linear", "sorted", "plain", "constant", "packed", "runs", "exceptions");
    }

    /** Returns the encodings. */
    private static Set<String> assertHoldsTheSamples(Path directory) {
        Set<String> encodings = new HashSet<>();
        try (MemoryBudget budget = new MemoryBudget(1 << 26, directory);
                Store store = Store.open(directory, budget, 1);
                Table table = store.table("samples")) {
            store.verify();
            assertThat(table.segmentCount()).isEqualTo(2);
            assertThat(table.schema()).isEqualTo(schema());
            List<Object> ids = values(table, 0);
            assertThat(ids).hasSize(ROWS).doesNotHaveDuplicates();
            for (int column = 0; column < SAMPLES.size(); column++) {
                Sample sample = SAMPLES.get(column);
                assertThat(values(table, column))
                        .as(sample.name)
                        .isEqualTo(ids.stream()
                                .map(id -> sample.valueOfRow.apply(((Long) id).intValue()))
                                .toList());
                Rows.checkValueCounts(table, column, values(table, column));
                encodings.addAll(table.column(column).encodings());
            }
        }
        return encodings;
    }

    private static List<Object> values(Table table, int column) {
        List<Object> values = new ArrayList<>();
        for (int chunk = 0; chunk < table.chunkCount(); chunk++) {
            FlatVector vector = table.column(column)
                    .read(chunk, Selection.all(table.chunkRows(chunk)), Scratch.UNPOOLED)
                    .flatten(Scratch.UNPOOLED);
            for (int row = 0; row < vector.count(); row++)
                values.add(JavaValues.get(SAMPLES.get(column).type, vector, row));
        }
        return values;
    }

    static void write(Path directory) {
        try (MemoryBudget budget = new MemoryBudget(1 << 28, directory);
                Store store = Store.open(directory, budget, 1)) {
            append(store, 0, FIRST_SEGMENT_ROWS);
            append(store, FIRST_SEGMENT_ROWS, ROWS);
        }
    }

    private static void append(Store store, int from, int to) {
        try (TableWriter writer =
                store.write("samples", schema(), new WriteOptions(WriteOptions.Mode.APPEND, List.of("id"), 2048))) {
            writer.append(
                    0,
                    SAMPLES.stream()
                            .map(sample -> JavaValues.vector(
                                    sample.type,
                                    IntStream.range(from, to)
                                            .mapToObj(sample.valueOfRow)
                                            .toList()))
                            .toArray(FlatVector[]::new));
            writer.commit();
        }
    }

    private static List<Field> schema() {
        return SAMPLES.stream()
                .map(sample -> new Field(sample.name, sample.type))
                .toList();
    }

    private static long scramble(int row) {
        return (row + 1L) * (row + 77L) * 0x9E37_79B9_7F4A_7C15L;
    }
}
