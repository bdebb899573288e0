package io.pdstore.oracle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import io.pdstore.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.io.InputStream;
import java.io.Writer;
import java.sql.SQLException;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The 22 TPC-H queries at scale 0.01, with the generator's own query texts. */
class TpchTest {
    private static final double SCALE = 0.01;

    private static Twins twins;

    @BeforeAll
    static void load(@TempDir Path directory) throws IOException, SQLException {
        twins = new Twins(directory.resolve("database"), Settings.defaults().withThreads(2));
        for (TpchTable<?> table : TpchTable.getTables()) {
            Path file = directory.resolve(table.getTableName());
            try (Writer out = Files.newBufferedWriter(file)) {
                for (TpchEntity row : table.createGenerator(SCALE, 1, 1)) out.append(row.toLine()).append('\n');
            }
            String columns = table.getColumns().stream().map(column -> column.getColumnName() + ": '" + type(column) + "'").collect(Collectors.joining(", "));
            String query = "FROM read_csv('" + file + "', delim = '|', header = false, columns = {" + columns + "})";
            twins.create(table.getTableName(), query, new Twins.Storage(2, 2000, List.of()));
        }
    }

    private static String type(TpchColumn<?> column) {
        return switch (column.getType().getBase()) {
            case INTEGER, IDENTIFIER -> "BIGINT";
            case DOUBLE -> "DECIMAL(15, 2)";
            case DATE -> "DATE";
            case VARCHAR -> "VARCHAR";
        };
    }

    @AfterAll
    static void close() throws SQLException {
        twins.close();
    }

    @TestFactory
    Stream<DynamicTest> queries() {
        return IntStream.rangeClosed(1, 22).mapToObj(number -> DynamicTest.dynamicTest("Q" + number, () -> {
            String sql = query(number);
            assertThat(twins.difference(sql)).as("Q" + number).isEmpty();
            assertThat(twins.plan(sql).lines().filter(line -> line.contains("Join"))).allMatch(line -> line.contains(" on "));
        }));
    }

    /** Query 15's view becomes a WITH. */
    private static String query(int number) throws IOException {
        try (InputStream text = TpchTable.class.getResourceAsStream("queries/q" + number + ".sql")) {
            return new String(text.readAllBytes(), UTF_8).replaceFirst("(?s)CREATE OR REPLACE VIEW (\\w+) AS(.*?);", "WITH $1 AS ($2)");
        }
    }
}
