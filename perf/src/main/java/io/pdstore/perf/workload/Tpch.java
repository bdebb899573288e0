package io.pdstore.perf.workload;

import io.pdstore.cli.demo.CsvTable;
import io.pdstore.codec.value.Type;
import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchColumnType;
import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The tables and 22 queries of TPC-H, from Trino's generator. */
public final class Tpch implements Workload {
    public static final int ROWS_AT_SCALE_ONE = 6_000_000;
    private static final int QUERIES = 22;

    @Override
    public int usualRows() {
        return ROWS_AT_SCALE_ONE;
    }

    @Override
    public List<Source> sources(Path folder, int rows) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (TpchTable<?> table : TpchTable.getTables()) {
            Map<String, Type> types = new LinkedHashMap<>();
            for (TpchColumn<?> column : table.getColumns()) {
                if (column.getType().getBase() == TpchColumnType.Base.DOUBLE)
                    types.put(column.getColumnName(), Type.decimal(15, 2));
            }
            CsvTable csv = new CsvTable(
                    table.getTableName(), List.of(), out -> write(table, (double) rows / ROWS_AT_SCALE_ONE, out));
            sources.add(Source.generated(folder, csv, types));
        }
        return sources;
    }

    private static void write(TpchTable<?> table, double scale, Writer out) throws IOException {
        out.write(
                table.getColumns().stream().map(TpchColumn::getColumnName).collect(Collectors.joining("|", "", "\n")));
        for (TpchEntity row : table.createGenerator(scale, 1, 1)) {
            String line = row.toLine();
            out.append(line, 0, line.length() - 1).append('\n');
        }
    }

    @Override
    public List<String> suites() {
        return List.of("tpch");
    }

    @Override
    public List<Case> cases(String suite) {
        return IntStream.rangeClosed(1, QUERIES)
                .mapToObj(number -> new Case("q" + number, sql(number), Case.Door.JDBC))
                .toList();
    }

    /** Query 15 comes as a view and a query on it; the specification allows WITH instead. */
    private static String sql(int number) {
        return Case.resource("/io/trino/tpch/queries/q" + number + ".sql")
                .replaceAll("(?m)^--.*$", "")
                .replaceFirst("(?s)CREATE OR REPLACE VIEW (\\w+) AS(.*?);", "WITH $1 AS ($2)")
                .replace(";", "")
                .strip();
    }
}
