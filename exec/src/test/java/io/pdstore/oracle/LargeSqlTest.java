package io.pdstore.oracle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdstore.Result;
import io.pdstore.Settings;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Long statements work, and deep ones work or are refused. */
class LargeSqlTest {
    private static Twins twins;

    @BeforeAll
    static void open(@TempDir Path directory) throws SQLException {
        twins = new Twins(directory, Settings.defaults());
        twins.create("t", "SELECT r AS a, 'k' || r AS s FROM range(100) rows(r)", new Twins.Storage(2, 16, List.of()));
    }

    @AfterAll
    static void close() throws SQLException {
        twins.close();
    }

    private static String repeat(int count, String separator, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(separator));
    }

    private static Object value(String sql) {
        return twins.actual(sql).rows().getFirst().getFirst();
    }

    @Test
    void longListsAndChainsWork() {
        String count = "SELECT count(*) FROM t WHERE ";
        assertThat(value(count + "a IN (" + repeat(100_000, ",", i -> "" + 2 * i) + ")"))
                .isEqualTo(50L);
        assertThat(value(count + "s NOT IN (" + repeat(100_000, ",", i -> "'k" + 4 * i + "'") + ")"))
                .isEqualTo(75L);
        assertThat(value(count + repeat(20_000, " OR ", i -> "a = " + 5 * i))).isEqualTo(20L);
        assertThat(value(count + repeat(5000, " OR ", i -> "a = " + i + " AND s = 'k" + i % 10 + "'")))
                .isEqualTo(10L);
        assertThat(value(count + repeat(5000, " AND ", i -> "a <> " + 2 * i))).isEqualTo(50L);
        assertThat(value("SELECT max(CASE a " + repeat(2000, " ", i -> "WHEN " + i + " THEN " + -i)
                        + " END + 1) FROM t"))
                .isEqualTo(1L);
        assertThat(value("SELECT count(*) FROM (" + repeat(3000, " UNION ALL ", i -> "SELECT " + i) + ")"))
                .isEqualTo(3000L);
        assertThat(value("SELECT count(*) FROM (VALUES " + repeat(20_000, ",", i -> "(" + i + ", 'x')") + ")"))
                .isEqualTo(20_000L);
        assertThat(value("SELECT count(*) FROM t " + repeat(200, " ", i -> "JOIN t t" + i + " USING (a)")))
                .isEqualTo(100L);
    }

    @Test
    void depthWithinTheLimitWorks() {
        assertThat(value("SELECT max(" + repeat(480, " + ", _ -> "a") + ") FROM t"))
                .isEqualTo(480 * 99L);
        assertThat(value("SELECT max(" + "abs(".repeat(160) + "a" + ")".repeat(160) + ") FROM t"))
                .isEqualTo(99L);
        assertThat(value("SELECT max(a) FROM " + "(SELECT a + a - a AS a FROM ".repeat(80) + "t" + ")".repeat(80)))
                .isEqualTo(99L);
        assertThat(value(doubling(40))).isEqualTo(99L);
    }

    private static String doubling(int steps) {
        return "WITH w0 AS (FROM t), "
                + repeat(steps, ", ", i -> "w%d AS (SELECT a FROM w%d UNION SELECT a FROM w%d)".formatted(i + 1, i, i))
                + " SELECT max(a) FROM w" + steps;
    }

    @Test
    void absurdDepthIsRefused() {
        int levels = 50_000;
        List<String> statements = List.of(
                "SELECT " + "(".repeat(levels) + "1" + ")".repeat(levels),
                "SELECT " + "NOT ".repeat(levels) + "true",
                "SELECT " + "- ".repeat(levels) + "a FROM t",
                "SELECT a" + " + a".repeat(levels) + " FROM t",
                "SELECT a" + "::BIGINT".repeat(levels) + " FROM t",
                "SELECT " + "[".repeat(levels),
                "SELECT " + "INTERVAL (".repeat(levels),
                "SELECT NULL::BIGINT" + "[]".repeat(levels),
                "SELECT " + "(SELECT ".repeat(levels),
                "SELECT 1 FROM " + "(".repeat(levels) + "t",
                "SELECT 1 FROM t GROUP BY " + "GROUPING SETS (".repeat(levels),
                "SELECT 1 FROM " + repeat(levels, ", ", i -> "t t" + i),
                repeat(levels, " EXCEPT ", _ -> "SELECT 1"),
                "SELECT a AS c0, " + repeat(1000, ", ", i -> "c" + i + " + 1 AS c" + (i + 1)) + " FROM t",
                doubling(1000));
        for (String sql : statements) {
            assertThatThrownBy(() -> twins.actual(sql), sql.substring(0, 40)).hasMessageContaining("nested too deeply");
        }
    }

    @Test
    void anExpressionThatDoublesAtEachLevelIsRefused() {
        assertThatThrownBy(() -> twins.actual("SELECT " + "nullif(".repeat(60) + "a" + ", 1)".repeat(60) + " FROM t"))
                .hasMessageContaining("too large");
        assertThatThrownBy(() -> twins.actual("SELECT 1 FROM t GROUP BY CUBE (" + repeat(40, ",", _ -> "a") + ")"))
                .hasMessageContaining("grouping sets");
    }

    @Test
    void parametersBecomeConstants() {
        try (Result result = twins.database()
                .query(
                        "SELECT s, $3 FROM t WHERE a > $1 ORDER BY a LIMIT $2",
                        new BigDecimal("4.5"),
                        1L,
                        List.of("x"))) {
            assertThat(Answer.of(result).rows()).containsExactly(List.of("k5", List.of("x")));
        }
        assertThatThrownBy(() -> twins.database().query("SELECT ?, ?", 1L)).hasMessageContaining("has 2 parameters");
    }
}
