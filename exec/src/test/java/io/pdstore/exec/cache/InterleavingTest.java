package io.pdstore.exec.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdstore.Database;
import io.pdstore.Settings;
import io.pdstore.codec.PdStoreException;
import io.pdstore.storage.WriteOptions;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Whatever is written between queries, and by whom, a cached answer is the uncached one. */
class InterleavingTest {
    private static final String HOST = "regexp_extract(url, '//(\\w+)/', 1)";

    private static final List<String> CONJUNCTS = List.of(
            "country = 'c4'",
            "country IN ('c0', 'c4', 'c2')",
            "day >= 3",
            "day < 8",
            "browser <> 'b9'",
            "browser IS NULL",
            "bytes > 200",
            "bytes + day > 100",
            "url LIKE '%77%'",
            "url LIKE '%7%'",
            "(url LIKE '%1' OR price > 9)",
            "price > (SELECT avg(price) FROM log)",
            HOST + " < 'host2'");

    private static final List<String> CHARTS = List.of(
            "SELECT count(*), sum(bytes), sum(price) FROM log%s",
            "SELECT browser, count(*), sum(bytes), min(country), max(price) FROM log%s GROUP BY 1",
            "SELECT day // 2, count(browser), sum(price) FILTER (bytes > 100) FROM log%s GROUP BY 1",
            "SELECT upper(country), day, count(DISTINCT browser), max(url), min(url || day) FROM log%s GROUP BY ALL",
            "SELECT DISTINCT browser, bytes // 100 FROM log%s",
            "SELECT " + HOST + ", count(*), arg_min(bytes, bytes) FROM log%s GROUP BY 1",
            "SELECT day, " + HOST + " FROM log%s ORDER BY url, day LIMIT 20",
            "SELECT count(*) FROM (FROM log%s) JOIN (SELECT DISTINCT day FROM log WHERE day > 4) USING (day)");

    private enum Change {
        APPEND,
        APPEND_ALIKE,
        REPLACE,
        COMPACT,
        DROP
    }

    /** The other process: makes the change that each line of its input names, and answers with a line. */
    public static void main(String[] arguments) throws IOException {
        try (Database database = Logs.open(Path.of(arguments[0]), true);
                BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8))) {
            for (String line; (line = in.readLine()) != null; ) {
                change(database, Long.parseLong(line));
                Logs.ask(database, "SELECT " + HOST + ", count(*) FROM log GROUP BY 1");
                System.out.println("done");
            }
        }
    }

    private static void change(Database database, long seed) {
        Random random = new Random(seed);
        switch (Change.values()[Math.max(0, random.nextInt(-2, Change.values().length))]) {
            case APPEND -> Logs.write(database, WriteOptions.Mode.APPEND, 900, random.nextInt(12), seed);
            case APPEND_ALIKE -> Logs.write(database, WriteOptions.Mode.APPEND, 500, 0, seed);
            case REPLACE -> Logs.write(database, WriteOptions.Mode.REPLACE, 5000, random.nextInt(12), seed);
            case COMPACT -> database.store().compact("log");
            case DROP -> {
                database.store().drop("log");
                assertThatThrownBy(() -> Logs.ask(database, "FROM log")).isInstanceOf(PdStoreException.class);
                Logs.write(database, WriteOptions.Mode.CREATE, 5000, 0, seed);
            }
        }
    }

    @Property(tries = 3, seed = "6", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void cachedAnswersEqualUncachedOnes(@ForAll long seed) throws IOException, InterruptedException {
        Path directory = Files.createTempDirectory("interleaving");
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Dpdstore.simd=off",
                        "-Dpdstore.rehearsal=off",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        InterleavingTest.class.getName(),
                        directory.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedWriter toOther = other.outputWriter(UTF_8);
                BufferedReader fromOther = other.inputReader(UTF_8);
                Database cached = Logs.open(directory, true);
                Database cramped = Database.open(directory, new Settings(2, 2 << 20, true));
                Database plain = Logs.open(directory, false)) {
            Random random = new Random(seed);
            Logs.write(cached, WriteOptions.Mode.CREATE, 5000, 0, seed);
            long rowsCached = 0;
            for (int round = 0; round < 8; round++) {
                for (int click = 0; click < 4; click++) rowsCached += click(random, cached, cramped, plain);
                if (random.nextBoolean()) {
                    change(cached, random.nextLong());
                } else {
                    toOther.write(random.nextLong() + "\n");
                    toOther.flush();
                    assertThat(fromOther.readLine()).isEqualTo("done");
                }
            }
            assertThat(rowsCached).isPositive();
        } finally {
            other.waitFor();
            try (Stream<Path> files = Files.walk(directory)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) Files.delete(file);
            }
        }
    }

    private static long click(Random random, Database cached, Database cramped, Database plain) {
        StringJoiner where = new StringJoiner(" AND ", " WHERE ", "").setEmptyValue("");
        for (int n = random.nextInt(4); n > 0; n--) where.add(CONJUNCTS.get(random.nextInt(CONJUNCTS.size())));
        long rowsCached = 0;
        for (String chart : CHARTS) {
            String sql = chart.formatted(where);
            Logs.Answer expected = Logs.ask(plain, sql);
            Logs.Answer actual = Logs.ask(cached, sql);
            assertThat(actual.rows()).as(sql).isEqualTo(expected.rows());
            assertThat(Logs.ask(cramped, sql).rows()).as(sql).isEqualTo(expected.rows());
            assertThat(expected.stats().rowsCached()).isZero();
            rowsCached += actual.stats().rowsCached();
        }
        return rowsCached;
    }
}
