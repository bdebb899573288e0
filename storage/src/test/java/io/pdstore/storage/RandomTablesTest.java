package io.pdstore.storage;

import static io.pdstore.storage.WriteOptions.Mode.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LinearDictionary;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.ValueOrder;
import io.pdstore.codec.vector.Vector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Appends random rows of every type and shape, and holds all that a table says against them. */
class RandomTablesTest extends StoreFixture {
    private static final List<Field> SCHEMA = List.of(
            new Field("text", Type.VARCHAR),
            new Field("whole", Type.BIGINT),
            new Field("real", Type.DOUBLE),
            new Field("flag", Type.BOOLEAN),
            new Field("time", Type.TIMESTAMP),
            new Field("day", Type.DATE),
            new Field("price", Type.decimal(12, 2)),
            new Field("huge", Type.HUGEINT),
            new Field("tags", Type.arrayOf(Type.VARCHAR)),
            new Field("nothing", Type.NULL));

    private static final double[] ODD_DOUBLES = {
        0.0, Double.NaN, Double.NEGATIVE_INFINITY, Double.MIN_VALUE, -1e300, -0.0
    };

    @ParameterizedTest
    @MethodSource("seeds")
    void keepsEveryRowThroughAppendsAndCompaction(int seed) {
        Random random = new Random(seed);
        int chunkRows = 1 + random.nextInt(random.nextBoolean() ? 40 : 1500);
        String[] keys = random.ints(random.nextInt(3), 0, SCHEMA.size())
                .mapToObj(i -> SCHEMA.get(i).name())
                .toArray(String[]::new);
        Rows expected = new Rows(SCHEMA, List.of());
        for (int appends = 1 + random.nextInt(5); appends > 0; appends--) {
            Rows more = randomRows(random, random.nextInt(random.nextBoolean() ? 10 : 20 * Math.min(chunkRows, 80)));
            assertThat(more.write(store, "t", APPEND, chunkRows, keys).rows())
                    .isEqualTo(more.rows().size());
            expected = expected.plus(more);
            check(expected, chunkRows, random);
        }
        store.compact("t");
        check(expected, chunkRows, random);
        store.verify();
    }

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 40));
    }

    private static Rows randomRows(Random random, int count) {
        List<Supplier<Object>> columns =
                SCHEMA.stream().map(field -> shape(field.type(), random)).toList();
        return Rows.of(SCHEMA, count, _ -> columns.stream().map(Supplier::get).toArray());
    }

    private static Supplier<Object> shape(Type type, Random random) {
        int distinct = 1 << random.nextInt(14);
        double nullShare = new double[] {0, 0, 0, 0.1, 0.95, 1}[random.nextInt(6)];
        int style = random.nextInt(5);
        return () -> random.nextDouble() < nullShare ? null : value(type, style, random.nextInt(distinct));
    }

    private static Object value(Type type, int style, int n) {
        long scattered = new SplittableRandom(n).nextLong();
        return switch (type.kind()) {
            case VARCHAR ->
                List.of("", "\0", "https://example.org/", "é😀", "1234567")
                                .get(style)
                                .repeat(n % 4)
                        + (n % 7 == 0 ? "" : n);
            case BIGINT ->
                new long[] {
                            n,
                            n * 60L - 600,
                            scattered,
                            n % 2 == 0 ? Long.MIN_VALUE + n : Long.MAX_VALUE - n,
                            (long) n << 33
                        }
                        [style];
            case DOUBLE ->
                new double[] {n, (n - 50) / 100.0, Math.sqrt(n), ODD_DOUBLES[n % 5], ODD_DOUBLES[n % 6]}[style];
            case BOOLEAN -> n % 2 == 1;
            case TIMESTAMP -> JavaValues.dateTime(style == 0 ? scattered >> 12 : n * 1_000_000L * style);
            case DATE -> LocalDate.ofEpochDay(n - 100L * style);
            case DECIMAL -> BigDecimal.valueOf(n * 25L - style, 2);
            case HUGEINT -> BigInteger.valueOf(scattered).shiftLeft(style * 10);
            case ARRAY -> Collections.nCopies(n % 3, "tag" + n);
            default -> null;
        };
    }

    private void check(Rows expected, int chunkRows, Random random) {
        try (Table table = store.table("T")) {
            assertThat(Rows.read(table).counts()).isEqualTo(expected.counts());
            for (int i = 0; i < SCHEMA.size(); i++) {
                Column column = table.column(i);
                checkTotals(column, Rows.read(table, i));
                for (int chunk = 0; chunk < table.chunkCount(); chunk++) {
                    assertThat(table.chunkRows(chunk)).isBetween(1, chunkRows);
                    checkSelection(column, chunk, table.chunkRows(chunk), random);
                    checkSummary(column, chunk, table.chunkRows(chunk), random);
                }
            }
        }
    }

    private static void checkTotals(Column column, List<Object> values) {
        assertThat(column.nullCount())
                .isEqualTo(values.stream().filter(Objects::isNull).count());
        long distinct = values.stream().filter(Objects::nonNull).distinct().count();
        long slack = column.isDistinctCountExact() ? 0 : distinct / 4;
        assertThat(column.distinctCount()).isBetween(distinct - slack, distinct + slack);
        Dictionary dictionary = column.dictionary();
        for (int id = 1; dictionary != null && id < dictionary.size(); id += 1 + dictionary.size() / 50) {
            assertThat(dictionary.search(dictionary.values(new int[] {id}, 1, Scratch.UNPOOLED), 0))
                    .isEqualTo(id);
        }
    }

    private static void checkSelection(Column column, int chunk, int rows, Random random) {
        List<Object> all = Rows.read(column, chunk, Selection.all(rows));
        int rarity = 1 << random.nextInt(9);
        int[] chosen = IntStream.range(0, rows)
                .filter(_ -> random.nextInt(rarity) == 0)
                .toArray();
        assertThat(Rows.read(column, chunk, Selection.ofRows(chosen, chosen.length, rows)))
                .isEqualTo(IntStream.of(chosen).mapToObj(all::get).toList());
    }

    private static void checkSummary(Column column, int chunk, int rows, Random random) {
        Vector vector = column.read(chunk, Selection.all(rows), Scratch.UNPOOLED);
        TreeSet<Long> keys = new TreeSet<>();
        FlatVector values = vector.flatten(Scratch.UNPOOLED);
        int[] ids = vector instanceof IdVector coded ? coded.globalIds(Scratch.UNPOOLED) : null;
        for (int row = 0; row < rows; row++) {
            if (values.isNull(row)) continue;
            keys.add(
                    ids != null
                            ? ids[row]
                            : ValueOrder.key(column.field().type(), ((LongVector) values).values()[row]));
        }
        assertThat(column.hasNulls(chunk)).isEqualTo(IntStream.range(0, rows).anyMatch(values::isNull));
        if (keys.isEmpty()) assertThat(column.min(chunk)).isGreaterThan(column.max(chunk));
        else assertThat(List.of(column.min(chunk), column.max(chunk))).containsExactly(keys.first(), keys.last());
        if (!(vector instanceof IdVector coded)) return;
        if (column.hasNulls(chunk)) keys.add(0L);
        boolean exact = coded.chunkDictionary() != null || !(coded.dictionary() instanceof LinearDictionary);
        for (int trial = 0; trial < 6; trial++) {
            int from = Math.max(0, ids[random.nextInt(rows)] + random.nextInt(-2, 3));
            int to = from + random.nextInt(4);
            boolean present = !keys.subSet((long) from, (long) to).isEmpty();
            if (present || exact) assertThat(column.mayContain(chunk, from, to)).isEqualTo(present);
        }
    }
}
