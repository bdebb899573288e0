package io.pdstore.perf.jobs;

import io.pdstore.CancelledException;
import io.pdstore.Database;
import io.pdstore.Priority;
import io.pdstore.Query;
import io.pdstore.Result;
import io.pdstore.Settings;
import io.pdstore.Units;
import io.pdstore.cli.program.Arguments;
import io.pdstore.cli.program.Command;
import io.pdstore.cli.program.Streams;
import io.pdstore.cli.program.Usage;
import io.pdstore.codec.PdStoreException;
import io.pdstore.perf.workload.Case;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.cli.Option;

/**
 * {@code perf/run soak}: many clients of several projects and both priorities, some of whose jobs time out. Every
 * answer must equal the one that a single thread gave without caches.
 */
public final class Soak implements Command {
    private static final Option SECONDS = Usage.valued("seconds", "N", "How long to run (default: 300)");
    private static final Option CLIENTS = Usage.valued("clients", "N", "How many clients (default: 32)");
    private static final Option PAUSE =
            Usage.valued("pause", "MILLIS", "A client's mean pause between queries (default: none)");
    private static final int SAMPLES = 10;

    private final AtomicLong answers = new AtomicLong();
    private final AtomicLong timeouts = new AtomicLong();
    private final AtomicLong wrong = new AtomicLong();

    @Override
    public String name() {
        return "soak";
    }

    @Override
    public Usage usage() {
        return new Usage(
                "perf/run soak",
                "[DB]",
                "Check answers and watch memory under many clients",
                Scene.ROWS,
                SECONDS,
                CLIENTS,
                PAUSE);
    }

    @Override
    public void run(Arguments arguments, Streams streams) throws IOException {
        Duration interval =
                Duration.ofSeconds(arguments.count(SECONDS).orElse(300)).dividedBy(SAMPLES);
        int pauseMillis = arguments.count(PAUSE).orElse(0);
        try (Scene scene = new Scene(arguments);
                Database database = scene.open(Settings.defaults())) {
            List<Case> queries = scene.queries();
            List<List<String>> expected;
            try (Database plain = scene.open(Settings.defaults().withThreads(1).withCache(false))) {
                expected = queries.stream()
                        .map(query -> values(plain.query(query.sql())))
                        .toList();
            }
            try (Clients clients = new Clients()) {
                clients.start(arguments.count(CLIENTS).orElse(32), _ -> {
                    int pick = ThreadLocalRandom.current().nextInt(queries.size());
                    ask(database, queries.get(pick), expected.get(pick), streams);
                    Clients.pause(Duration.ofMillis(ThreadLocalRandom.current().nextInt(2 * pauseMillis + 1)));
                });
                streams.print("%8s %10s %14s %10s %8s"
                        .formatted("seconds", "answers", "heap after GC", "off heap", "threads"));
                for (int sample = 1; sample <= SAMPLES; sample++) {
                    Clients.pause(interval);
                    streams.print(
                            "%8d %s".formatted(interval.multipliedBy(sample).toSeconds(), sample(database)));
                }
            }
            streams.print("%8s %s".formatted("idle", sample(database)));
            int left = database.jobs().list(0).size();
            streams.print(wrong + " of " + Units.count(answers.get(), "answer") + " wrong; " + timeouts
                    + " timed out as asked; " + left + " jobs left open");
            if (wrong.get() > 0 || left > 0) throw new PdStoreException("The soak failed");
        }
    }

    private void ask(Database database, Case query, List<String> expected, Streams streams) {
        Random random = ThreadLocalRandom.current();
        Query prepared = database.prepare(query.sql())
                .project("project-" + random.nextInt(5))
                .priority(random.nextInt(4) == 0 ? Priority.BATCH : Priority.INTERACTIVE)
                .timeout(Duration.ofMillis(random.nextInt(10) == 0 ? 1 + random.nextInt(20) : 0));
        try {
            if (!values(prepared.start(List.of())).equals(expected)) {
                wrong.incrementAndGet();
                streams.tell("A wrong answer to " + query.name());
            }
            answers.incrementAndGet();
        } catch (CancelledException _) {
            timeouts.incrementAndGet();
        }
    }

    /** The last digits of a sum of doubles depend on the order of its terms. */
    private static List<String> values(Result result) {
        List<String> values = new ArrayList<>();
        while (result.next()) {
            for (int column = 0; column < result.columns().size(); column++) {
                Object value = result.get(column);
                values.add(
                        value instanceof Double number ? Float.toString(number.floatValue()) : String.valueOf(value));
            }
        }
        return values;
    }

    private String sample(Database database) {
        ManagementFactory.getMemoryMXBean().gc();
        long heapBytes =
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        return "%,10d %14s %10s %8d"
                .formatted(
                        answers.get(),
                        Units.bytes(heapBytes),
                        Units.bytes(database.usedBytes()),
                        ManagementFactory.getThreadMXBean().getThreadCount());
    }
}
