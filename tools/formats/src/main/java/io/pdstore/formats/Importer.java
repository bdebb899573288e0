package io.pdstore.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.Database;
import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.formats.csv.CsvOptions;
import io.pdstore.formats.infer.DateFormat;
import io.pdstore.formats.infer.Inference;
import io.pdstore.formats.input.Format;
import io.pdstore.formats.input.Inputs;
import io.pdstore.formats.input.TextFile;
import io.pdstore.formats.json.JsonShape;
import io.pdstore.storage.WriteOptions;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Imports CSV, TSV, JSON and Parquet into a table. A column gets a type only if every value in it fits, and the table
 * changes only if the whole import succeeds.
 *
 * {@snippet :
 * ImportSummary summary = Importer.into(database).table("logs").partitionBy(List.of("country")).run(List.of("logs/"));
 * }
 *
 * <p>The setters take the text of the command line's options, and throw {@link IllegalArgumentException} for text that
 * makes no sense.
 */
public final class Importer {
    /** What to do about a table that exists. */
    public enum Mode {
        /** Refuse. */
        CREATE,
        APPEND,
        REPLACE
    }

    private final Database database;
    private @Nullable String table;
    private List<String> partitionKeys = List.of();
    private Mode mode = Mode.CREATE;
    private Map<String, Type> types = Map.of();
    private @Nullable Character delimiter;
    private @Nullable Boolean header;
    private @Nullable String nullMarker;
    private @Nullable DateFormat dateFormat;
    private Charset encoding = UTF_8;
    private @Nullable Format format;
    private @Nullable Path badRowFile;
    private InputStream standardInput = System.in;
    private ImportProgress progress = (_, _, _) -> {};
    private int blockBytes = TextFile.BLOCK_BYTES;

    private Importer(Database database) {
        this.database = database;
    }

    public static Importer into(Database database) {
        return new Importer(database);
    }

    /** The table that an input goes to unless one is named: its file's or folder's name, fit for SQL without quotes. */
    public static String defaultTable(String input) {
        if (input.equals(Inputs.STANDARD_INPUT)) return "stdin";
        int globStart = Inputs.globStart(input);
        File file = new File(globStart < 0 || new File(input).exists() ? input : input.substring(0, globStart));
        String name = Format.withoutCompression(
                file.toPath().toAbsolutePath().normalize().toFile().getName());
        if (!file.isDirectory() && name.lastIndexOf('.') > 0) name = name.substring(0, name.lastIndexOf('.'));
        name = name.replaceAll("[^\\p{L}\\p{M}\\p{N}_]+", "_").replaceAll("^_+|_+$", "");
        return name.isEmpty() ? "data" : Character.isDigit(name.charAt(0)) ? "t_" + name : name;
    }

    public Importer table(String name) {
        this.table = name;
        return this;
    }

    /** The columns that queries filter on most, in that order. Without any, they are chosen from the data. */
    public Importer partitionBy(List<String> columns) {
        this.partitionKeys = List.copyOf(columns);
        return this;
    }

    public Importer mode(Mode mode) {
        this.mode = mode;
        return this;
    }

    /** Types in place of those that would be inferred, as in {@code zip=VARCHAR,price=DECIMAL(9,2)}. */
    public Importer types(String list) {
        this.types = option("--types", () -> NamedTypes.parse(list));
        return this;
    }

    /** One ASCII character; a tab may be spelled {@code \t} or {@code tab}. */
    public Importer delimiter(String character) {
        String text = character.equals("\\t") || character.equalsIgnoreCase("tab") ? "\t" : character;
        if (text.length() != 1 || text.charAt(0) > 127 || "\"\r\n".contains(text)) {
            throw new IllegalArgumentException(
                    "--delimiter takes one ASCII character other than a quote or a line end, or the word tab");
        }
        this.delimiter = text.charAt(0);
        return this;
    }

    /** Whether the first row of delimited text names the columns. */
    public Importer header(boolean present) {
        this.header = present;
        return this;
    }

    /** The unquoted field that stands for NULL, in place of the empty one. */
    public Importer nullMarker(String marker) {
        this.nullMarker = marker;
        return this;
    }

    /** A format as for {@code strptime}, such as {@code %d/%m/%Y}. */
    public Importer dateFormat(String pattern) {
        this.dateFormat = option("--date-format", () -> new DateFormat(pattern));
        return this;
    }

    public Importer encoding(String name) {
        Charset named = Charset.forName(name, null);
        if (named == null) {
            throw new IllegalArgumentException(
                    "--encoding: " + name + " is unknown; try utf-8, utf-16, windows-1252 or shift_jis");
        }
        this.encoding = named;
        return this;
    }

    /** The format of all inputs, whatever they are called. */
    public Importer inputFormat(String name) {
        this.format = Format.named(name);
        if (format == null)
            throw new IllegalArgumentException("--input-format takes csv, tsv, json, jsonl or parquet, not " + name);
        return this;
    }

    /** Saves bad rows in a new file, where otherwise the first of them fails the import. */
    public Importer skipBadRows(Path file) {
        this.badRowFile = file;
        return this;
    }

    /** What the input {@code -} reads. It is not closed. */
    public Importer standardInput(InputStream stream) {
        this.standardInput = stream;
        return this;
    }

    public Importer progress(ImportProgress listener) {
        this.progress = listener;
        return this;
    }

    /** Lets tests put the cuts between blocks everywhere. */
    Importer blockBytes(int bytes) {
        this.blockBytes = bytes;
        return this;
    }

    private static <T> T option(String flag, Supplier<T> parse) {
        try {
            return parse.get();
        } catch (PdStoreException e) {
            throw new IllegalArgumentException(flag + ": " + e.getMessage(), e);
        }
    }

    /**
     * Imports files, folders, globs and {@code -} into the one table.
     *
     * @throws PdStoreException if that fails, leaving the database as it was
     */
    public ImportSummary run(List<String> names) {
        if (names.isEmpty()) throw new IllegalArgumentException("Name at least one file to import");
        WriteOptions options = new WriteOptions(
                WriteOptions.Mode.valueOf(mode.name()), partitionKeys, WriteOptions.DEFAULT_CHUNK_ROWS);
        Destination destination =
                new Destination(database.store(), table != null ? table : defaultTable(names.getFirst()), options);
        Readers readers = new Readers(
                format,
                encoding,
                new CsvOptions(delimiter, header, nullMarker),
                new JsonShape(),
                database.settings().threads(),
                blockBytes);
        Notes notes = new Notes();
        String name = names.getFirst();
        try (Inputs inputs = new Inputs(notes::add)) {
            for (String each : names) {
                name = each;
                inputs.add(name, standardInput);
            }
            return new Load(
                            inputs.all(),
                            readers,
                            new Inference(types, dateFormat),
                            destination,
                            badRowFile,
                            progress,
                            notes)
                    .run();
        } catch (IOException e) {
            throw Readers.unreadable(name, e);
        }
    }
}
