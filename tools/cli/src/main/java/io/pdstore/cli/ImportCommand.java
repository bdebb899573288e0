package io.pdstore.cli;

import io.pdstore.Database;
import io.pdstore.Units;
import io.pdstore.cli.program.Arguments;
import io.pdstore.cli.program.Command;
import io.pdstore.cli.program.Streams;
import io.pdstore.cli.program.Usage;
import io.pdstore.cli.text.Printable;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.Type;
import io.pdstore.formats.ImportSummary;
import io.pdstore.formats.Importer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.apache.commons.cli.Option;

final class ImportCommand implements Command {
    private static final Option PARTITION_BY = Usage.valued(
            "partition-by",
            "a,b,c",
            "The columns most often filtered on, coarsest first (default: chosen from the data)");
    private static final Option APPEND = Usage.flag("append", "Add the rows to the table");
    private static final Option REPLACE = Usage.flag("replace", "Replace the table");
    private static final int MOST_COLUMNS_LISTED = 60;

    @Override
    public String name() {
        return "import";
    }

    @Override
    public Usage usage() {
        return new Usage(
                        "pdstore import",
                        "DB FILE...",
                        "Load CSV, JSON or Parquet from files, folders, globs or - (stdin) into a table",
                        PARTITION_BY,
                        APPEND,
                        REPLACE,
                        ResourceOptions.THREADS,
                        ResourceOptions.MEMORY)
                .with(ReadingOptions.ALL);
    }

    @Override
    public void run(Arguments arguments, Streams streams) {
        arguments.refuseTogether(APPEND, REPLACE);
        long start = System.nanoTime();
        try (Database database = Database.open(arguments.database(), ResourceOptions.settings(arguments))) {
            Importer importer = ReadingOptions.importer(database, arguments, streams);
            arguments.value(
                    PARTITION_BY,
                    keys -> importer.partitionBy(
                            Stream.of(keys.split(",", -1)).map(String::strip).toList()));
            if (arguments.has(APPEND)) importer.mode(Importer.Mode.APPEND);
            if (arguments.has(REPLACE)) importer.mode(Importer.Mode.REPLACE);
            ImportSummary summary = ProgressBar.run(
                    importer,
                    arguments.operands().subList(1, arguments.operands().size()),
                    streams);
            report(summary, System.nanoTime() - start, streams);
        }
    }

    static void report(ImportSummary summary, long nanos, Streams streams) {
        streams.tell("Imported " + Units.count(summary.rows(), "row") + " into " + summary.table() + " in "
                + Units.duration(nanos) + ": " + Units.bytes(summary.inputBytes()) + " read, "
                + Units.bytes(summary.storedBytes()) + " stored");
        Map<Type, StringJoiner> namesByType = new LinkedHashMap<>();
        for (Field column :
                summary.columns().stream().limit(MOST_COLUMNS_LISTED).toList()) {
            namesByType
                    .computeIfAbsent(column.type(), _ -> new StringJoiner(", "))
                    .add(Printable.line(column.name()));
        }
        namesByType.forEach((type, names) -> streams.tell("  %-10s %s".formatted(type, names)));
        int unlisted = summary.columns().size() - MOST_COLUMNS_LISTED;
        if (unlisted > 0)
            streams.tell("  and " + Units.count(unlisted, "more column") + ", which 'pdstore info' lists");
        if (!summary.partitionKeys().isEmpty())
            streams.tell("Partitioned by " + String.join(", ", summary.partitionKeys()));
        summary.notes().forEach(streams::tell);
    }
}
