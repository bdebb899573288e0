package io.pdstore.oracle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.Settings;
import io.trino.tpch.CustomerGenerator;
import io.trino.tpch.Distributions;
import io.trino.tpch.LineItemGenerator;
import io.trino.tpch.NationGenerator;
import io.trino.tpch.OrderGenerator;
import io.trino.tpch.PartGenerator;
import io.trino.tpch.PartSupplierGenerator;
import io.trino.tpch.RegionGenerator;
import io.trino.tpch.SupplierGenerator;
import io.trino.tpch.TextPool;
import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The 22 TPC-H queries at scale 0.01, with the generator's own query texts. */
class TpchTest {
    private static final double SCALE = 0.01;
    /** Comments are cut from this much text. The standard 300 MB take longer to make than all the rest. */
    private static final int TEXT_BYTES = 1 << 20;

    private static Twins twins;

    @BeforeAll
    static void load(@TempDir Path directory) throws IOException, SQLException {
        twins = new Twins(directory.resolve("database"), Settings.defaults().withThreads(2));
        TextPool text = new TextPool(TEXT_BYTES, Distributions.getDefaultDistributions());
        for (TpchTable<?> table : TpchTable.getTables()) {
            Path file = directory.resolve(table.getTableName());
            try (Writer out = Files.newBufferedWriter(file)) {
                for (TpchEntity row : rows(table.getTableName(), () -> text))
                    out.append(row.toLine()).append('\n');
            }
            String columns = table.getColumns().stream()
                    .map(column -> column.getColumnName() + ": '" + type(column) + "'")
                    .collect(Collectors.joining(", "));
            String query = "FROM read_csv('" + file + "', delim = '|', header = false, columns = {" + columns + "})";
            twins.create(table.getTableName(), query, new Twins.Storage(2, 2000, List.of()));
        }
    }

    private static Iterable<? extends TpchEntity> rows(String table, Supplier<TextPool> text) {
        Distributions words = Distributions.getDefaultDistributions();
        return switch (table) {
            case "customer" -> new CustomerGenerator(SCALE, 1, 1, words, text);
            case "orders" -> new OrderGenerator(SCALE, 1, 1, words, text);
            case "lineitem" -> new LineItemGenerator(SCALE, 1, 1, words, text);
            case "part" -> new PartGenerator(SCALE, 1, 1, words, text);
            case "partsupp" -> new PartSupplierGenerator(SCALE, 1, 1, text);
            case "supplier" -> new SupplierGenerator(SCALE, 1, 1, words, text);
            case "nation" -> new NationGenerator(words, text);
            default -> new RegionGenerator(words, text);
        };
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
        return IntStream.rangeClosed(1, 22)
                .mapToObj(number -> DynamicTest.dynamicTest("Q" + number, () -> {
                    String sql = query(number);
                    assertThat(twins.difference(sql)).as("Q" + number).isEmpty();
                    assertThat(twins.plan(sql).lines().filter(line -> line.contains("Join")))
                            .allMatch(line -> line.contains(" on "));
                }));
    }

    /** Query 15's view becomes a WITH. */
    private static String query(int number) throws IOException {
        try (InputStream text = TpchTable.class.getResourceAsStream("queries/q" + number + ".sql")) {
            return new String(text.readAllBytes(), UTF_8)
                    .replaceFirst("(?s)CREATE OR REPLACE VIEW (\\w+) AS(.*?);", "WITH $1 AS ($2)");
        }
    }
}
