package io.pdstore.perf.compare;

import io.pdstore.Database;
import io.pdstore.Result;
import io.pdstore.Settings;
import io.pdstore.Units;
import io.pdstore.cli.program.Arguments;
import io.pdstore.cli.program.Command;
import io.pdstore.cli.program.Streams;
import io.pdstore.cli.program.TemporaryDirectory;
import io.pdstore.cli.program.Usage;
import io.pdstore.codec.PdStoreException;
import io.pdstore.perf.http.Client;
import io.pdstore.perf.workload.ClickWalk;
import io.pdstore.perf.workload.Source;
import io.pdstore.perf.workload.WebLogWorkload;
import io.pdstore.server.ServerOptions;
import io.pdstore.server.WebServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** {@code perf/run http}: a walk of clicks answered over HTTP, against DuckDB in this process; and the cost of HTTP. */
public final class HttpRace implements Command {
    private static final Option ROWS = Usage.valued("rows", "N", "Rows of the web log (default: 10000000)");
    private static final Option CLICKS =
            Usage.valued("clicks", "N", "Timed clicks, after half as many others to warm up (default: 60)");
    private static final Option SEED = Usage.valued("seed", "N", "Picks the walk (default: 1)");
    private static final Option DATA =
            Usage.valued("data", "DIR", "Keep the log and both databases here, to be used again");
    private static final String SMALL_QUERY = "SELECT count(*) FROM events";
    private static final int SMALL_QUERIES_PER_CLICK = 50;
    private static final DateTimeFormatter TIMESTAMP = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss");

    private interface Door {
        List<? extends List<?>> rows(String sql) throws SQLException;
    }

    /** The sorted times of a walk's clicks, and the answers as text. */
    private record Run(long[] nanos, List<List<String>> answers) {
        long total() {
            return Arrays.stream(nanos).sum();
        }

        long percentile(int rank) {
            return nanos[(nanos.length - 1) * rank / 100];
        }
    }

    @Override
    public String name() {
        return "http";
    }

    @Override
    public Usage usage() {
        return new Usage(
                "perf/run http", "", "Race DuckDB on a walk of clicks, answered over HTTP", ROWS, CLICKS, SEED, DATA);
    }

    @Override
    public void run(Arguments arguments, Streams streams) throws IOException {
        int rows = arguments.count(ROWS).orElse(new WebLogWorkload().usualRows());
        try (TemporaryDirectory work = new TemporaryDirectory()) {
            Path folder = arguments.text(DATA).map(Path::of).orElse(work.path()).resolve("weblog-" + rows);
            try (DuckDb duckDb = new DuckDb(folder.resolve("duckdb"))) {
                if (!Files.exists(folder.resolve("pdstore"))) {
                    Source events = new WebLogWorkload().sources(folder, rows).getFirst();
                    duckDb.load(events);
                    events.importInto(folder.resolve("pdstore"));
                }
                race(
                        duckDb,
                        folder.resolve("pdstore"),
                        arguments.count(CLICKS).orElse(60),
                        arguments.count(SEED).orElse(1),
                        streams);
            }
        } catch (SQLException failure) {
            throw new PdStoreException("DuckDB failed: " + failure.getMessage(), failure);
        }
    }

    private static void race(DuckDb duckDb, Path directory, int clicks, int seed, Streams streams) throws SQLException {
        List<List<String>> warmUp;
        List<List<String>> walk;
        try (Database database = Database.open(directory, Settings.defaults().withCache(false))) {
            warmUp = ClickWalk.of(database, clicks / 2, -seed);
            walk = ClickWalk.of(database, clicks, seed);
        }
        Run peer = measure(sql -> duckDb.answer(sql).rows(), warmUp, walk);
        streams.print("%-26s%12s%14s%14s%8s"
                .formatted(clicks + " clicks of 12 charts", "walk", "median click", "slowest click", "lead"));
        report("DuckDB, no HTTP", peer, peer, streams);
        for (boolean cache : new boolean[] {false, true}) {
            try (Database database =
                            Database.open(directory, Settings.defaults().withCache(cache));
                    WebServer server = WebServer.start(database, ServerOptions.local(Duration.ofMinutes(10)))) {
                Client client = new Client(server.address());
                if (!cache) streams.tell(overhead(database, client, clicks * SMALL_QUERIES_PER_CLICK));
                report(
                        "pdstore, caching " + (cache ? "on" : "off"),
                        measure(client::rows, warmUp, walk),
                        peer,
                        streams);
            }
        }
    }

    private static void report(String name, Run run, Run peer, Streams streams) {
        for (int i = 0; i < peer.answers.size(); i++) {
            if (!run.answers.get(i).equals(peer.answers.get(i)))
                throw new PdStoreException(name + " gave " + run.answers.get(i) + " instead of " + peer.answers.get(i));
        }
        streams.print("%-26s%12s%14s%14s%7.1fx"
                .formatted(
                        name,
                        Units.duration(run.total()),
                        Units.duration(run.percentile(50)),
                        Units.duration(run.percentile(100)),
                        (double) peer.total() / run.total()));
    }

    private static String overhead(Database database, Client client, int queries) throws SQLException {
        List<List<String>> repeats = Collections.nCopies(queries, List.of(SMALL_QUERY));
        Run overHttp = measure(client::rows, repeats, repeats);
        Run direct = measure(
                sql -> {
                    try (Result result = database.query(sql)) {
                        return result.next() ? List.of(List.of(String.valueOf(result.get(0)))) : List.of();
                    }
                },
                repeats,
                repeats);
        return "HTTP adds %d µs to the median of a small query, and %d µs to its 95th percentile"
                .formatted(
                        (overHttp.percentile(50) - direct.percentile(50)) / 1000,
                        (overHttp.percentile(95) - direct.percentile(95)) / 1000);
    }

    private static Run measure(Door door, List<List<String>> warmUp, List<List<String>> walk) throws SQLException {
        for (String sql : warmUp.stream().flatMap(List::stream).toList()) door.rows(sql);
        long[] nanos = new long[walk.size()];
        List<List<String>> answers = new ArrayList<>();
        for (int click = 0; click < nanos.length; click++) {
            for (String sql : walk.get(click)) {
                long start = System.nanoTime();
                List<? extends List<?>> rows = door.rows(sql);
                nanos[click] += System.nanoTime() - start;
                answers.add(
                        rows.stream().flatMap(List::stream).map(HttpRace::text).toList());
            }
        }
        Arrays.sort(nanos);
        return new Run(nanos, answers);
    }

    private static String text(@Nullable Object value) {
        return value instanceof LocalDateTime time ? TIMESTAMP.format(time) : String.valueOf(value);
    }
}
