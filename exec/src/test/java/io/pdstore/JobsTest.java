package io.pdstore;

import static io.pdstore.JobInfo.State.CANCELLED;
import static io.pdstore.JobInfo.State.DONE;
import static io.pdstore.JobInfo.State.RUNNING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.pdstore.codec.PdStoreException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JobsTest {
    @TempDir
    Path directory;

    private Database database;

    @BeforeEach
    void open() {
        database = Database.open(directory, Settings.defaults().withThreads(2));
        database.query("CREATE TABLE Events AS SELECT i, 'k' || (i % 7) AS k FROM range(70000) t(i)")
                .close();
    }

    @AfterEach
    void close() {
        database.close();
    }

    private List<List<Object>> rows(String sql, Object... parameters) {
        List<List<Object>> rows = new ArrayList<>();
        try (Result result = database.query(sql, parameters)) {
            while (result.next())
                rows.add(IntStream.range(0, result.columns().size())
                        .mapToObj(result::get)
                        .toList());
        }
        return rows;
    }

    @Test
    void aJobOutlivesItsDatabaseAndCanBeQueried() {
        String sql = "SELECT k, sum(i) FROM events WHERE i >= 0 GROUP BY k";
        Result result = database.prepare(sql)
                .project("reports")
                .priority(Priority.BATCH)
                .start(List.of());
        result.forEachBatch(_ -> 0, _ -> {});
        String id = result.jobId();
        database.close();
        database = Database.open(directory);

        assertThat(database.jobs().find(id).stats()).isEqualTo(result.stats());
        assertThat(rows("""
                SELECT sql, project, reservation, priority, state, rows_processed, rows_skipped, tables, error,
                    bytes_processed > 0 AND slot_ms > 0 AND run_ms > 0 AND queue_ms = 0 AND created <= now()
                FROM information_schema.jobs WHERE job_id = ?""", id))
                .containsExactly(Arrays.asList(
                        sql, "reports", "default", "batch", "done", 70_000L, 0L, List.of("Events"), null, true));
        assertThat(rows("SELECT name FROM information_schema.job_stages WHERE job_id = ? ORDER BY stage", id))
                .containsExactly(List.of("Plan"), List.of("Aggregate"), List.of("Output"));
        double slotMillis = database.jobs().find(id).slotNanos() / 1e6;
        for (String view : List.of("jobs", "job_stages", "JOBS_TIMELINE")) {
            Object sum = rows(
                            "SELECT sum(" + view + ".slot_ms) FROM information_schema." + view + " WHERE job_id = ?",
                            id)
                    .getFirst()
                    .getFirst();
            assertThat((Double) sum).isCloseTo(slotMillis, within(0.01));
        }
        assertThat(database.jobs().timeline(Instant.EPOCH).stream()
                        .filter(use -> use.project().equals("reports"))
                        .mapToDouble(SlotUse::slots)
                        .sum())
                .isCloseTo(slotMillis / 1000, within(1e-6));
        assertThat(database.jobs().timeline(Instant.now().plusSeconds(5))).isEmpty();
    }

    @Test
    void failuresAreLoggedWithTheirMessage() {
        assertThatThrownBy(() -> rows("SELECT missing FROM events")).isInstanceOf(PdStoreException.class);
        assertThatThrownBy(() -> rows("SELECT k::BIGINT FROM events")).isInstanceOf(PdStoreException.class);
        List<List<Object>> failed =
                rows("SELECT error, tables FROM information_schema.jobs WHERE state = 'failed' ORDER BY created");
        assertThat(failed).hasSize(2).allMatch(row -> row.get(1).equals(List.of("Events")));
        assertThat((String) failed.getFirst().getFirst()).contains("missing");
    }

    @Test
    void theWayAResultIsClosedDecidesItsState() {
        Result unread = database.query("SELECT * FROM events");
        Result enough = database.query("SELECT * FROM events");
        Result stopped = database.query("SELECT * FROM events");
        enough.next();
        stopped.next();
        assertThat(database.jobs().list(0)).extracting(JobInfo::state).containsExactly(RUNNING, RUNNING, RUNNING);
        unread.close();
        enough.close();
        database.jobs().cancel(stopped.jobId());
        assertThat(database.jobs().list(3)).extracting(JobInfo::state).containsExactly(CANCELLED, DONE, CANCELLED);
        assertThatThrownBy(() -> stopped.forEachBatch(_ -> 0, _ -> {})).isInstanceOf(CancelledException.class);
    }

    @Test
    void longSqlIsCutAndParametersAreNotLogged() {
        rows("SELECT ? -- " + "語".repeat(100_000), "secret");
        assertThat(database.jobs().list(1).getFirst().sql())
                .hasSize(10_001)
                .startsWith("SELECT ? -- 語")
                .endsWith("…");
    }

    @Test
    void tablesAndColumnsAreListedAndTheLogIsNoTable() {
        assertThat(database.jobs().list(9)).hasSize(1);
        assertThat(rows("SELECT table_name, row_count FROM information_schema.tables"))
                .containsExactly(List.of("Events", 70_000L));
        assertThat(
                        rows(
                                "SELECT column_name, ordinal_position, data_type FROM information_schema.columns JOIN information_schema.tables USING (table_name) ORDER BY 2"))
                .containsExactly(List.of("i", 1L, "BIGINT"), List.of("k", 2L, "VARCHAR"));
        database.store().verify();
        database.store().drop("events");
        assertThat(rows("SELECT * FROM information_schema.columns")).isEmpty();
        assertThat(database.jobs().list(9)).hasSize(4);
        assertThatThrownBy(() -> rows("SELECT * FROM information_schema.job"))
                .hasMessageContaining("it has jobs, job_stages");
    }
}
