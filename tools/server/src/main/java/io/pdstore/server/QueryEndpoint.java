package io.pdstore.server;

import io.pdstore.Database;
import io.pdstore.Query;
import io.pdstore.Result;
import io.pdstore.Stats;
import io.pdstore.codec.value.Field;
import io.pdstore.formats.output.CsvWriter;
import io.pdstore.formats.output.JsonValues;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.eclipse.jetty.http.HttpStatus;
import tools.jackson.core.JsonGenerator;

/** {@code POST /api/query}: runs a statement that only reads, and streams its rows. */
final class QueryEndpoint {
    static final int MAX_QUERIES = 128;

    private final Database database;
    private final Duration timeout;
    private final Semaphore seats = new Semaphore(MAX_QUERIES);

    QueryEndpoint(Database database, Duration timeout) {
        this.database = database;
        this.timeout = timeout;
    }

    void run(Exchange exchange) {
        byte[] body = exchange.body();
        if (!seats.tryAcquire()) {
            throw new Refusal(
                    HttpStatus.SERVICE_UNAVAILABLE_503,
                    "The server is busy with " + MAX_QUERIES + " queries; try again in a moment");
        }
        try {
            QueryRequest request = QueryRequest.parse(body);
            Query query = prepare(request);
            exchange.sendStream(request.csv ? "text/csv;charset=utf-8" : Exchange.JSON, out -> {
                try (Result result = query.start(request.parameters);
                        DisconnectWatch _ = new DisconnectWatch(exchange.request(), query::cancel)) {
                    if (request.csv) writeCsv(result, request.escapeFormulas, out);
                    else Json.writeObject(out, json -> writeJson(result, request.maxRows, json));
                }
            });
        } finally {
            seats.release();
        }
    }

    private Query prepare(QueryRequest request) {
        Query query = database.prepare(request.sql);
        if (!query.returnsRows()) {
            throw new Refusal(
                    HttpStatus.FORBIDDEN_403, "SQL over HTTP is read-only; change tables with the pdstore command");
        }
        return query.project(request.project)
                .priority(request.priority)
                .timeout(Duration.ofMillis(Math.min(request.timeoutMillis, timeout.toMillis())));
    }

    private static void writeCsv(Result result, boolean escapeFormulas, StreamedBody out) {
        new CsvWriter(',', escapeFormulas)
                .write(result, text -> out.write(text.array(), text.position(), text.remaining()));
    }

    private static void writeJson(Result result, long maxRows, JsonGenerator json) {
        List<Field> columns = result.columns();
        Json.writeStrings(json, "columns", columns, Field::name);
        Json.writeStrings(json, "types", columns, column -> column.type().toString());
        JsonValues values = new JsonValues(json);
        json.writeArrayPropertyStart("rows");
        long rows = 0;
        for (; rows < maxRows && result.next(); rows++) {
            json.writeStartArray();
            for (int column = 0; column < columns.size(); column++) {
                values.write(columns.get(column).type(), result.vector(column), result.row());
            }
            json.writeEndArray();
        }
        json.writeEndArray();
        if (rows == maxRows && result.next()) json.writeBooleanProperty("truncated", true);

        Stats stats = result.stats();
        json.writeObjectPropertyStart("stats");
        json.writeStringProperty("job", result.jobId());
        Json.writeMillis(json, "millis", stats.nanos());
        Json.writeStats(json, stats);
        json.writeEndObject();
    }
}
