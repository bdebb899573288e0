package io.pdstore.perf.jmh;

import io.pdstore.Database;
import io.pdstore.Result;
import io.pdstore.Settings;
import io.pdstore.perf.workload.Source;
import java.io.IOException;
import java.nio.file.Path;

/** Runs one of a workload's queries through the Java API, from its text to its last row, with caching off. */
@SuppressWarnings("NullAway.Init")
public abstract class OnDatabase extends OnWorkload {
    private Database database;
    private String sql;

    abstract String caseName();

    @Override
    public void generate() throws IOException {
        super.generate();
        Path directory = work.path().resolve("db");
        for (Source source : sources) source.importInto(directory);
        database = Database.open(directory, Settings.defaults().withCache(false));
        sql = workload().suites().stream()
                .flatMap(suite -> workload().cases(suite).stream())
                .filter(query -> query.name().equals(caseName()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No suite has a query named " + caseName()))
                .sql();
    }

    @Override
    public void delete() {
        database.close();
        super.delete();
    }

    long countRows() {
        long count = 0;
        try (Result result = database.query(sql)) {
            while (result.next()) count++;
        }
        return count;
    }
}
