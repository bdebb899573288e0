package io.pdstore;

import static io.pdstore.Priority.BATCH;
import static io.pdstore.Priority.INTERACTIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdstore.Diagnosis.Cause;
import io.pdstore.exec.joblog.Causes;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Brings each cause about. The fast job is the quickest of several, so that a busy machine cannot swap the two. */
class DiagnosisTest {
    private static final String GROUPING = "SELECT i, k, count(*) FROM events GROUP BY ALL ORDER BY 3, 1 LIMIT 1";

    @TempDir
    static Path directory;

    @BeforeAll
    static void fill() {
        try (Database database = open(1L << 30)) {
            database.query(
                            "CREATE TABLE events AS SELECT i, i % 7 AS k, md5(i::VARCHAR) AS text FROM range(200000) t(i)")
                    .close();
            database.query("CREATE TABLE few AS SELECT * FROM events LIMIT 100").close();
            fastest(database, GROUPING, INTERACTIVE);
        }
    }

    private static Database open(long memoryBytes) {
        Reservation oneBatchJob = Reservation.of(Reservation.DEFAULT, 1).withLimits(8, 1, 8);
        return Database.open(directory, new Settings(1, memoryBytes, false), List.of(oneBatchJob));
    }

    private static String run(Database database, String sql, Priority priority) {
        Result result = database.prepare(sql).priority(priority).start(List.of());
        result.forEachBatch(_ -> 0, _ -> {});
        return result.jobId();
    }

    private static String fastest(Database database, String sql, Priority priority) {
        return Stream.generate(() -> database.jobs().find(run(database, sql, priority)))
                .limit(5)
                .min(Comparator.comparingLong(job -> job.stats().nanos()))
                .orElseThrow()
                .id();
    }

    private static void assertCause(Diagnosis diagnosis, Cause cause, String evidence) {
        assertThat(diagnosis.findings()).as(diagnosis.toString()).isNotEmpty();
        assertThat(diagnosis.findings().getFirst().cause())
                .as(diagnosis.toString())
                .isEqualTo(cause);
        assertThat(diagnosis.findings().getFirst().evidence()).contains(evidence);
        assertThat(diagnosis.summary()).endsWith("the main cause is " + cause.label() + ".");
    }

    private static Diagnosis behindAnother(Priority priority, Consumer<Occupant> awaitWaiting) {
        try (Database database = open(1L << 30)) {
            String fast = fastest(database, "SELECT 1", priority);
            Occupant other = new Occupant(database, "other", priority).awaitSlot();
            Occupant slow = new Occupant(database, "mine", priority);
            awaitWaiting.accept(slow);
            Occupant.pause(100);
            other.close();
            slow.close();
            return database.jobs().compare(slow.id(), fast);
        }
    }

    @Test
    void slotContention() {
        assertCause(
                behindAnother(INTERACTIVE, Occupant::awaitContention),
                Cause.SLOT_CONTENTION,
                "other jobs held the slots");
    }

    @Test
    void batchQueueing() {
        assertCause(behindAnother(BATCH, Occupant::awaitQueue), Cause.BATCH_QUEUEING, "queued behind other batch jobs");
    }

    @Test
    void moreData() {
        try (Database database = open(1L << 30)) {
            String fast = fastest(database, GROUPING.replace("events", "few"), INTERACTIVE);
            String slow = run(database, GROUPING, INTERACTIVE);
            assertCause(database.jobs().compare(slow, fast), Cause.MORE_DATA, "200,000 rows");
            assertThat(database.jobs().compare(fast, slow).findings()).isEmpty();
            assertThat(database.jobs().compare(fast, slow).summary()).contains("was not slower");
        }
    }

    @Test
    void spill() {
        String sql = "SELECT i, k * 0.5e0, i * i FROM events ORDER BY k, i DESC";
        try (Database roomy = open(1L << 30);
                Database tight = open(Settings.LEAST_MEMORY_BYTES)) {
            String fast = fastest(roomy, sql, INTERACTIVE);
            roomy.jobs().list(1);
            assertCause(tight.jobs().compare(run(tight, sql, INTERACTIVE), fast), Cause.SPILL, "to disk, against 0 B");
        }
    }

    @Test
    void coldCache() {
        String sql = "SELECT count(*) FROM events WHERE text LIKE '%abcde%'";
        try (Database database = open(1L << 30)) {
            String slow = run(database, sql, INTERACTIVE);
            assertCause(
                    database.jobs().compare(slow, fastest(database, sql, INTERACTIVE)),
                    Cause.COLD_CACHE,
                    "the caches lacked");
        }
    }

    @Test
    void rowsThatWereNotCachedAreAColdCacheAndNotMoreData() {
        JobInfo slow = withRows(9_000_000, 0, 1000);
        assertCause(
                Causes.diagnose(slow, withRows(1_000_000, 900, 100)),
                Cause.COLD_CACHE,
                "0.0% of the rows it needed were cached, against 90.0%");
        assertCause(Causes.diagnose(slow, withRows(1_000_000, 1000, 0)), Cause.COLD_CACHE, "against 100.0%");
    }

    private static JobInfo withRows(long nanos, long cached, long scanned) {
        return new JobInfo(
                "j",
                "",
                "p",
                "r",
                INTERACTIVE,
                JobInfo.State.DONE,
                java.time.Instant.EPOCH,
                0,
                2 * scanned,
                0,
                new Stats(nanos, 0, cached, scanned, 0, 0),
                List.of(),
                null,
                List.of(new StageInfo("Aggregate", 0, nanos, 1, nanos, 0)),
                List.of());
    }

    @Test
    void aSlowReaderIsNoneOfTheCauses() {
        try (Database database = open(1L << 30)) {
            String fast = fastest(database, "SELECT 1", INTERACTIVE);
            Result slow = database.query("SELECT count(text) FROM few");
            slow.next();
            Occupant.pause(20 * TimeUnit.NANOSECONDS.toMillis(slow.stats().nanos()) + 50);
            slow.close();
            assertThat(database.jobs().compare(slow.jobId(), fast).summary()).contains("but not for waiting");
            assertThatThrownBy(() -> database.jobs().compare("x-1", fast))
                    .hasMessageContaining("There is no job 'x-1'");
        }
    }
}
