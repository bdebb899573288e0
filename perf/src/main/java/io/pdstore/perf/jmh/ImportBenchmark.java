package io.pdstore.perf.jmh;

import io.pdstore.cli.program.TemporaryDirectory;
import io.pdstore.perf.workload.WebLogWorkload;
import io.pdstore.perf.workload.Workload;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;

/** The web log from CSV to a committed table. */
public class ImportBenchmark extends OnWorkload {
    @Override
    Workload workload() {
        return new WebLogWorkload();
    }

    @Benchmark
    public void csv() throws IOException {
        try (TemporaryDirectory database = new TemporaryDirectory()) {
            sources.getFirst().importInto(database.path());
        }
    }
}
