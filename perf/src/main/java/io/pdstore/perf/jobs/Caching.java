package io.pdstore.perf.jobs;

import io.pdstore.Database;
import io.pdstore.Result;
import io.pdstore.Settings;
import io.pdstore.cli.program.Arguments;
import io.pdstore.cli.program.Command;
import io.pdstore.cli.program.Streams;
import io.pdstore.cli.program.Usage;
import io.pdstore.codec.PdStoreException;
import io.pdstore.perf.workload.Case;
import io.pdstore.perf.workload.WebLogWorkload;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.cli.Option;

/** {@code perf/run caching}: what the caches gain on a walk of clicks, and what they cost while they are empty. */
public final class Caching implements Command {
    private static final Option CLICKS = Usage.valued("clicks", "N", "The length of the walk (default: 200)");
    private static final int FIRST_RUNS = 7;

    private static final List<String> CHARTS = List.of(
            "SELECT CAST(ts AS DATE) AS day, count(*), avg(latency_ms) FROM events%s GROUP BY day ORDER BY day",
            "SELECT browser, count(*) AS n, sum(bytes) FROM events%s GROUP BY browser ORDER BY n DESC, browser LIMIT 10",
            "SELECT city, count(DISTINCT user_key) AS n FROM events%s GROUP BY city ORDER BY n DESC, city LIMIT 10",
            "SELECT url, count(*) AS n FROM events%s GROUP BY url ORDER BY n DESC, url LIMIT 10",
            "SELECT user_agent, sum(bytes) AS n FROM events%s GROUP BY user_agent ORDER BY n DESC, user_agent LIMIT 10");

    /** Of the queries that one database has answered. */
    private static final class Totals {
        long nanos;
        long skipped;
        long cached;
        long scanned;

        List<Object> run(Database database, String sql) {
            List<Object> values = new ArrayList<>();
            long start = System.nanoTime();
            try (Result result = database.query(sql)) {
                while (result.next()) {
                    for (int i = 0; i < result.columns().size(); i++) values.add(result.get(i));
                }
                nanos += System.nanoTime() - start;
                skipped += result.stats().rowsSkipped();
                cached += result.stats().rowsCached();
                scanned += result.stats().rowsScanned();
            }
            return values;
        }

        @Override
        public String toString() {
            double percent = (skipped + cached + scanned) / 100.0;
            return "%8.0f ms; %4.1f%% skipped, %4.1f%% cached, %4.1f%% scanned"
                    .formatted(nanos / 1e6, skipped / percent, cached / percent, scanned / percent);
        }
    }

    @Override
    public String name() {
        return "caching";
    }

    @Override
    public Usage usage() {
        return new Usage(
                "perf/run caching",
                "[DB]",
                "Time a walk of clicks, and first runs, with and without caching",
                Scene.ROWS,
                CLICKS);
    }

    @Override
    public void run(Arguments arguments, Streams streams) throws IOException {
        int clicks = arguments.count(CLICKS).orElse(200);
        try (Scene scene = new Scene(arguments);
                Database plain = scene.open(Settings.defaults().withCache(false))) {
            // A walk of its own gets the code compiled.
            walk(scene, plain, Clicks.walk(plain, Math.ceilDiv(clicks, 4), 0), new Totals(), new Totals());
            Totals without = new Totals();
            Totals with = new Totals();
            List<String> filters = Clicks.walk(plain, clicks, 1);
            walk(scene, plain, filters, without, with);
            streams.print(
                    filters.size() + " clicks of " + CHARTS.size() + " charts, no query twice, all answers equal");
            streams.print("without caching " + without + "\nwith caching    " + with);
            streams.print("%.2fx faster".formatted((double) without.nanos / with.nanos));
            double[] ratios = new double[FIRST_RUNS];
            Arrays.setAll(ratios, run -> firstRun(scene, run % 2 == 0));
            Arrays.sort(ratios);
            streams.print("A first run of drill takes %.2fx as long with caching (median of %d)"
                    .formatted(ratios[FIRST_RUNS / 2], FIRST_RUNS));
        }
    }

    private static void walk(Scene scene, Database plain, List<String> filters, Totals without, Totals with) {
        try (Database cached = scene.open(Settings.defaults())) {
            for (String filter : filters) {
                for (String chart : CHARTS) {
                    String sql = chart.formatted(filter);
                    if (!with.run(cached, sql).equals(without.run(plain, sql)))
                        throw new PdStoreException("The cached answer differs: " + sql);
                }
            }
        }
    }

    /** Both databases are newly opened, and take turns so that the machine's moods fall on both. */
    private static double firstRun(Scene scene, boolean cachedFirst) {
        Totals without = new Totals();
        Totals with = new Totals();
        try (Database plain = scene.open(Settings.defaults().withCache(false));
                Database cached = scene.open(Settings.defaults())) {
            for (Case query : new WebLogWorkload().cases("drill")) {
                if (cachedFirst) with.run(cached, query.sql());
                without.run(plain, query.sql());
                if (!cachedFirst) with.run(cached, query.sql());
                cachedFirst = !cachedFirst;
            }
        }
        return (double) with.nanos / without.nanos;
    }
}
