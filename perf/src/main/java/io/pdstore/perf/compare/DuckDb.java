package io.pdstore.perf.compare;

import io.pdstore.perf.workload.Case;
import io.pdstore.perf.workload.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** The oracle, and a peer. It is sorted by the key that pdstore partitions by. */
public final class DuckDb extends JdbcEngine {
    private final Path folder;

    public DuckDb(Path folder) throws IOException, SQLException {
        super(DriverManager.getConnection(
                "jdbc:duckdb:" + Files.createDirectories(folder).resolve("peer.db"), settings()));
        this.folder = folder;
    }

    private static Properties settings() {
        Properties settings = new Properties();
        settings.setProperty("storage_compatibility_version", "latest");
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("jdbc_stream_results", "true");
        return settings;
    }

    public static String identifier(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    static String literal(Object text) {
        return "'" + text.toString().replace("'", "''") + "'";
    }

    static String keyList(Source source) {
        return source.keys().stream().map(DuckDb::identifier).collect(Collectors.joining(", "));
    }

    @Override
    public String name() {
        return "DuckDB";
    }

    @Override
    public void load(Source source) throws SQLException {
        StringJoiner types = new StringJoiner(", ", "{", "}");
        source.types().forEach((column, type) -> types.add(literal(column) + ": " + literal(type)));
        String from = source.types().isEmpty()
                ? literal(source.file())
                : "read_csv(" + literal(source.file()) + ", types = " + types + ")";
        execute("CREATE TABLE " + identifier(source.table()) + " AS FROM " + from
                + (source.keys().isEmpty() ? "" : " ORDER BY " + keyList(source)));
        execute("CHECKPOINT");
    }

    @Override
    void consume(Case query) throws SQLException {
        switch (query.door()) {
            case JDBC, API -> drain(query.sql());
            case CSV, JSON -> copy(query.sql(), query.door().name());
        }
    }

    /** Writes the result to a file, which the next call replaces. */
    public Path copy(String sql, String format) throws SQLException {
        Path file = folder.resolve("result");
        execute("COPY (" + sql + "\n) TO " + literal(file) + " (FORMAT " + format + ")");
        return file;
    }

    private void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
