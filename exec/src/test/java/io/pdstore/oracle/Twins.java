package io.pdstore.oracle;

import io.pdstore.Database;
import io.pdstore.Result;
import io.pdstore.Settings;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.exec.sql.Parser;
import io.pdstore.exec.sql.Query;
import io.pdstore.exec.sql.Statement;
import io.pdstore.storage.TableWriter;
import io.pdstore.storage.WriteOptions;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A database and a DuckDB with the same tables, to ask both the same query. */
public final class Twins implements AutoCloseable {
    /** How a table is stored: appended in so many parts, and cut into chunks on these keys. */
    public record Storage(int segments, int chunkRows, List<String> keys) {}

    private final Database database;
    private final Connection duckDb;

    public Twins(Path directory, Settings settings) throws SQLException {
        database = Database.open(directory, settings);
        duckDb = DriverManager.getConnection("jdbc:duckdb:");
        inDuckDb("SET threads = 1");
    }

    public Database database() {
        return database;
    }

    public void inDuckDb(String sql) throws SQLException {
        try (var statement = duckDb.createStatement()) {
            statement.execute(sql);
        }
    }

    /** Makes a table in both from a query that DuckDB runs. */
    public void create(String name, String query, Storage storage) throws SQLException {
        inDuckDb("CREATE OR REPLACE TABLE " + name + " AS " + query);
        Answer table = expected("FROM " + name);
        for (int segment = 0; segment < storage.segments(); segment++) {
            int count = table.rows().size();
            List<List<Object>> rows = table.rows()
                    .subList(count * segment / storage.segments(), count * (segment + 1) / storage.segments());
            FlatVector[] vectors = new FlatVector[table.columns().size()];
            Arrays.setAll(
                    vectors,
                    i -> JavaValues.vector(
                            table.columns().get(i).type(),
                            rows.stream().map(row -> row.get(i)).toList()));
            WriteOptions.Mode mode = segment == 0 ? WriteOptions.Mode.REPLACE : WriteOptions.Mode.APPEND;
            try (TableWriter writer = database.store()
                    .write(name, table.columns(), new WriteOptions(mode, storage.keys(), storage.chunkRows()))) {
                writer.append(0, vectors);
                writer.commit();
            }
        }
    }

    public Answer actual(String sql) {
        try (Result result = database.query(sql)) {
            return Answer.of(result);
        }
    }

    public Answer expected(String sql) throws SQLException {
        try (var statement = duckDb.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            return Answer.of(result);
        }
    }

    /** How the answers differ, if they do. The order of the rows counts if the query ends in ORDER BY. */
    public Optional<String> difference(String sql) throws SQLException {
        return difference(sql, expected(sql));
    }

    public Optional<String> difference(String sql, Answer expected) {
        boolean ordered = !(Parser.parse(sql).action() instanceof Statement.Select select) || isOrdered(select.query());
        return actual(sql).difference(expected, ordered);
    }

    private static boolean isOrdered(Query query) {
        return switch (query) {
            case Query.With with -> isOrdered(with.body());
            case Query.Limited limited -> isOrdered(limited.body());
            default -> query instanceof Query.Ordered;
        };
    }

    public String plan(String sql) {
        return actual("EXPLAIN " + sql).rows().stream()
                .map(row -> (String) row.getFirst())
                .collect(Collectors.joining("\n"));
    }

    @Override
    public void close() throws SQLException {
        database.close();
        duckDb.close();
    }
}
