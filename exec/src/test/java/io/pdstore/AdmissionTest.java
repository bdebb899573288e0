package io.pdstore;

import static io.pdstore.Priority.BATCH;
import static io.pdstore.Priority.INTERACTIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdstore.codec.PdStoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AdmissionTest {
    @TempDir
    Path directory;

    private Database open(int threads, String reservations) throws IOException {
        Files.writeString(directory.resolve(Reservation.FILE), reservations);
        return Database.open(directory, Settings.defaults().withThreads(threads));
    }

    @Test
    void aFullQueueRefusesAndOtherPrioritiesGoOn() throws IOException {
        try (Database database = open(4, "default.batch_jobs = 1\ndefault.queue = 1");
                Occupant running = new Occupant(database, "p", BATCH).awaitSlot();
                Occupant queued = new Occupant(database, "p", BATCH).awaitQueue()) {
            Result refused = database.prepare("SELECT 1").priority(BATCH).start(List.of());
            assertThatThrownBy(refused::next)
                    .isInstanceOf(QueueFullException.class)
                    .hasMessageContainingAll(
                            "batch queue", "\"default\" is full", "default.queue in reservations.properties");
            assertThat(database.jobs().find(refused.jobId()).state()).isEqualTo(JobInfo.State.FAILED);
            assertThat(database.query("SELECT 1").next()).isTrue();
            running.close();
            queued.awaitSlot();
        }
    }

    @Test
    void theProjectWithFewestJobsIsAdmittedNext() throws IOException {
        try (Database database = open(4, "default.batch_jobs = 2");
                Occupant _ = new Occupant(database, "many", BATCH).awaitSlot();
                Occupant second = new Occupant(database, "many", BATCH).awaitSlot();
                Occupant third = new Occupant(database, "many", BATCH).awaitQueue();
                Occupant other = new Occupant(database, "few", BATCH).awaitQueue()) {
            second.close();
            other.awaitSlot();
            assertThat(third.isQueued()).isTrue();
        }
    }

    @Test
    void cancellingATimeoutAndAnInterruptEndAWait() throws IOException {
        try (Database database = open(1, "default.batch_jobs = 1");
                Occupant _ = new Occupant(database, "p", BATCH).awaitSlot();
                Occupant queued = new Occupant(database, "p", BATCH).awaitQueue();
                Occupant slotless = new Occupant(database, "p", INTERACTIVE).awaitContention()) {
            for (Occupant waiting : List.of(queued, slotless)) {
                assertThat(database.jobs().cancel(waiting.id())).isTrue();
                assertThatThrownBy(waiting.done()::join).hasCauseInstanceOf(CancelledException.class);
                assertThat(database.jobs().find(waiting.id()).state()).isEqualTo(JobInfo.State.CANCELLED);
                assertThat(database.jobs().cancel(waiting.id())).isFalse();
            }
            for (Priority priority : Priority.values()) {
                Query query = database.prepare("SELECT 1").priority(priority);
                Result interrupted = query.start(List.of());
                Thread.currentThread().interrupt();
                assertThatThrownBy(interrupted::next).hasMessage("The query was cancelled");
                assertThat(Thread.interrupted()).isTrue();
                assertThatThrownBy(query.timeout(Duration.ofMillis(20)).start(List.of())::next)
                        .hasMessageContaining("timeout");
            }
        }
    }

    @Test
    void resultsThatWaitForTheirReaderHoldNeitherASlotNorAPlace() throws IOException {
        try (Database database = open(1, "default.batch_jobs = 1\ndefault.queue = 0")) {
            Query query = database.prepare("SELECT * FROM range(100000)").priority(BATCH);
            List<Result> results =
                    Stream.generate(() -> query.start(List.of())).limit(3).toList();
            for (long row = 0; row < 100_000; row += 1) {
                for (Result result : results) {
                    if (!result.next() || !result.get(0).equals(row)) throw new AssertionError("row " + row);
                }
            }
            assertThat(results).noneMatch(Result::next);
        }
    }

    @Test
    void projectsRunInTheReservationThatListsThem() throws IOException {
        try (Database database = open(4, "etl.slots = 1\netl.projects = nightly, exports\nboards.slots = 2")) {
            Map<String, String> expected =
                    Map.of("exports", "etl", "boards", "boards", "etl", "default", "other", "default");
            expected.forEach((project, reservation) -> {
                Result result = database.prepare("SELECT 1").project(project).start(List.of());
                assertThat(database.jobs().find(result.jobId()).reservation()).isEqualTo(reservation);
            });
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.slots = many                | a.slots must be a whole number, not 'many'
            a.slots = 0                   | a.slots must be at least 1
            a.queue = -1                  | a.queue must be at least 0
            a.slot = 1                    | 'a.slot' is not a setting
            slots = 1                     | 'slots' is not a setting
            a.projects = \\u12            | Malformed
            a.projects = x;b.projects = x | "x" is listed twice
            """)
    void aBadFileIsRefusedWithItsFault(String lines, String message) {
        assertThatThrownBy(() -> open(2, lines.replace(';', '\n')))
                .isInstanceOf(PdStoreException.class)
                .hasMessageContaining(message);
    }
}
