package io.pdstore.server;

import static io.pdstore.server.Eventually.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.JobInfo;
import io.pdstore.Priority;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueryApiTest {
    private static Served served;

    @BeforeAll
    static void serve(@TempDir Path folder) throws IOException {
        served = new Served(folder).addEvents();
    }

    @AfterAll
    static void stop() {
        served.close();
    }

    private static Served.Reply ask(Map<String, Object> request) {
        return served.post("api/query", Served.json(request));
    }

    private static JobInfo jobOf(Served.Reply reply) {
        return served.database.jobs().find((String) ((Map<?, ?>) reply.json().get("stats")).get("job"));
    }

    @Test
    void answersWithColumnsRowsAndStats() {
        Served.Reply reply = served.query(
                "SELECT count(*) AS n, max(account_id) AS id, 'é\"' AS s, NULL AS z, [1.50] AS a, DATE '2026-03-01' AS d FROM events WHERE price >= 0");
        assertThat(reply.status()).isEqualTo(200);
        assertThat(reply.text())
                .startsWith("{\"columns\":[\"n\",\"id\",\"s\",\"z\",\"a\",\"d\"],\"types\":[\"BIGINT\",")
                .contains("\"rows\":[[20000,9223372036854775807,\"é\\\"\",null,[1.50],\"2026-03-01\"]]")
                .contains("\"rowsSkipped\":0,");
        assertThat(jobOf(reply).state()).isEqualTo(JobInfo.State.DONE);
    }

    @Test
    void parametersAreValues() {
        Served.Reply reply = served.post("api/query", """
                {"sql": "SELECT ?, ?, ?, ?, ?, ?, ?, ?",
                 "parameters": ["'; --", 9007199254740993, 18446744073709551616, -0.10, 1e300, true, null, ["a", null]]}""");
        assertThat(reply.text())
                .contains("[[\"'; --\",9007199254740993,18446744073709551616,-0.10,1.0E300,true,null,[\"a\",null]]]");
    }

    @Test
    void aLargeResultIsStreamedWhole() {
        Served.Reply reply = served.query("SELECT * FROM events");
        assertThat(reply.headers()).containsEntry("transfer-encoding", List.of("chunked"));
        assertThat((List<?>) reply.json().get("rows")).hasSize(20_000);
        assertThat(ask(Map.of("sql", "SELECT * FROM events", "format", "csv")).text())
                .hasLineCount(20_001);
    }

    @Test
    void maxRowsSaysWhetherThereWereMore() {
        assertThat(ask(Map.of("sql", "VALUES (1), (2), (3)", "maxRows", 2)).text())
                .contains("[[1],[2]],\"truncated\":true");
        assertThat(ask(Map.of("sql", "VALUES (1), (2)", "maxRows", 2)).text()).contains("[[1],[2]],\"stats\"");
    }

    @Test
    void csvKeepsFormulasAsTextUnlessTold() {
        String sql = "SELECT '=1+1' AS \"@a\", -1 AS b";
        assertThat(ask(Map.of("sql", sql, "format", "csv")).text()).isEqualTo("\"'@a\",b\n\"'=1+1\",-1\n");
        assertThat(ask(Map.of("sql", sql, "format", "csv", "escapeFormulas", false))
                        .text())
                .isEqualTo("@a,b\n=1+1,-1\n");
    }

    @Test
    void projectAndPriorityReachTheJob() {
        JobInfo job =
                jobOf(ask(Map.of("sql", "SELECT count(*) FROM events", "project", "nightly", "priority", "batch")));
        assertThat(job.project()).isEqualTo("nightly");
        assertThat(job.priority()).isEqualTo(Priority.BATCH);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SELECT 1                                          | must be JSON
            []                                                | no object
            {}                                                | no SQL
            {"sql": "SELECT 1"} {}                            | more follows
            {"sql": "SELECT 1", "sql": "SELECT 2"}            | Duplicate
            {"sql": 1}                                        | "sql" must be a string
            {"sql": "SELECT 1", "limit": 1}                   | no member "limit"
            {"sql": "SELECT 1", "format": "xml"}              | "json" or "csv"
            {"sql": "SELECT 1", "priority": "urgent"}         | urgent
            {"sql": "SELECT 1", "maxRows": 0}                 | above 0
            {"sql": "SELECT 1", "maxRows": 1, "format":"csv"} | use LIMIT
            {"sql": "SELECT ?"}                               | 1 parameter
            {"sql": "SELECT ?", "parameters": [{}]}           | A parameter must be
            {"sql": "SELECT country::BIGINT FROM events"}     | BIGINT
            """)
    void aBadRequestIsExplained(String body, String explanation) {
        Served.Reply reply = served.post("api/query", body);
        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.error()).contains(explanation);
    }

    @Test
    void aSqlErrorHasItsPlace() {
        assertThat(served.query("SELECT cuntry FROM events").json()).containsEntry("position", 7L);
    }

    @Test
    void aFailureAfterTheFirstRowsBreaksTheAnswerOff() throws IOException {
        String sql = "SELECT a.price FROM events a, events b";
        try (Socket socket = served.open(Served.rawQuery(sql))) {
            assertThat(new String(socket.getInputStream().readNBytes(1000), UTF_8))
                    .startsWith("HTTP/1.1 200")
                    .contains("chunked");
            served.database.jobs().cancel(served.activeJobs().getFirst().id());
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .doesNotContain("]]")
                    .doesNotEndWith("0\r\n\r\n");
        }
    }

    @Test
    void aQueryEndsAtItsTimeout() {
        assertThat(ask(Map.of("sql", Served.ENDLESS, "timeoutMillis", 50)).status())
                .isEqualTo(504);
    }

    @Test
    void aClientThatLeavesCancelsItsJob() throws IOException {
        String id;
        try (Socket _ = served.open(Served.rawQuery(Served.ENDLESS))) {
            eventually(() -> assertThat(served.activeJobs()).hasSize(1));
            id = served.activeJobs().getFirst().id();
        }
        eventually(() -> assertThat(served.database.jobs().find(id).state()).isEqualTo(JobInfo.State.CANCELLED));
        assertThat(served.database.jobs().find(id).error()).doesNotContain("timeout");
    }

    @Test
    void aJobIsListedAndCancelledWhileTheNextRequestWaitsOnItsConnection() throws IOException {
        try (Socket socket = served.open(Served.rawQuery(Served.ENDLESS))) {
            eventually(() -> assertThat(served.activeJobs()).hasSize(1));
            socket.getOutputStream()
                    .write("GET /health HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n".getBytes(UTF_8));
            String id = served.activeJobs().getFirst().id();
            eventually(() -> assertThat(served.get("api/jobs/timeline").text()).contains("\"project\":\"http\""));
            assertThat(served.get("api/job?id=" + id).json()).containsEntry("state", "running");
            assertThat(served.post("api/jobs/cancel?id=" + id, "").status()).isEqualTo(200);
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .containsSubsequence("409", "cancelled", "200 OK", "\"ok\"");
            assertThat(served.post("api/jobs/cancel?id=" + id, "").status()).isEqualTo(404);
        }
    }

    @Test
    void aNewImportAppears() throws IOException {
        assertThat(served.get("api/table?name=late").status()).isEqualTo(404);
        served.add("late.csv", "a\n1\n1\n");
        assertThat(served.get("api/tables").text()).contains("[\"events\",\"late\"]");
        assertThat(served.get("api/table?name=late").text())
                .contains("\"rows\":2", "{\"name\":\"a\",\"type\":\"BIGINT\",\"distinct\":1,\"nulls\":0}");
    }
}
