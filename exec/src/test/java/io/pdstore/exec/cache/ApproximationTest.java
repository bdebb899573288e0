package io.pdstore.exec.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdstore.Database;
import io.pdstore.Result;
import io.pdstore.codec.PdStoreException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApproximationTest {
    private static final int ROWS = 200_000;

    @TempDir
    static Path directory;

    private static Database database;

    @BeforeAll
    static void fill() {
        database = Logs.open(directory, true);
        database.query("CREATE TABLE t AS SELECT i, 'v' || i AS s, i % 4 AS k FROM range(" + ROWS + ") r(i)")
                .close();
    }

    @AfterAll
    static void close() {
        database.close();
    }

    private static long number(String sql) {
        try (Result result = database.query(sql)) {
            assertThat(result.next()).isTrue();
            return ((Number) result.get(0)).longValue();
        }
    }

    @Test
    void distinctCountsAreWithinThreeStandardErrors() {
        for (int count : new int[] {1, 10, 1000, 1100, 5000, 40_000, ROWS}) {
            for (String value : List.of("i", "s", "i / 7", "[i, k]")) {
                assertThat(number("SELECT approx_count_distinct(" + value + ") FROM t WHERE i < " + count))
                        .as(count + " of " + value)
                        .isCloseTo(count, Percentage.withPercentage(count <= 1000 ? 0.1 : 2.5));
            }
        }
    }

    @Test
    void aCountDependsOnlyOnTheSetOfValues() {
        long expected = number("SELECT approx_count_distinct('v' || i) FROM range(" + ROWS + ") r(i)");
        for (int run = 0; run < 3; run++)
            assertThat(number("SELECT approx_count_distinct(s) FROM t")).isEqualTo(expected);
        assertThat(number("SELECT approx_count_distinct(s) FROM (FROM t UNION ALL FROM t)"))
                .isEqualTo(expected);
        assertThat(number("SELECT approx_count_distinct(s) FROM t GROUP BY k ORDER BY k"))
                .isEqualTo(number("SELECT approx_count_distinct(s) FILTER (k = 0) FROM t"));
        assertThat(number("SELECT sum(n) FROM (SELECT approx_count_distinct(s) AS n FROM t GROUP BY i // 2)"))
                .isEqualTo(ROWS);
        assertThat(
                        number(
                                "SELECT sum(n) FROM (SELECT approx_count_distinct(k) OVER (ORDER BY i) AS n FROM t WHERE i < 6)"))
                .isEqualTo(18);
    }

    @Test
    void nullsDoNotCountAndEqualValuesCountOnce() {
        assertThat(number("SELECT approx_count_distinct(s) FROM t WHERE i < 0")).isZero();
        assertThat(number("SELECT approx_count_distinct(NULL)")).isZero();
        assertThat(number("SELECT approx_count_distinct(x) FROM (VALUES (0e0), (-0e0), (NULL), (1e0)) v(x)"))
                .isEqualTo(2);
        assertThat(
                        number(
                                "SELECT approx_count_distinct(x) FROM (VALUES (INTERVAL 1 MONTH), (INTERVAL 30 DAY), (NULL)) v(x)"))
                .isEqualTo(1);
    }

    @Test
    void aSampleHasTheSizeAskedFor() {
        for (String sample : List.of(
                "25% (system, 1)", "SYSTEM (25 PERCENT) REPEATABLE (2)", "BERNOULLI (25%)", "25 PERCENT (bernoulli)")) {
            assertThat(number("SELECT count(*) FROM t AS a TABLESAMPLE " + sample))
                    .as(sample)
                    .isCloseTo(ROWS / 4, Percentage.withPercentage(10));
        }
        assertThat(number("SELECT count(*) FROM (SELECT DISTINCT i FROM t) TABLESAMPLE BERNOULLI (30%)"))
                .isCloseTo(ROWS * 3 / 10, Percentage.withPercentage(5));
        assertThat(number("SELECT count(*) FROM t TABLESAMPLE 100%")).isEqualTo(ROWS);
        assertThat(number("SELECT count(*) FROM t TABLESAMPLE BERNOULLI (0%)")).isZero();
        assertThat(number("SELECT count(DISTINCT i) FROM t TABLESAMPLE 100 ROWS"))
                .isEqualTo(100);
        assertThat(number("SELECT count(*) FROM t TABLESAMPLE RESERVOIR (1000) WHERE k = 0"))
                .isBetween(150L, 350L);
    }

    @Test
    void onlyASeedRepeatsASample() {
        String sum = "SELECT sum(i * i) FROM t TABLESAMPLE BERNOULLI (10%)";
        assertThat(number(sum)).isNotEqualTo(number(sum));
        String seeded = sum + " REPEATABLE (7)";
        assertThat(number(seeded))
                .isEqualTo(number(seeded + " WHERE s LIKE '%1%'") + number(seeded + " WHERE s NOT LIKE '%1%'"));
        assertThat(number(seeded))
                .isEqualTo(number(seeded.replace("sum(i * i)", "sum(t.i * t.i)") + " JOIN t AS u ON t.i = u.i"));
    }

    @Test
    void aSharedSampleIsDrawnOnce() {
        assertThat(
                        number(
                                "WITH some_rows AS (SELECT i FROM t TABLESAMPLE BERNOULLI (10%)) SELECT sum(i) - (SELECT sum(i) FROM some_rows) FROM some_rows"))
                .isZero();
    }

    @Test
    void aWrongSampleIsRefused() {
        Map.of(
                        "101%",
                        "up to 100",
                        "1.5 ROWS",
                        "whole number",
                        "SYSTEM (5)",
                        "takes a percentage",
                        "RESERVOIR (5%)",
                        "not supported",
                        "5 ROWS REPEATABLE (1)",
                        "not supported",
                        "-1%",
                        "a number",
                        "cluster (5%)",
                        "BERNOULLI")
                .forEach((sample, message) -> assertThatThrownBy(() -> number("FROM t TABLESAMPLE " + sample))
                        .isInstanceOf(PdStoreException.class)
                        .hasMessageContaining(message));
    }
}
