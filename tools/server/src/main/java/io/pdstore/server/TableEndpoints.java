package io.pdstore.server;

import io.pdstore.storage.Column;
import io.pdstore.storage.Store;
import io.pdstore.storage.Table;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.jetty.http.HttpStatus;

/** What there is to query. Each call sees the latest commit, so a new import needs no restart. */
record TableEndpoints(Store store) {
    void list(Exchange exchange) {
        exchange.sendJson(json -> Json.writeStrings(json, "tables", store.tableNames(), name -> name));
    }

    void describe(Exchange exchange) {
        String name = exchange.parameter("name");
        try (Table table = store.table(name)) {
            if (table == null) throw new Refusal(HttpStatus.NOT_FOUND_404, "There is no table \"" + name + "\"");
            List<Column> columns = IntStream.range(0, table.schema().size())
                    .mapToObj(table::column)
                    .toList();
            exchange.sendJson(json -> {
                json.writeStringProperty("name", table.name());
                json.writeNumberProperty("rows", table.rowCount());
                json.writeNumberProperty("bytes", table.bytes());
                Json.writeStrings(json, "partitionKeys", table.partitionKeys(), key -> key);
                Json.writeObjects(json, "columns", columns, column -> {
                    json.writeStringProperty("name", column.field().name());
                    json.writeStringProperty("type", column.field().type().toString());
                    json.writeNumberProperty("distinct", column.distinctCount());
                    json.writeNumberProperty("nulls", column.nullCount());
                });
            });
        }
    }
}
