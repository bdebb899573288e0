package io.pdstore.perf.workload;

import io.pdstore.cli.demo.CsvTable;
import io.pdstore.cli.demo.WebLog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The log that {@code pdstore demo} makes: what the engine is built for. */
public final class WebLogWorkload implements Workload {
    @Override
    public int usualRows() {
        return 10_000_000;
    }

    @Override
    public List<Source> sources(Path folder, int rows) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (CsvTable table : new WebLog(rows).tables()) sources.add(Source.generated(folder, table, Map.of()));
        return sources;
    }

    @Override
    public List<String> suites() {
        return List.of("drill", "scan", "relational");
    }
}
