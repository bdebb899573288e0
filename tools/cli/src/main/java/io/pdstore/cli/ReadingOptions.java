package io.pdstore.cli;

import io.pdstore.Database;
import io.pdstore.cli.program.Arguments;
import io.pdstore.cli.program.Streams;
import io.pdstore.cli.program.Usage;
import io.pdstore.formats.Importer;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;

/** The options that say how data files are to be read, where the importer would otherwise decide. */
final class ReadingOptions {
    private static final Option TABLE = Usage.valued("table", "NAME", "The table's name (default: the file's)");
    private static final Option TYPES =
            Usage.valued("types", "a=TYPE,...", "The types of some columns, instead of inferred ones");
    private static final Option DELIMITER = Usage.valued("delimiter", "CHAR", "The character between fields, or 'tab'");
    private static final Option HEADER = Usage.flag("header", "The first row holds the columns' names");
    private static final Option NO_HEADER = Usage.flag("no-header", "The first row holds data");
    private static final Option NULL = Usage.valued("null", "TEXT", "The text that stands for NULL, such as NA");
    private static final Option DATE_FORMAT =
            Usage.valued("date-format", "FORMAT", "How dates are written, such as %d/%m/%Y");
    private static final Option ENCODING =
            Usage.valued("encoding", "NAME", "The encoding of text, such as windows-1252 (default: UTF-8)");
    private static final Option INPUT_FORMAT = Usage.valued("input-format", "NAME", "csv, tsv, json, jsonl or parquet");
    private static final Option SKIP_BAD_ROWS =
            Usage.valued("skip-bad-rows", "FILE", "Save malformed rows in this file and go on, instead of stopping");

    static final List<Option> ALL = List.of(
            TABLE, TYPES, DELIMITER, HEADER, NO_HEADER, NULL, DATE_FORMAT, ENCODING, INPUT_FORMAT, SKIP_BAD_ROWS);

    private ReadingOptions() {}

    static void refuseAll(Arguments arguments) {
        for (Option option : ALL) {
            if (arguments.has(option))
                throw arguments.usage().wrongCall("--" + option.getLongOpt() + " is for a data file, not a database");
        }
    }

    static Importer importer(Database database, Arguments arguments, Streams streams) {
        arguments.refuseTogether(HEADER, NO_HEADER);
        Importer importer = Importer.into(database).standardInput(streams.in());
        arguments.value(TABLE, importer::table);
        arguments.value(TYPES, importer::types);
        arguments.value(DELIMITER, importer::delimiter);
        arguments.value(NULL, importer::nullMarker);
        arguments.value(DATE_FORMAT, importer::dateFormat);
        arguments.value(ENCODING, importer::encoding);
        arguments.value(INPUT_FORMAT, importer::inputFormat);
        arguments.value(SKIP_BAD_ROWS, file -> importer.skipBadRows(Path.of(file)));
        if (arguments.has(HEADER) || arguments.has(NO_HEADER)) importer.header(arguments.has(HEADER));
        return importer;
    }
}
