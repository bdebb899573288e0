package io.pdstore.server;

import static io.pdstore.server.Eventually.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SafetyTest {
    private static final String TOKEN = "0123456789abcdef";
    private static final Duration MINUTE = Duration.ofMinutes(1);

    @TempDir
    private static Path folder;

    private static Served served;

    @BeforeAll
    static void serve() throws IOException {
        served = new Served(folder).addEvents();
    }

    @AfterAll
    static void stop() {
        served.close();
    }

    private static String answer(String path, String host) throws IOException {
        try (Socket socket =
                served.open("GET " + path + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n")) {
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "localhost,200",
        "LOCALHOST:9,200",
        "127.0.0.1:80,200",
        "[::1]:80,200",
        "other.invalid,403",
        "localhost.other.invalid,403",
        "127.0.0.1.other.invalid,403"
    })
    void onlyLoopbackNamesAreAnswered(String host, int status) throws IOException {
        assertThat(answer("/api/tables", host)).startsWith("HTTP/1.1 " + status);
    }

    @Test
    void onlyTheServersOwnPagesAreAnswered() {
        String body = "{\"sql\": \"SELECT 1\"}";
        for (String origin : List.of("http://other.invalid", "null", "http://127.0.0.1:1")) {
            assertThat(served.post("api/query", body, "Origin", origin).status())
                    .isEqualTo(403);
        }
        assertThat(served.post(
                                "api/query",
                                body,
                                "Origin",
                                "http://" + served.server.address().getAuthority())
                        .status())
                .isEqualTo(200);
    }

    @Test
    void anAddressThatOthersReachNeedsAGoodToken() {
        InetAddress any = InetAddress.ofLiteral("0.0.0.0");
        assertThatThrownBy(() -> new ServerOptions(any, 0, null, MINUTE)).hasMessageContaining("PDSTORE_TOKEN");
        assertThatThrownBy(() -> new ServerOptions(any, 0, "short", MINUTE)).hasMessageContaining("at least 16");
    }

    @Test
    void theTokenGuardsAllData() {
        try (Served guarded =
                new Served(folder, new ServerOptions(InetAddress.getLoopbackAddress(), 0, TOKEN, MINUTE))) {
            for (String path : List.of("api/tables", "api/jobs", "%61pi/tables", "api/query")) {
                assertThat(guarded.get(path).status()).isEqualTo(401);
                assertThat(guarded.get(path, "Authorization", "Bearer " + TOKEN + "0")
                                .status())
                        .isEqualTo(401);
            }
            assertThat(guarded.get("api/tables", "Authorization", "Bearer " + TOKEN)
                            .text())
                    .contains("events");
            assertThat(guarded.get("health").status()).isEqualTo(200);
        }
    }

    @Test
    void sqlChangesNothingAndReadsNoFile() {
        assertThat(served.query("DROP TABLE events").status()).isEqualTo(403);
        assertThat(served.query("CREATE TABLE copy AS SELECT 1").status()).isEqualTo(403);
        assertThat(served.query("SELECT 1; DROP TABLE events").status()).isEqualTo(400);
        Path file = folder.resolve("events.csv");
        for (String source :
                List.of("'" + file + "'", "\"" + file + "\"", "read_csv('" + file + "')", "\"../db/events\"")) {
            assertThat(served.query("SELECT * FROM " + source).status()).isEqualTo(400);
        }
        assertThat(served.database.store().tableNames()).containsExactly("events");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/../Assets.class",
                "/%2e%2e/Assets.class",
                "/common/",
                "/common//api.js",
                "/nothing.js",
                "/api/jobs?limit=x",
                "/api/table?name=%zz"
            })
    void aPathToNothingIsAJsonError(String path) throws IOException {
        assertThat(answer(path, "localhost")).startsWith("HTTP/1.1 40").contains("{\"error\":\"");
    }

    @Test
    void pagesMayRunOnlyTheirOwnScripts() {
        assertThat(served.get("").headers().get("content-security-policy"))
                .singleElement()
                .asString()
                .contains("default-src 'none'", "script-src 'self';", "frame-ancestors 'none'")
                .doesNotContain("unsafe");
        assertThat(served.get("api/query").headers()).containsEntry("allow", List.of("POST"));
    }

    @Test
    void aRequestHasALimit() {
        assertThat(served.query("SELECT 1" + " ".repeat(Exchange.MAX_BODY_BYTES - 100))
                        .status())
                .isEqualTo(200);
        assertThat(served.post("api/query", " ".repeat(Exchange.MAX_BODY_BYTES + 1))
                        .status())
                .isEqualTo(413);
        assertThat(served.post("api/query", "{\"parameters\": " + "[".repeat(100_000))
                        .error())
                .contains("nesting depth");
    }

    @Test
    void aRequestCannotRaiseTheTimeLimit() {
        try (Served hasty = new Served(folder, ServerOptions.local(Duration.ofMillis(50)))) {
            assertThat(hasty.post(
                                    "api/query",
                                    Served.json(Map.of("sql", Served.ENDLESS, "timeoutMillis", Long.MAX_VALUE)))
                            .status())
                    .isEqualTo(504);
        }
    }

    @Test
    void aFullServerRefusesQueriesAndRecovers() throws IOException {
        List<Socket> clients = new ArrayList<>();
        for (int i = 0; i < QueryEndpoint.MAX_QUERIES; i++) clients.add(served.open(Served.rawQuery(Served.ENDLESS)));
        eventually(() -> assertThat(served.activeJobs()).hasSize(QueryEndpoint.MAX_QUERIES));
        assertThat(served.query("SELECT 1").status()).isEqualTo(503);
        assertThat(served.get("health").status()).isEqualTo(200);
        for (Socket client : clients) client.close();
        eventually(() -> assertThat(served.activeJobs()).isEmpty());
        assertThat(served.query("SELECT 1").status()).isEqualTo(200);
    }

    @Test
    void aPortInUseIsExplained() {
        ServerOptions same = new ServerOptions(
                InetAddress.getLoopbackAddress(), served.server.address().getPort(), null, MINUTE);
        assertThatThrownBy(() -> WebServer.start(served.database, same)).hasMessageContaining("choose another --port");
    }
}
