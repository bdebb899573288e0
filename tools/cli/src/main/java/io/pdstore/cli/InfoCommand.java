package io.pdstore.cli;

import io.pdstore.Database;
import io.pdstore.Units;
import io.pdstore.cli.program.Arguments;
import io.pdstore.cli.program.Command;
import io.pdstore.cli.program.Streams;
import io.pdstore.cli.program.Usage;
import io.pdstore.cli.text.TextTable;
import io.pdstore.cli.text.TextTable.Heading;
import io.pdstore.codec.PdStoreException;
import io.pdstore.storage.Column;
import io.pdstore.storage.Store;
import io.pdstore.storage.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

final class InfoCommand implements Command {
    @Override
    public String name() {
        return "info";
    }

    @Override
    public Usage usage() {
        return new Usage("pdstore info", "DB [TABLE]", "List the tables, or how the columns of one are stored");
    }

    @Override
    public void run(Arguments arguments, Streams streams) {
        try (Database database = Database.open(arguments.existingDatabase())) {
            Store store = database.store();
            if (arguments.operands().size() == 1) {
                List<String[]> rows = new ArrayList<>();
                List<String[]> virtual = new ArrayList<>();
                for (String name : store.tableNames()) {
                    try (Table table = open(store, name)) {
                        rows.add(describe(table));
                        virtual.addAll(describeVirtualColumns(table));
                    }
                }
                printTables(rows, streams);
                printVirtualColumns(virtual, streams);
                return;
            }
            try (Table table = open(store, arguments.operands().get(1))) {
                printTables(List.<String[]>of(describe(table)), streams);
                streams.print("");
                printColumns(table, streams);
                printVirtualColumns(describeVirtualColumns(table), streams);
            }
        }
    }

    private static Table open(Store store, String name) {
        Table table = store.table(name);
        if (table == null)
            throw new PdStoreException("There is no table \"" + name + "\"; 'pdstore info DB' lists the tables");
        return table;
    }

    private static String[] describe(Table table) {
        return new String[] {
            table.name(),
            Units.count(table.rowCount()),
            Units.count(table.schema().size()),
            Units.count(table.segmentCount()),
            Units.count(table.chunkCount()),
            Units.bytes(table.bytes()),
            String.join(", ", table.partitionKeys())
        };
    }

    private static String[] describe(Column column) {
        return new String[] {
            column.field().name(),
            column.field().type().toString(),
            (column.isDistinctCountExact() ? "" : "~") + Units.count(column.distinctCount()),
            Units.count(column.nullCount()),
            Units.bytes(column.bytes()),
            String.join(", ", column.encodings())
        };
    }

    private static void printTables(List<String[]> rows, Streams streams) {
        print(
                List.of(
                        text("table"),
                        number("rows"),
                        number("columns"),
                        number("segments"),
                        number("chunks"),
                        number("size"),
                        text("partitioned by")),
                rows,
                streams);
    }

    private static void printColumns(Table table, Streams streams) {
        List<String[]> rows = IntStream.range(0, table.schema().size())
                .mapToObj(index -> describe(table.column(index)))
                .toList();
        print(
                List.of(
                        text("column"),
                        text("type"),
                        number("distinct"),
                        number("NULLs"),
                        number("size"),
                        text("encodings")),
                rows,
                streams);
    }

    private static List<String[]> describeVirtualColumns(Table table) {
        return table.virtualColumns().list().stream()
                .map(column -> new String[] {
                    table.name(), column.expression(), column.type().toString(), Units.bytes(column.bytes())
                })
                .toList();
    }

    private static void printVirtualColumns(List<String[]> rows, Streams streams) {
        if (rows.isEmpty()) return;
        streams.print("");
        print(List.of(text("table"), text("virtual column"), text("type"), number("size")), rows, streams);
    }

    private static void print(List<Heading> headings, List<String[]> rows, Streams streams) {
        streams.print(new TextTable(headings, streams.width()).render(rows).stripTrailing());
    }

    private static Heading text(String name) {
        return new Heading(name, false);
    }

    private static Heading number(String name) {
        return new Heading(name, true);
    }
}
