package io.pdstore.perf.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.io.JsonStringEncoder;
import tools.jackson.core.json.JsonFactory;

/** Asks a server over kept-alive connections. Thread-safe. */
public record Client(URI server) {
    private static final JsonFactory JSON = new JsonFactory();

    static byte[] body(String sql) {
        return ("{\"sql\": \"" + new String(JsonStringEncoder.getInstance().quoteAsCharArray(sql)) + "\"}")
                .getBytes(UTF_8);
    }

    /** The rows, each value as its text. */
    public List<List<@Nullable String>> rows(String sql) {
        try {
            return ask(sql);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private List<List<@Nullable String>> ask(String sql) throws IOException {
        HttpURLConnection connection =
                (HttpURLConnection) server.resolve("api/query").toURL().openConnection();
        connection.setDoOutput(true);
        connection.getOutputStream().write(body(sql));
        List<List<@Nullable String>> rows = new ArrayList<>();
        try (InputStream in = connection.getInputStream();
                JsonParser json = JSON.createParser(ObjectReadContext.empty(), in.readAllBytes())) {
            json.nextToken();
            while (!json.nextName().equals("rows")) {
                json.nextToken();
                json.skipChildren();
            }
            json.nextToken();
            while (json.nextToken() == JsonToken.START_ARRAY) {
                List<@Nullable String> row = new ArrayList<>();
                while (json.nextToken() != JsonToken.END_ARRAY) row.add(json.getValueAsString());
                rows.add(row);
            }
        }
        return rows;
    }
}
