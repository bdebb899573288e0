package io.pdstore.oracle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.Database;
import io.pdstore.Result;
import io.pdstore.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Tables large enough for partitions, hash tables that overflow, large dictionaries and spilling, against DuckDB. */
class LargeTableTest {
    private static final String BIG = """
            SELECT i AS id, 'k' || hash(i // 50, 1) % 7 AS kind, hash(i // 5, 2) % 9 = 0 AS flag,
                CASE WHEN i % 97 > 0 THEN 'W' || hash(i // 5, 3) % 30000 END AS who,
                CASE WHEN i % 31 > 0 THEN 'site/' || hash(i, 4) % 40 || '/' || hash(i, 5) % 3000 || if(i % 50 = 0, 'x', '') END AS url,
                CASE WHEN i % 13 > 0 THEN (hash(i, 6) % 1000)::BIGINT END AS n,
                CASE WHEN i % 11 = 0 THEN 's' || hash(i, 11) % 9000 END AS sparse,
                if(i % 40 = 0, i % 900, 0) / 4 AS rare, sqrt(hash(i, 7) % 1000000) AS x, (hash(i, 8) // 2)::BIGINT AS wide,
                TIMESTAMP '2023-12-25' + to_seconds((hash(i // 5, 9) % 900000)::BIGINT) AS ts,
                TIMESTAMP '2023-12-25' + to_microseconds((hash(i, 10) % 900000000000)::BIGINT) AS exact
            FROM range(150000) r(i)""";
    private static final String PEOPLE =
            "SELECT 'W' || i * 2 AS who, i % 5 AS tier, repeat('n', i % 9) AS note FROM range(12000) r(i)";

    @TempDir
    static Path directory;

    private static Twins twins;
    private static Database cramped;

    @BeforeAll
    static void load() throws SQLException {
        twins = new Twins(directory, Settings.defaults().withThreads(3).withCache(false));
        twins.create("big", BIG, new Twins.Storage(2, 16_384, List.of("kind")));
        twins.create("people", PEOPLE, new Twins.Storage(1, 4096, List.of()));
        cramped = Database.open(directory, new Settings(2, Settings.LEAST_MEMORY_BYTES, false));
    }

    @AfterAll
    static void close() throws SQLException {
        cramped.close();
        twins.close();
    }

    @TestFactory
    Stream<DynamicTest> agreesWithAndWithoutMemory() throws IOException {
        try (InputStream queries = LargeTableTest.class.getResourceAsStream("/large.sql")) {
            return new String(queries.readAllBytes(), UTF_8)
                    .lines()
                    .map(sql -> DynamicTest.dynamicTest(sql, () -> {
                        Answer expected = twins.expected(sql);
                        assertThat(twins.difference(sql, expected)).as(sql).isEmpty();
                        try (Result result = cramped.query(sql)) {
                            assertThat(Answer.of(result).difference(expected, sql.matches(".* ORDER BY [^()]*")))
                                    .as(sql)
                                    .isEmpty();
                        }
                    }));
        }
    }

    @Test
    void spillsPastTheBudget() {
        try (Result result = cramped.query("SELECT count(*) FROM (SELECT DISTINCT wide, url FROM big)")) {
            assertThat(Answer.of(result).rows()).containsExactly(List.of(150_000L));
            assertThat(result.stats().peakBytes()).isLessThanOrEqualTo(Settings.LEAST_MEMORY_BYTES);
            assertThat(result.stats().spilledBytes()).isPositive();
        }
    }

    @Test
    void streamsAJoinOfBillionsOfRows() {
        try (Result result = twins.database().query("SELECT a.id, b.id FROM big a, big b")) {
            assertThat(result.next()).isTrue();
            assertThat(result.stats().peakBytes() + result.stats().spilledBytes())
                    .isLessThan(100 << 20);
        }
    }
}
