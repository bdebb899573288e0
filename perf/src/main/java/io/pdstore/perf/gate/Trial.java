package io.pdstore.perf.gate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;

/** One JMH benchmark with one value for each of its parameters. */
record Trial(String method, List<String> parameters) {
    static List<Trial> all() {
        List<Trial> all = new ArrayList<>();
        for (BenchmarkListEntry entry : BenchmarkList.defaultList()
                .getAll(OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT), List.of())) {
            List<Trial> trials = List.of(new Trial(entry.getUsername(), List.of()));
            for (Map.Entry<String, String[]> parameter :
                    entry.getParams().orElse(Map.of()).entrySet()) {
                trials = trials.stream()
                        .flatMap(trial -> Stream.of(parameter.getValue())
                                .map(value -> trial.with(parameter.getKey() + "=" + value)))
                        .toList();
            }
            all.addAll(trials);
        }
        return all;
    }

    private Trial with(String parameter) {
        return new Trial(
                method, Stream.concat(parameters.stream(), Stream.of(parameter)).toList());
    }

    String name() {
        return (method.replaceFirst(".*\\.(\\w+)Benchmark", "$1") + " " + String.join(" ", parameters)).strip();
    }

    /** The time of one operation, in a new JVM; nothing if that build lacks the benchmark or fails in it. */
    Optional<Double> measure(String classPath, List<String> jmhOptions, Path work) throws IOException {
        Path scores = work.resolve("scores.csv");
        Files.deleteIfExists(scores);
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Duser.language=en",
                "-Duser.country=US",
                "-cp",
                classPath,
                "org.openjdk.jmh.Main",
                Pattern.quote(method) + "$",
                "-foe",
                "true",
                "-rf",
                "csv",
                "-rff",
                scores.toString()));
        for (String parameter : parameters) command.addAll(List.of("-p", parameter));
        command.addAll(jmhOptions);
        Process jmh = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(work.resolve("jmh.log").toFile())
                .start();
        if (jmh.onExit().join().exitValue() != 0 || !Files.exists(scores)) return Optional.empty();
        // The columns are benchmark, mode, threads, samples and score.
        return Files.readAllLines(scores).stream()
                .skip(1)
                .findFirst()
                .map(line -> Double.valueOf(line.split(",", -1)[4]));
    }
}
