package io.pdstore.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.Settings;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds random queries on random tables against DuckDB. Each round has tables of its own and the next seed, so
 * {@code -Dqueries=100000} runs longer and {@code -Dseed=N -Dqueries=200} repeats the round that a failure names.
 * {@code -Dscale=100} makes the largest table and its chunks so many times larger.
 */
class RandomQueryTest {
    private static final int QUERIES_PER_ROUND = 200;

    @TempDir
    Path directory;

    private final List<String> failures = new ArrayList<>();
    private int compared;
    private int secondOpinions;

    @Test
    void agreesWithDuckDb() throws SQLException {
        int queries = Integer.getInteger("queries", 600);
        long seed = Long.getLong("seed", 1);
        for (int round = 0; round < Math.ceilDiv(queries, QUERIES_PER_ROUND); round++) round(seed + round);
        System.out.println(compared + " random queries compared, " + failures.size() + " differ, " + secondOpinions
                + " agree only with DuckDB unoptimized");
        failures.sort(Comparator.comparingInt(String::length));
        assertThat(String.join("\n\n", failures.subList(0, Math.min(12, failures.size()))))
                .isEmpty();
        assertThat(compared).as("queries that DuckDB answered").isGreaterThan(queries * 9 / 10);
    }

    private void round(long seed) throws SQLException {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        Settings settings = Settings.defaults().withThreads(1 + random.nextInt(3));
        if (random.nextInt(4) == 0) settings = settings.withMemoryBytes(8 * Settings.LEAST_MEMORY_BYTES);
        try (Twins twins = new Twins(directory.resolve(Long.toString(seed)), settings)) {
            RandomTables.create(twins, random, Integer.getInteger("scale", 1));
            RandomQueries queries = new RandomQueries(random);
            for (int i = 0; i < QUERIES_PER_ROUND; i++) {
                String sql = queries.next();
                check(twins, sql).ifPresent(failure -> failures.add("seed " + seed + ": " + sql + "\n" + failure));
            }
        }
    }

    /** DuckDB's optimizer has faults of its own. */
    private boolean agreesUnoptimized(Twins twins, String sql) throws SQLException {
        twins.inDuckDb("PRAGMA disable_optimizer");
        try {
            if (twins.difference(sql).isPresent()) return false;
            secondOpinions++;
            return true;
        } finally {
            twins.inDuckDb("PRAGMA enable_optimizer");
        }
    }

    private Optional<String> check(Twins twins, String sql) {
        Answer expected;
        try {
            expected = twins.expected(sql);
        } catch (SQLException refused) {
            return Optional.empty();
        }
        compared++;
        try {
            Optional<String> difference = twins.difference(sql, expected);
            return difference.isPresent() && agreesUnoptimized(twins, sql) ? Optional.empty() : difference;
        } catch (RuntimeException | AssertionError | SQLException e) {
            return Optional.of(
                    e + " at " + Arrays.stream(e.getStackTrace()).limit(5).toList());
        }
    }
}
