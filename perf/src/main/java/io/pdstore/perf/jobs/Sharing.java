package io.pdstore.perf.jobs;

import io.pdstore.Database;
import io.pdstore.Priority;
import io.pdstore.Settings;
import io.pdstore.SlotUse;
import io.pdstore.Units;
import io.pdstore.cli.program.Arguments;
import io.pdstore.cli.program.Command;
import io.pdstore.cli.program.Streams;
import io.pdstore.cli.program.Usage;
import io.pdstore.perf.workload.Case;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.cli.Option;

/** {@code perf/run sharing}: what batch jobs cost interactive ones, and how evenly two projects share. Caching is off. */
public final class Sharing implements Command {
    private static final Option SECONDS = Usage.valued(
            "seconds", "N", "Of each phase: warm-up, alone, beside batch jobs, two projects (default: 10)");
    private static final Duration THINKING = Duration.ofMillis(3);
    private static final int BATCH_JOBS = 4;
    private static final int MANY_JOBS = 8;

    @Override
    public String name() {
        return "sharing";
    }

    @Override
    public Usage usage() {
        return new Usage(
                "perf/run sharing",
                "[DB]",
                "Time drill-downs beside batch jobs, and compare two projects' slot time",
                Scene.ROWS,
                SECONDS);
    }

    @Override
    public void run(Arguments arguments, Streams streams) throws IOException {
        Duration phase = Duration.ofSeconds(arguments.count(SECONDS).orElse(10));
        try (Scene scene = new Scene(arguments);
                Database database = scene.open(Settings.defaults().withCache(false))) {
            List<Case> light =
                    scene.queries("all-browsers", "country-days", "country-cities", "site-browsers", "site-urls");
            List<Case> heavy = scene.queries("all-urls", "distinct-pages", "page-to-page", "heavy-users");
            latency(database, light, heavy, phase, streams);
            fairness(database, heavy, phase, streams);
        }
    }

    private static void latency(
            Database database, List<Case> light, List<Case> heavy, Duration phase, Streams streams) {
        for (long end = System.nanoTime() + phase.toNanos(); System.nanoTime() < end; ) {
            for (Case query : heavy) run(database, query, "batch", Priority.BATCH);
            for (int i = 0; i < 100 * light.size(); i++)
                run(database, light.get(i % light.size()), "clicks", Priority.INTERACTIVE);
        }
        List<List<Long>> alone = times(database, light, phase);
        List<List<Long>> beside;
        AtomicInteger batchJobs = new AtomicInteger();
        try (Clients batch = new Clients()) {
            batch.start(BATCH_JOBS, round -> {
                run(database, heavy.get(round % heavy.size()), "batch", Priority.BATCH);
                batchJobs.incrementAndGet();
            });
            beside = times(database, light, phase);
        }
        streams.print("%-16s %19s %19s %9s".formatted("ms", "alone: p50, p95", "beside: p50, p95", "p95 ratio"));
        for (int i = 0; i < light.size(); i++) {
            streams.print("%-16s %9.2f %9.2f %9.2f %9.2f %8.2fx"
                    .formatted(
                            light.get(i).name(),
                            millis(alone.get(i), 50),
                            millis(alone.get(i), 95),
                            millis(beside.get(i), 50),
                            millis(beside.get(i), 95),
                            millis(beside.get(i), 95) / millis(alone.get(i), 95)));
        }
        streams.print(Units.count(beside.getFirst().size(), "run") + " of each beside " + BATCH_JOBS
                + " batch clients, which finished " + Units.count(batchJobs.get(), "job"));
    }

    private static List<List<Long>> times(Database database, List<Case> queries, Duration phase) {
        List<List<Long>> times = Stream.<List<Long>>generate(ArrayList::new)
                .limit(queries.size())
                .toList();
        for (long end = System.nanoTime() + phase.toNanos(); times.getFirst().isEmpty() || System.nanoTime() < end; ) {
            for (int i = 0; i < queries.size(); i++) {
                Clients.pause(THINKING);
                long start = System.nanoTime();
                run(database, queries.get(i), "clicks", Priority.INTERACTIVE);
                times.get(i).add(System.nanoTime() - start);
            }
        }
        return times;
    }

    private static double millis(List<Long> nanos, int percentile) {
        return nanos.stream().sorted().toList().get((nanos.size() - 1) * percentile / 100) / 1e6;
    }

    /** Only whole seconds in which both projects were busy count. */
    private static void fairness(Database database, List<Case> heavy, Duration phase, Streams streams) {
        Instant from = Instant.now().plusMillis(1100).truncatedTo(ChronoUnit.SECONDS);
        Instant to = from.plus(phase);
        try (Clients clients = new Clients()) {
            clients.start(1, round -> run(database, heavy.get(round % heavy.size()), "one", Priority.INTERACTIVE));
            clients.start(
                    MANY_JOBS, round -> run(database, heavy.get(round % heavy.size()), "many", Priority.INTERACTIVE));
            Clients.pause(Duration.between(Instant.now(), to));
        }
        Map<String, Double> seconds = database.jobs().timeline(from).stream()
                .filter(use -> use.second().isBefore(to))
                .collect(Collectors.groupingBy(SlotUse::project, Collectors.summingDouble(SlotUse::slots)));
        double one = seconds.getOrDefault("one", 0.0);
        double many = seconds.getOrDefault("many", 0.0);
        streams.print("%nSlot time of a project with 1 job: %.2f s; of one with %d: %.2f s; they differ by %.1f%%"
                .formatted(one, MANY_JOBS, many, 100 * Math.abs(one - many) / Math.min(one, many)));
    }

    private static void run(Database database, Case query, String project, Priority priority) {
        database.prepare(query.sql())
                .project(project)
                .priority(priority)
                .start(List.of())
                .forEachBatch(columns -> columns.length, _ -> {});
    }
}
