package io.pdstore.perf.http;

import com.sun.management.UnixOperatingSystemMXBean;
import io.pdstore.Database;
import io.pdstore.Settings;
import io.pdstore.Units;
import io.pdstore.cli.program.Arguments;
import io.pdstore.cli.program.Command;
import io.pdstore.cli.program.Streams;
import io.pdstore.cli.program.TemporaryDirectory;
import io.pdstore.cli.program.Usage;
import io.pdstore.codec.PdStoreException;
import io.pdstore.perf.jobs.Clients;
import io.pdstore.perf.workload.ClickWalk;
import io.pdstore.perf.workload.WebLogWorkload;
import io.pdstore.server.ServerOptions;
import io.pdstore.server.WebServer;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** {@code perf/run http-stress}: rounds of well and badly behaved clients, after each of which the server must be as before. */
public final class Stress implements Command {
    private static final Option ROWS = Usage.valued("rows", "N", "Rows of the web log (default: 200000)");
    private static final Option CLIENTS =
            Usage.valued("clients", "N", "Clients at a time, half of which misbehave (default: 64)");
    private static final Option SECONDS =
            Usage.valued("seconds", "N", "The length of all rounds together (default: 40)");
    private static final List<BadCaller> BAD_CALLERS = List.of(BadCaller.values());
    private static final int ROUNDS = 4;
    private static final Duration SETTLING = Duration.ofSeconds(30);

    /** What pools and the job log may still gain after the first round. */
    private static final long SLACK_BYTES = 32 << 20;

    private static final int SLACK_FILES = 16;

    private record Held(long busyThreads, long jobs, long openFiles, long offHeapBytes, long heapBytes) {
        static Held by(Database database) {
            System.gc();
            return new Held(
                    Thread.getAllStackTraces().values().stream()
                            .filter(stack -> Arrays.toString(stack).contains("io.pdstore.server"))
                            .count(),
                    database.jobs().list(0).size(),
                    ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
                            ? unix.getOpenFileDescriptorCount()
                            : 0,
                    database.usedBytes(),
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }

        boolean isWithin(Held first) {
            return busyThreads == 0
                    && jobs == 0
                    && openFiles <= first.openFiles + SLACK_FILES
                    && offHeapBytes <= first.offHeapBytes + SLACK_BYTES
                    && heapBytes <= first.heapBytes + SLACK_BYTES;
        }
    }

    @Override
    public String name() {
        return "http-stress";
    }

    @Override
    public Usage usage() {
        return new Usage(
                "perf/run http-stress",
                "",
                "Look for leaks under many clients, slow readers and dropped connections",
                ROWS,
                CLIENTS,
                SECONDS);
    }

    @Override
    public void run(Arguments arguments, Streams streams) throws IOException {
        try (TemporaryDirectory work = new TemporaryDirectory()) {
            Path directory = work.path().resolve("db");
            new WebLogWorkload()
                    .sources(work.path(), arguments.count(ROWS).orElse(200_000))
                    .getFirst()
                    .importInto(directory);
            // With no cache, memory that stays in use is a leak.
            try (Database database =
                            Database.open(directory, Settings.defaults().withCache(false));
                    WebServer server = WebServer.start(database, ServerOptions.local(Duration.ofHours(1)))) {
                Duration round =
                        Duration.ofSeconds(arguments.count(SECONDS).orElse(40)).dividedBy(ROUNDS);
                stress(
                        database,
                        new Client(server.address()),
                        arguments.count(CLIENTS).orElse(64),
                        round,
                        streams);
            }
        }
    }

    private static void stress(Database database, Client client, int clients, Duration length, Streams streams) {
        Map<String, List<List<@Nullable String>>> answers = new HashMap<>();
        List<String> charts =
                ClickWalk.of(database, 5, 1).stream().flatMap(List::stream).toList();
        for (String sql : charts) answers.put(sql, client.rows(sql));
        String line = "%5s%10s%10s%14s%10s%7s%12s%12s%12s";
        streams.print(line.formatted(
                "round", "checked", "dropped", "busy threads", "threads", "jobs", "open files", "off heap", "heap"));
        Held first = null;
        for (int round = 1; round <= ROUNDS; round++) {
            LongAdder checked = new LongAdder();
            LongAdder dropped = new LongAdder();
            try (Clients callers = new Clients()) {
                callers.start(clients / 2, turn -> {
                    String sql = charts.get(turn % charts.size());
                    if (!client.rows(sql).equals(answers.get(sql)))
                        throw new PdStoreException("A wrong answer to " + sql);
                    checked.increment();
                });
                callers.start(clients - clients / 2, turn -> {
                    BAD_CALLERS.get(turn % BAD_CALLERS.size()).call(client.server());
                    dropped.increment();
                });
                Clients.pause(length);
            }
            Held held = settled(database, first);
            streams.print(line.formatted(
                    round,
                    checked,
                    dropped,
                    held.busyThreads,
                    ManagementFactory.getThreadMXBean().getThreadCount(),
                    held.jobs,
                    held.openFiles,
                    Units.bytes(held.offHeapBytes),
                    Units.bytes(held.heapBytes)));
            first = first == null ? held : first;
            if (!held.isWithin(first))
                throw new PdStoreException("The server holds on to something after round " + round);
        }
        streams.print("No wrong answer and no leak");
    }

    private static Held settled(Database database, @Nullable Held first) {
        long end = System.nanoTime() + SETTLING.toNanos();
        while (true) {
            Clients.pause(Duration.ofMillis(200));
            Held held = Held.by(database);
            if (held.isWithin(first == null ? held : first) || System.nanoTime() > end) return held;
        }
    }
}
