package io.pdstore.perf.compare;

import io.pdstore.cli.program.Arguments;
import io.pdstore.cli.program.Usage;
import io.pdstore.perf.workload.Case;
import io.pdstore.perf.workload.OwnFile;
import io.pdstore.perf.workload.Source;
import io.pdstore.perf.workload.Tpch;
import io.pdstore.perf.workload.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** What a comparison is asked to run: the data, the queries, and how often. */
public record Contest(
        String name,
        Workload workload,
        int rows,
        Map<String, List<Case>> suites,
        int passes,
        @Nullable Path data) {
    private static final Option ROWS = Usage.valued("rows", "N", "Rows of the largest table of a built-in workload");
    private static final Option SCALE = Usage.valued("scale", "FACTOR", "The same for tpch, as a scale factor");
    private static final Option QUERIES = Usage.valued("queries", "FILE", "The queries on a data file of your own");
    private static final Option KEYS =
            Usage.valued("partition-by", "a,b,c", "The partition key of your own file, and the peers' sort key");
    private static final Option ONLY = Usage.valued("only", "REGEX", "Run the queries in whose name this is found");
    private static final Option PASSES = Usage.valued("passes", "N", "Timed passes, after a warm-up (default: 5)");
    private static final Option DATA = Usage.valued("data", "DIR", "Keep generated files here, to be used again");

    public static Usage usage(String command, String purpose) {
        String summary = purpose + " on a data file, or on "
                + String.join(", ", Workload.builtIn().keySet());
        return new Usage(command, "WORKLOAD [SUITE]...", summary, ROWS, SCALE, QUERIES, KEYS, ONLY, PASSES, DATA);
    }

    public static Contest of(Arguments arguments) throws IOException {
        arguments.refuseTogether(ROWS, SCALE);
        Workload workload = workload(arguments);
        Map<String, List<Case>> suites = suites(workload, arguments);
        int rows = arguments
                .value(SCALE, text -> (int) (Double.parseDouble(text) * Tpch.ROWS_AT_SCALE_ONE))
                .or(() -> arguments.count(ROWS))
                .orElse(workload.usualRows());
        int passes = arguments.count(PASSES).orElse(5);
        String name = String.valueOf(Path.of(arguments.operands().getFirst()).getFileName());
        return new Contest(
                name,
                workload,
                rows,
                suites,
                passes,
                arguments.text(DATA).map(Path::of).orElse(null));
    }

    /** Where this workload's files go: in {@code work}, unless they are to be kept. */
    public Path folder(Path work) {
        return (data == null ? work : data).resolve(name + "-" + rows);
    }

    public List<Source> sources(Path work) throws IOException {
        return workload.sources(folder(work), rows);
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
}
