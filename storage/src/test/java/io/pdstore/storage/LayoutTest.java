package io.pdstore.storage;

import static io.pdstore.storage.WriteOptions.Mode.APPEND;
import static io.pdstore.storage.WriteOptions.Mode.CREATE;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.codec.memory.MemoryBudget;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LayoutTest extends StoreFixture {
    private static final List<Field> ORDERS = List.of(
            new Field("amount", Type.BIGINT),
            new Field("placed", Type.TIMESTAMP),
            new Field("customer", Type.VARCHAR),
            new Field("member", Type.BOOLEAN),
            new Field("shop", Type.VARCHAR),
            new Field("region", Type.VARCHAR));

    /** A customer has some ten orders, and always the same membership, shop and region. */
    private static Rows orders(int count) {
        Random random = new Random(1);
        return Rows.of(ORDERS, count, i -> {
            int customer = random.nextInt(count / 10);
            SplittableRandom traits = new SplittableRandom(customer);
            return new Object[] {
                (long) random.nextInt(100_000),
                JavaValues.dateTime(i * 1_000_000L),
                "customer" + customer,
                traits.nextBoolean(),
                "shop" + traits.nextInt(200),
                "region" + traits.nextInt(6)
            };
        });
    }

    @Test
    void oneChunkKeepsTheOrderOfTheInput() {
        Rows rows = orders(5000);
        assertThat(rows.write(store, "t", CREATE, 5000).partitionKeys()).isEmpty();
        assertThat(Rows.read(store, "t")).isEqualTo(rows);
    }

    @Test
    void theSameInputGivesTheSameTable() {
        Rows rows = orders(5000);
        rows.write(store, "a", CREATE, 300);
        try (TableWriter writer = store.write("b", ORDERS, new WriteOptions(CREATE, List.of(), 300))) {
            for (int from = 4750; from >= 0; from -= 250) writer.append(from, rows.batch(from, from + 250));
            writer.commit();
        }
        assertThat(Rows.read(store, "a")).isEqualTo(Rows.read(store, "b"));
    }

    @Test
    void chunksAreCutBetweenTheValuesOfTheKeys() {
        orders(20_000).write(store, "t", CREATE, 1000, "REGION", "placed");
        try (Table table = store.table("t")) {
            assertThat(table.partitionKeys()).containsExactly("region", "placed");
            Column region = table.column(table.indexOf("Region"));
            Column placed = table.column(table.indexOf("placed"));
            for (int chunk = 0; chunk < table.chunkCount(); chunk++) {
                assertThat(table.chunkRows(chunk)).isBetween(450, 1000);
                assertThat(region.min(chunk)).isEqualTo(region.max(chunk));
                if (chunk > 0 && region.min(chunk) == region.min(chunk - 1)) {
                    assertThat(placed.min(chunk)).isGreaterThan(placed.max(chunk - 1));
                }
            }
        }
    }

    @Test
    void aPlainColumnCanBeAKey() {
        log(1, 3000).write(store, "t", CREATE, 100, "id");
        try (Table table = store.table("t")) {
            Column id = table.column(table.indexOf("id"));
            for (int chunk = 1; chunk < table.chunkCount(); chunk++)
                assertThat(id.min(chunk)).isGreaterThan(id.max(chunk - 1));
        }
    }

    @Test
    void automaticKeysAreTwoCategoriesAndTheTime() {
        assertThat(orders(20_000).write(store, "t", CREATE, 1000).partitionKeys())
                .containsExactly("region", "shop", "placed");
        assertThat(orders(100).write(store, "t", APPEND, 1000).partitionKeys())
                .containsExactly("region", "shop", "placed");
    }

    @Test
    void columnsThatTravelTogetherBecomeRuns() {
        orders(20_000).write(store, "t", CREATE, 4000, "region");
        try (Table table = store.table("t")) {
            assertThat(runs(table, "customer"))
                    .isEqualTo(table.column(table.indexOf("customer")).distinctCount());
            assertThat(runs(table, "member")).isLessThanOrEqualTo(2L * table.chunkCount());
            assertThat(runs(table, "shop")).isLessThanOrEqualTo(400L * table.chunkCount());
        }
    }

    private static long runs(Table table, String column) {
        List<Object> values = Rows.read(table, table.indexOf(column));
        return 1
                + IntStream.range(1, values.size())
                        .filter(i -> !values.get(i).equals(values.get(i - 1)))
                        .count();
    }

    @Test
    void aSmallBudgetCutsSegments() {
        Rows rows = Rows.of(
                List.of(new Field("text", Type.VARCHAR)), 50_000, i -> new Object[] {"x".repeat(200) + i % 45_000});
        try (MemoryBudget small = new MemoryBudget(6 << 20, folder);
                Store bounded = Store.open(directory, small, 2)) {
            rows.write(bounded, "t", CREATE, 1000);
        }
        try (Table table = store.table("t")) {
            assertThat(table.segmentCount()).isGreaterThan(1);
            assertThat(Rows.read(table).counts()).isEqualTo(rows.counts());
        }
    }

    @Test
    void thousandsOfColumnsTakeThreeFiles() throws IOException {
        List<Field> schema = IntStream.range(0, 5000)
                .mapToObj(i -> new Field("c" + i, i % 2 == 0 ? Type.BIGINT : Type.VARCHAR))
                .toList();
        Rows rows = Rows.of(
                schema,
                10,
                row -> IntStream.range(0, 5000)
                        .mapToObj(i -> i % 2 == 0 ? (Object) ((long) row * i) : "v" + row)
                        .toArray());
        rows.write(store, "t", CREATE, 100);
        assertThat(Rows.read(store, "t")).isEqualTo(rows);
        assertThat(files()).hasSize(3);
    }
}
