package io.pdstore.perf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.pdstore.cli.program.Streams;
import io.pdstore.perf.gate.Gate;
import io.pdstore.perf.workload.DebianFiles;
import io.pdstore.perf.workload.Workload;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/** Runs the tools on tiny input. Answers are checked; times are not. */
class SmokeTest {
    private static final String ONE_SHORT_RUN = "-f 0 -wi 0 -i 1 -r 1ms -p rows=500";

    private static String run(String... arguments) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(text, true, UTF_8);
        int status = Perf.PROGRAM.run(
                new Streams(InputStream.nullInputStream(), out, out, false, false, false, 0), arguments);
        assertThat(status).as(text.toString(UTF_8)).isZero();
        return text.toString(UTF_8);
    }

    static Set<String> workloads() {
        return Workload.builtIn().keySet();
    }

    @ParameterizedTest
    @MethodSource("workloads")
    void everyWorkloadGivesDuckDbsAnswers(String workload) throws IOException {
        assumeTrue(!workload.equals("debian") || DebianFiles.isDownloaded(), "'apt-file update' has not been run");
        assertThat(run("compare", workload, "--rows", "6000", "--passes", "1"))
                .containsPattern("; 0 of \\d+ wrong")
                .doesNotContain("NaN");
    }

    @Test
    void comparesOnAUsersOwnFile(@TempDir Path folder) throws IOException {
        Path data = Files.writeString(folder.resolve("pets.csv"), "kind,legs\ncat,4\nhen,2\ndog,4\n");
        Path queries = Files.writeString(
                folder.resolve("q.sql"),
                "-- by-legs\nSELECT legs, count(*)\nFROM pets GROUP BY legs;\nSELECT ';' FROM pets");
        assertThat(run("compare", data.toString(), "--queries", queries.toString(), "--passes", "1"))
                .contains("by-legs", "query-2", "0 of 2 wrong");
    }

    @Test
    void concurrentJobsAreMeasuredAndChecked() {
        assertThat(run("sharing", "--rows", "2000", "--seconds", "1"))
                .contains("site-urls", "they differ by")
                .doesNotContain("NaN");
        assertThat(run("soak", "--rows", "2000", "--seconds", "1"))
                .containsPattern("\n0 of [1-9][\\d,]* answers? wrong");
    }

    @Test
    void clicksOverHttpGiveDuckDbsAnswers() {
        assertThat(run("http", "--rows", "6000", "--clicks", "4")).contains("pdstore, caching on", "HTTP adds");
    }

    @Test
    void droppedConnectionsLeakNothing() {
        assertThat(run("http-stress", "--rows", "6000", "--clients", "8", "--seconds", "1"))
                .contains("no leak");
    }

    @Test
    void everyBenchmarkRuns() throws Exception {
        Collection<RunResult> results =
                new Runner(new CommandLineOptions((ONE_SHORT_RUN + " -foe true -v SILENT").split(" "))).run();
        assertThat(results)
                .hasSizeGreaterThan(50)
                .allMatch(result -> result.getPrimaryResult().getSampleCount() == 1);
    }

    @Test
    void theGateRunsBothSides() {
        System.setProperty(Gate.BASE_CLASS_PATH, System.getProperty("java.class.path"));
        assertThat(run(
                        "gate",
                        "HEAD",
                        "--only",
                        "unpack twin=scalar",
                        "--tolerance",
                        "999999999",
                        "--jmh=" + ONE_SHORT_RUN))
                .containsPattern("Kernel.unpack twin=scalar .* PASSED");
    }
}
