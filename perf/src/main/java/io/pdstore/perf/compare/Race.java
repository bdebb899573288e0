package io.pdstore.perf.compare;

import io.pdstore.cli.text.Printable;
import io.pdstore.codec.PdStoreException;
import io.pdstore.perf.workload.Case;
import java.io.IOException;
import java.io.PrintStream;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Runs suites on all engines in turn, so that drift hits them alike, and prints the medians. */
record Race(DuckDb oracle, List<Engine> peers, PdStore entrant, int warmPasses, int passes, PrintStream out) {
    /** Returns the number of wrong answers. */
    int run(String suite, List<Case> cases) {
        List<Engine> engines = new ArrayList<>(peers);
        engines.add(entrant);
        List<Optional<String>> faults = cases.stream().map(this::fault).toList();
        double[][][] millis = new double[cases.size()][engines.size()][passes];
        for (int pass = -warmPasses; pass < passes; pass++) {
            for (int query = 0; query < cases.size(); query++) {
                for (int engine = 0; engine < engines.size(); engine++) {
                    millis[query][engine][Math.max(pass, 0)] = millis(engines.get(engine), cases.get(query));
                }
            }
        }

        out.printf("%n%-24s", suite + ", ms");
        for (Engine engine : engines) out.printf("%12s", engine.name());
        out.printf("%10s%n", "lead");
        List<Double> leads = new ArrayList<>();
        for (int query = 0; query < cases.size(); query++) {
            double[] medians =
                    Arrays.stream(millis[query]).mapToDouble(Race::median).toArray();
            out.printf("%-24s", cases.get(query).name());
            for (double median : medians)
                out.printf("%12s", Double.isInfinite(median) ? "failed" : "%.2f".formatted(median));
            double lead = Arrays.stream(medians, 0, peers.size()).min().orElseThrow() / medians[peers.size()];
            if (faults.get(query).isEmpty()) leads.add(lead);
            out.println(faults.get(query)
                    .map(fault -> "  WRONG: " + Printable.line(fault))
                    .orElse("%9.2fx".formatted(lead)));
        }
        int wrong = cases.size() - leads.size();
        out.printf(
                "%s: %.2fx the faster peer (geometric mean), %.2fx at worst; %d of %d wrong%n",
                suite,
                Math.exp(leads.stream().mapToDouble(Math::log).average().orElse(Double.NaN)),
                leads.stream().min(Comparator.naturalOrder()).orElse(Double.NaN),
                wrong,
                cases.size());
        return wrong;
    }

    private Optional<String> fault(Case query) {
        JdbcEngine asked = oracle;
        try {
            Answer expected = asked.answer(query.sql());
            asked = entrant;
            return asked.answer(query.sql()).difference(expected, query.isOrdered());
        } catch (SQLException failure) {
            return Optional.of(asked.name() + " failed: "
                    + String.valueOf(failure.getMessage()).lines().findFirst().orElse(""));
        }
    }

    private static double millis(Engine engine, Case query) {
        try {
            return engine.time(query) / 1e6;
        } catch (IOException | SQLException | PdStoreException _) {
            return Double.POSITIVE_INFINITY;
        }
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
