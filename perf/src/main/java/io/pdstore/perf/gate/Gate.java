package io.pdstore.perf.gate;

import io.pdstore.Units;
import io.pdstore.cli.program.Arguments;
import io.pdstore.cli.program.Command;
import io.pdstore.cli.program.Streams;
import io.pdstore.cli.program.TemporaryDirectory;
import io.pdstore.cli.program.Usage;
import io.pdstore.codec.PdStoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.cli.Option;

/** {@code perf/run gate}: fails if a benchmark is slower here than in a base commit. The script builds both. */
public final class Gate implements Command {
    /** The system property in which the script passes the class path of the base. */
    public static final String BASE_CLASS_PATH = "pdstore.gate.base";

    private static final Option ONLY = Usage.valued("only", "REGEX", "Run the benchmarks in whose name this is found");
    private static final Option TOLERANCE =
            Usage.valued("tolerance", "PERCENT", "The slowdown that still passes (default: 10)");
    private static final Option JMH = Usage.valued("jmh", "OPTIONS", "More options for JMH, such as --jmh='-i 10'");

    @Override
    public String name() {
        return "gate";
    }

    @Override
    public Usage usage() {
        return new Usage(
                "perf/run gate", "BASE", "Fail if a benchmark is slower than in the commit BASE", ONLY, TOLERANCE, JMH);
    }

    @Override
    public void run(Arguments arguments, Streams streams) throws IOException {
        String base = System.getProperty(BASE_CLASS_PATH);
        if (base == null) throw arguments.usage().wrongCall("BASE must come first");
        Pattern only = arguments.value(ONLY, Pattern::compile).orElse(Pattern.compile(""));
        List<Trial> trials = Trial.all().stream()
                .filter(trial -> only.matcher(trial.name()).find())
                .toList();
        if (trials.isEmpty()) throw arguments.usage().wrongCall("no benchmark is left to run");
        List<String> options =
                arguments.value(JMH, text -> List.of(text.strip().split(" +"))).orElse(List.of());
        int slower = 0;
        try (TemporaryDirectory work = new TemporaryDirectory()) {
            for (Trial trial : trials) {
                Evidence evidence = new Evidence(arguments.count(TOLERANCE).orElse(10) / 100.0);
                if (!gather(trial, base, options, work.path(), evidence)) {
                    streams.print("%-56s does not run in the base".formatted(trial.name()));
                    continue;
                }
                if (evidence.verdict() == Evidence.Verdict.SLOWER) slower++;
                streams.print("%-56s %5.2fx the time after %d rounds: %s"
                        .formatted(trial.name(), evidence.ratio(), evidence.rounds(), evidence.verdict()));
            }
        }
        if (slower > 0)
            throw new PdStoreException(slower + " of " + Units.count(trials.size(), "benchmark") + " got slower");
    }

    /** Takes turns in going first, so that a machine that is warming up or cooling down favours neither. */
    private static boolean gather(Trial trial, String basePath, List<String> options, Path work, Evidence evidence)
            throws IOException {
        while (evidence.verdict() == Evidence.Verdict.UNDECIDED) {
            boolean headFirst = evidence.rounds() % 2 == 0;
            double head = headFirst ? measureHead(trial, options, work) : 0;
            Optional<Double> base = trial.measure(basePath, options, work);
            if (base.isEmpty()) return false;
            evidence.add(base.get(), headFirst ? head : measureHead(trial, options, work));
        }
        return true;
    }

    private static double measureHead(Trial trial, List<String> options, Path work) throws IOException {
        Optional<Double> time = trial.measure(System.getProperty("java.class.path"), options, work);
        if (time.isEmpty())
            throw new PdStoreException(trial.name() + " failed:\n" + Files.readString(work.resolve("jmh.log")));
        return time.get();
    }
}
