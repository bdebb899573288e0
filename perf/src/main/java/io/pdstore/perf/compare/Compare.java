package io.pdstore.perf.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.Units;
import io.pdstore.cli.program.Arguments;
import io.pdstore.cli.program.Command;
import io.pdstore.cli.program.Streams;
import io.pdstore.cli.program.TemporaryDirectory;
import io.pdstore.cli.program.Usage;
import io.pdstore.codec.PdStoreException;
import io.pdstore.perf.workload.Case;
import io.pdstore.perf.workload.Source;
import java.io.IOException;
import java.io.PrintStream;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** {@code perf/run compare}: loads a workload into every engine and races its suites. */
public final class Compare implements Command {
    @Override
    public String name() {
        return "compare";
    }

    @Override
    public Usage usage() {
        return Contest.usage("perf/run compare", "Race DuckDB");
    }

    @Override
    public void run(Arguments arguments, Streams streams) throws IOException {
        Contest contest = Contest.of(arguments);
        PrintStream out = new PrintStream(streams.out(), true, UTF_8);
        try (TemporaryDirectory work = new TemporaryDirectory();
                DuckDb duckDb = new DuckDb(work.path().resolve("duckdb"));
                ClickHouse clickHouse =
                        ClickHouse.isInstalled() ? new ClickHouse(work.path().resolve("clickhouse"), duckDb) : null;
                PdStore pdStore = new PdStore(work.path().resolve("pdstore"))) {
            for (Source source : contest.sources(work.path())) {
                out.printf(
                        "load %-12s DuckDB %s, pdstore %s%n",
                        source.table(), load(duckDb, source), load(pdStore, source));
                if (clickHouse != null) clickHouse.load(source);
            }
            Race race = new Race(
                    duckDb,
                    clickHouse == null ? List.of(duckDb) : List.of(duckDb, clickHouse),
                    pdStore,
                    contest.passes() - 1,
                    contest.passes(),
                    out);
            int wrong = 0;
            for (Map.Entry<String, List<Case>> suite : contest.suites().entrySet())
                wrong += race.run(suite.getKey(), suite.getValue());
            if (wrong > 0) throw new PdStoreException(Units.count(wrong, "answer") + " could not be confirmed");
        } catch (SQLException | InterruptedException failure) {
            throw new PdStoreException("The comparison stopped: " + failure.getMessage(), failure);
        }
    }

    private static String load(Engine engine, Source source) throws IOException, SQLException {
        long start = System.nanoTime();
        engine.load(source);
        return Units.duration(System.nanoTime() - start);
    }
}
