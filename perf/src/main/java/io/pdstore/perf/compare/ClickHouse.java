package io.pdstore.perf.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.perf.workload.Case;
import io.pdstore.perf.workload.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Embedded ClickHouse, the npm package chdb, in a Node.js process. It gets DuckDB's rows and types, the sort key, and
 * the tuning that its users apply: LowCardinality strings, Nullable only where needed, and merged parts.
 */
final class ClickHouse implements Engine {
    /** Takes a statement per line in hexadecimal, and answers with its nanoseconds or an error. */
    private static final String BRIDGE = """
            const session = new (require('chdb').Session)(process.argv[1]);
            require('readline').createInterface({input: process.stdin}).on('line', line => {
              const [format, sql] = line.split(' ');
              const start = process.hrtime.bigint();
              try {
                session.query(Buffer.from(sql, 'hex').toString(), format);
                console.log(String(process.hrtime.bigint() - start));
              } catch (error) {
                console.log('!' + error.message.split('\\n')[0]);
              }
            }).on('close', () => session.close());""";

    private static final int LOW_CARDINALITY = 50_000;

    private final DuckDb duckDb;
    private final Process node;

    ClickHouse(Path folder, DuckDb duckDb) throws IOException {
        this.duckDb = duckDb;
        node = new ProcessBuilder(
                        "node", "-e", BRIDGE, Files.createDirectories(folder).toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        send("CREATE DATABASE peer");
        send("USE peer");
        send("SET use_query_condition_cache = 0, join_use_nulls = 1, group_by_use_nulls = 1");
    }

    static boolean isInstalled() throws InterruptedException {
        try {
            return new ProcessBuilder("node", "-e", "require.resolve('chdb')")
                            .start()
                            .waitFor()
                    == 0;
        } catch (IOException _) {
            return false;
        }
    }

    @Override
    public String name() {
        return "ClickHouse";
    }

    @Override
    public void load(Source source) throws IOException, SQLException {
        String table = DuckDb.identifier(source.table());
        StringJoiner columns = new StringJoiner(", ");
        for (List<@Nullable Object> column : duckDb.answer("DESCRIBE " + table).rows()) {
            String name = DuckDb.identifier(String.valueOf(column.get(0)));
            columns.add(name + " " + type(table, name, String.valueOf(column.get(1))));
        }
        send("CREATE TABLE %s (%s) ENGINE = MergeTree ORDER BY (%s) SETTINGS allow_nullable_key = 1"
                .formatted(table, columns, DuckDb.keyList(source)));
        send("INSERT INTO " + table + " FROM INFILE " + DuckDb.literal(duckDb.copy("FROM " + table, "PARQUET"))
                + " FORMAT Parquet");
        send("OPTIMIZE TABLE " + table + " FINAL");
    }

    private String type(String table, String column, String duckDbType) throws SQLException {
        List<@Nullable Object> facts = duckDb.answer(
                        "SELECT count(%1$s) < count(*), approx_count_distinct(%1$s) < %2$d FROM %3$s"
                                .formatted(column, LOW_CARDINALITY, table))
                .rows()
                .getFirst();
        String type = duckDbType.equals("TIMESTAMP") ? "DateTime64(6, 'UTC')" : duckDbType;
        if (Objects.equals(facts.get(0), true)) type = "Nullable(" + type + ")";
        return duckDbType.equals("VARCHAR") && Objects.equals(facts.get(1), true)
                ? "LowCardinality(" + type + ")"
                : type;
    }

    @Override
    public long time(Case query) throws IOException {
        return send(query.sql(), query.door() == Case.Door.JSON ? "JSONEachRow" : "CSV");
    }

    private void send(String sql) throws IOException {
        send(sql, "CSV");
    }

    private long send(String sql, String format) throws IOException {
        node.outputWriter(UTF_8)
                .append(format + " " + HexFormat.of().formatHex(sql.getBytes(UTF_8)) + "\n")
                .flush();
        String reply = node.inputReader(UTF_8).readLine();
        if (reply == null || reply.startsWith("!"))
            throw new IOException(reply == null ? "ClickHouse has ended" : reply.substring(1));
        return Long.parseLong(reply);
    }

    @Override
    public void close() throws IOException {
        node.outputWriter(UTF_8).close();
        node.onExit().join();
    }
}
