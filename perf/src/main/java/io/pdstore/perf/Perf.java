package io.pdstore.perf;

import io.pdstore.cli.program.Program;
import io.pdstore.cli.program.Streams;
import io.pdstore.perf.compare.Compare;
import io.pdstore.perf.gate.Gate;
import java.util.List;

public final class Perf {
    static final Program PROGRAM = new Program("perf/run", List.of(new Compare(), new Gate()));

    private Perf() {}

    public static void main(String[] arguments) {
        System.exit(PROGRAM.run(Streams.ofProcess(), arguments));
    }
}
