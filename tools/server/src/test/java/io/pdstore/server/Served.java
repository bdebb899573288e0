package io.pdstore.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.Database;
import io.pdstore.JobInfo;
import io.pdstore.Result;
import io.pdstore.formats.Importer;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.openqa.selenium.json.Json;

/** A database in a folder, a server on it, and ways to call that server. */
final class Served implements AutoCloseable {
    /** Runs for hours on the table of {@link #addEvents}, and gives no row before its end. */
    static final String ENDLESS =
            "SELECT max(xor(xor(a.latency, b.latency), c.latency)) FROM events a, events b, events c";

    record Reply(int status, String text, Map<String, List<String>> headers) {
        Map<String, Object> json() {
            return new Json().toType(text, Json.MAP_TYPE);
        }

        String error() {
            return (String) json().get("error");
        }
    }

    final Database database;
    final WebServer server;
    private final Path folder;
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    Served(Path folder) {
        this(folder, ServerOptions.local(Duration.ofMinutes(1)));
    }

    Served(Path folder, ServerOptions options) {
        this.folder = folder;
        database = Database.open(folder.resolve("db"));
        server = WebServer.start(database, options);
    }

    /** Imports through a database of its own, as another process would. */
    Served add(String fileName, String content) throws IOException {
        Path file = Files.writeString(folder.resolve(fileName), content);
        try (Database other = Database.open(folder.resolve("db"))) {
            Importer.into(other).run(List.of(file.toString()));
        }
        return this;
    }

    /** Three days of a log, with 40 skewed countries and a campaign that may be NULL or empty. */
    Served addEvents() throws IOException {
        Random random = new Random(1);
        StringBuilder csv = new StringBuilder("ts,country,campaign,latency,price,account_id\n");
        for (int row = 0; row < 20_000; row++) {
            csv.append("%s,c%02d,%s,%s,%s,%d\n"
                    .formatted(
                            Instant.parse("2026-03-01T00:00:00Z").plusSeconds(random.nextInt(3 * 86_400)),
                            random.nextInt(1 + random.nextInt(40)),
                            List.of("", "\"\"", "NULL?", "spring", "spring").get(random.nextInt(5)),
                            random.nextInt(50) == 0 ? "" : (int) Math.exp(5 + 1.5 * random.nextGaussian()),
                            random.nextInt(100) / 100.0,
                            Long.MAX_VALUE - random.nextInt(5)));
        }
        return add("events.csv", csv.toString());
    }

    static String json(Object value) {
        return new Json().toJson(value);
    }

    Reply query(String sql) {
        return post("api/query", json(Map.of("sql", sql)));
    }

    Reply get(String path, String... headers) {
        return send(path, HttpRequest.newBuilder(), headers);
    }

    Reply post(String path, String body, String... headers) {
        return send(path, HttpRequest.newBuilder().POST(HttpRequest.BodyPublishers.ofString(body)), headers);
    }

    private Reply send(String path, HttpRequest.Builder request, String... headers) {
        if (headers.length > 0) request.headers(headers);
        HttpResponse<String> response = client.sendAsync(
                        request.uri(server.address().resolve(path)).build(), HttpResponse.BodyHandlers.ofString())
                .join();
        return new Reply(
                response.statusCode(), response.body(), response.headers().map());
    }

    /** Sends any bytes to the server, and leaves the answer unread. */
    Socket open(String request) throws IOException {
        Socket socket = new Socket(server.address().getHost(), server.address().getPort());
        socket.getOutputStream().write(request.getBytes(UTF_8));
        return socket;
    }

    static String rawQuery(String sql) {
        String body = json(Map.of("sql", sql));
        return "POST /api/query HTTP/1.1\r\nHost: localhost\r\nContent-Length: " + body.getBytes(UTF_8).length
                + "\r\n\r\n" + body;
    }

    /** The answer of the engine itself, as text. */
    List<List<String>> rows(String sql, Object... parameters) {
        List<List<String>> rows = new ArrayList<>();
        try (Result result = database.query(sql, parameters)) {
            while (result.next()) {
                rows.add(IntStream.range(0, result.columns().size())
                        .mapToObj(column -> String.valueOf(result.get(column)))
                        .toList());
            }
        }
        return rows;
    }

    List<JobInfo> activeJobs() {
        return database.jobs().list(0);
    }

    @Override
    public void close() {
        client.shutdownNow();
        server.close();
        database.close();
    }
}
