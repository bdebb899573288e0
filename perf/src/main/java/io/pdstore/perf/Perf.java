package io.pdstore.perf;

import io.pdstore.cli.program.Program;
import io.pdstore.cli.program.Streams;
import io.pdstore.perf.compare.Compare;
import io.pdstore.perf.compare.HttpRace;
import io.pdstore.perf.gate.Gate;
import io.pdstore.perf.http.Stress;
import io.pdstore.perf.jobs.Caching;
import io.pdstore.perf.jobs.Sharing;
import io.pdstore.perf.jobs.Soak;
import java.util.List;

public final class Perf {
    static final Program PROGRAM = new Program(
            "perf/run",
            List.of(new Compare(), new Gate(), new Sharing(), new Soak(), new Caching(), new HttpRace(), new Stress()));

    private Perf() {}

    public static void main(String[] arguments) {
        System.exit(PROGRAM.run(Streams.ofProcess(), arguments));
    }
}
