package io.pdstore.perf.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.cli.program.Arguments;
import io.pdstore.cli.program.Command;
import io.pdstore.cli.program.Streams;
import io.pdstore.cli.program.TemporaryDirectory;
import io.pdstore.cli.program.Usage;
import io.pdstore.cli.text.Units;
import io.pdstore.codec.PdStoreException;
import io.pdstore.perf.workload.Case;
import io.pdstore.perf.workload.OwnFile;
import io.pdstore.perf.workload.Source;
import io.pdstore.perf.workload.Tpch;
import io.pdstore.perf.workload.Workload;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.cli.Option;

/** {@code perf/run compare}: loads a workload into every engine and races its suites. */
public final class Compare implements Command {
    private static final Option ROWS = Usage.valued("rows", "N", "Rows of the largest table of a built-in workload");
    private static final Option SCALE = Usage.valued("scale", "FACTOR", "The same for tpch, as a scale factor");
    private static final Option QUERIES = Usage.valued("queries", "FILE", "The queries on a data file of your own");
    private static final Option KEYS =
            Usage.valued("partition-by", "a,b,c", "The partition key of your own file, and the peers' sort key");
    private static final Option ONLY = Usage.valued("only", "REGEX", "Run the queries in whose name this is found");
    private static final Option PASSES =
            Usage.valued("passes", "N", "Timed passes, after as many less one to warm up (default: 5)");
    private static final Option DATA = Usage.valued("data", "DIR", "Keep generated files here, to be used again");

    @Override
    public String name() {
        return "compare";
    }

    @Override
    public Usage usage() {
        return new Usage(
                "perf/run compare",
                "WORKLOAD [SUITE]...",
                "Race DuckDB on a data file, or on "
                        + String.join(", ", Workload.builtIn().keySet()),
                ROWS,
                SCALE,
                QUERIES,
                KEYS,
                ONLY,
                PASSES,
                DATA);
    }

    @Override
    public void run(Arguments arguments, Streams streams) throws IOException {
        arguments.refuseTogether(ROWS, SCALE);
        Workload workload = workload(arguments);
        Map<String, List<Case>> suites = suites(workload, arguments);
        int rows = arguments
                .value(SCALE, text -> (int) (Double.parseDouble(text) * Tpch.ROWS_AT_SCALE_ONE))
                .or(() -> arguments.count(ROWS))
                .orElse(workload.usualRows());
        int passes = arguments.count(PASSES).orElse(5);
        PrintStream out = new PrintStream(streams.out(), true, UTF_8);
        try (TemporaryDirectory work = new TemporaryDirectory();
                DuckDb duckDb = new DuckDb(work.path().resolve("duckdb"));
                ClickHouse clickHouse =
                        ClickHouse.isInstalled() ? new ClickHouse(work.path().resolve("clickhouse"), duckDb) : null;
                PdStore pdStore = new PdStore(work.path().resolve("pdstore"))) {
            Path data = arguments.text(DATA).map(Path::of).orElse(work.path());
            for (Source source :
                    workload.sources(data.resolve(arguments.operands().getFirst() + "-" + rows), rows)) {
                out.printf(
                        "load %-12s DuckDB %s, pdstore %s%n",
                        source.table(), load(duckDb, source), load(pdStore, source));
                if (clickHouse != null) clickHouse.load(source);
            }
            Race race = new Race(
                    duckDb,
                    clickHouse == null ? List.of(duckDb) : List.of(duckDb, clickHouse),
                    pdStore,
                    passes - 1,
                    passes,
                    out);
            int wrong = 0;
            for (Map.Entry<String, List<Case>> suite : suites.entrySet())
                wrong += race.run(suite.getKey(), suite.getValue());
            if (wrong > 0) throw new PdStoreException(Units.count(wrong, "answer") + " could not be confirmed");
        } catch (SQLException | InterruptedException failure) {
            throw new PdStoreException("The comparison stopped: " + failure.getMessage(), failure);
        }
    }

    private static Workload workload(Arguments arguments) throws IOException {
        String name = arguments.operands().getFirst();
        Optional<String> queries = arguments.text(QUERIES);
        if (queries.isPresent()) {
            List<String> keys =
                    arguments.value(KEYS, text -> List.of(text.split(","))).orElse(List.of());
            return new OwnFile(Path.of(name), keys, Files.readString(Path.of(queries.get())));
        }
        Workload workload = Workload.builtIn().get(name);
        if (workload == null)
            throw arguments.usage().wrongCall("there is no workload '" + name + "', and a data file needs --queries");
        return workload;
    }

    private static Map<String, List<Case>> suites(Workload workload, Arguments arguments) {
        List<String> named =
                arguments.operands().subList(1, arguments.operands().size());
        Pattern only = arguments.value(ONLY, Pattern::compile).orElse(Pattern.compile(""));
        Map<String, List<Case>> suites = new LinkedHashMap<>();
        for (String suite : named.isEmpty() ? workload.suites() : named) {
            if (!workload.suites().contains(suite))
                throw arguments
                        .usage()
                        .wrongCall("the suites of this workload are " + String.join(", ", workload.suites()));
            List<Case> cases = workload.cases(suite).stream()
                    .filter(query -> only.matcher(query.name()).find())
                    .toList();
            if (!cases.isEmpty()) suites.put(suite, cases);
        }
        if (suites.isEmpty()) throw arguments.usage().wrongCall("no query is left to run");
        return suites;
    }

    private static String load(Engine engine, Source source) throws IOException, SQLException {
        long start = System.nanoTime();
        engine.load(source);
        return Units.duration(System.nanoTime() - start);
    }
}
