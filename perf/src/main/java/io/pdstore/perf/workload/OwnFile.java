package io.pdstore.perf.workload;

import io.pdstore.formats.Importer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A user's data file, and a file of queries on the table that is named after it. */
public record OwnFile(Path data, List<String> keys, String script) implements Workload {
    @Override
    public int usualRows() {
        return 0;
    }

    @Override
    public List<Source> sources(Path folder, int rows) {
        return List.of(new Source(Importer.defaultTable(data.toString()), data, keys, Map.of()));
    }

    @Override
    public List<String> suites() {
        return List.of("queries");
    }

    @Override
    public List<Case> cases(String suite) {
        return Case.parse(script);
    }
}
