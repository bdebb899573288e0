package io.pdstore.perf.jobs;

import io.pdstore.Database;
import io.pdstore.Settings;
import io.pdstore.cli.program.Arguments;
import io.pdstore.cli.program.TemporaryDirectory;
import io.pdstore.cli.program.Usage;
import io.pdstore.perf.workload.Case;
import io.pdstore.perf.workload.Source;
import io.pdstore.perf.workload.WebLogWorkload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.cli.Option;

/** The demo's log and its queries: in the database that the user names, or else made for the run. */
final class Scene implements AutoCloseable {
    static final Option ROWS = Usage.valued("rows", "N", "Without DB, make a log of this many rows (default: 2000000)");

    private final TemporaryDirectory work = new TemporaryDirectory();
    private final WebLogWorkload workload = new WebLogWorkload();
    private final Path directory;

    Scene(Arguments arguments) throws IOException {
        if (!arguments.operands().isEmpty()) {
            directory = arguments.existingDatabase();
            return;
        }
        directory = work.path().resolve("db");
        for (Source source : workload.sources(work.path(), arguments.count(ROWS).orElse(2_000_000)))
            source.importInto(directory);
    }

    Database open(Settings settings) {
        return Database.open(directory, settings, List.of());
    }

    List<Case> queries() {
        return Stream.of("drill", "scan")
                .flatMap(suite -> workload.cases(suite).stream())
                .toList();
    }

    List<Case> queries(String... names) {
        return queries().stream()
                .filter(query -> List.of(names).contains(query.name()))
                .toList();
    }

    @Override
    public void close() {
        work.close();
    }
}
