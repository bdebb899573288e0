package io.pdstore.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.Database;
import io.pdstore.Priority;
import io.pdstore.Query;
import io.pdstore.Settings;
import io.pdstore.cli.program.Arguments;
import io.pdstore.cli.program.Command;
import io.pdstore.cli.program.Streams;
import io.pdstore.cli.program.TemporaryDirectory;
import io.pdstore.cli.program.Usage;
import io.pdstore.codec.PdStoreException;
import io.pdstore.exec.sql.Parser;
import io.pdstore.formats.ImportSummary;
import io.pdstore.formats.Importer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

final class QueryCommand implements Command {
    private static final Option FILE = Option.builder("f")
            .longOpt("file")
            .hasArg()
            .argName("FILE")
            .desc("Run the statements in this file")
            .get();
    private static final Option FORMAT =
            Usage.valued("format", "NAME", Format.NAMES + " (default: table on a terminal, else csv)");
    private static final Option ESCAPE_FORMULAS =
            Usage.flag("escape-formulas", "In csv and tsv, put ' before text that a spreadsheet would run");
    private static final Option TIMING =
            Usage.flag("timing", "Print the time, and the shares of rows skipped, cached and scanned");
    private static final Option NO_CACHE = Usage.flag("no-cache", "Use nothing that was computed for an earlier query");
    private static final Option TIMEOUT = Usage.valued("timeout", "SECONDS", "Stop a statement that runs longer");
    private static final Option PROJECT =
            Usage.valued("project", "NAME", "Run and log the statements under this project");
    private static final Option PRIORITY = Usage.valued("priority", "NAME", "interactive (default) or batch");

    @Override
    public String name() {
        return "query";
    }

    @Override
    public Usage usage() {
        return new Usage(
                        "pdstore query",
                        "DB [SQL]",
                        "Run SQL on a database or straight on a data file; without SQL, open a shell",
                        FILE,
                        FORMAT,
                        ESCAPE_FORMULAS,
                        TIMING,
                        NO_CACHE,
                        TIMEOUT,
                        PROJECT,
                        PRIORITY,
                        ResourceOptions.THREADS,
                        ResourceOptions.MEMORY)
                .with(ReadingOptions.ALL);
    }

    @Override
    public void run(Arguments arguments, Streams streams) throws IOException {
        Settings settings = ResourceOptions.settings(arguments).withCache(!arguments.has(NO_CACHE));
        Optional<Format> format = arguments.value(FORMAT, Format::named);
        Duration timeout = Duration.ofSeconds(arguments.count(TIMEOUT).orElse(0));
        String project = arguments.value(PROJECT, Query::checkProject).orElse(Query.DEFAULT_PROJECT);
        Priority priority = arguments.value(PRIORITY, Priority::parse).orElse(Priority.INTERACTIVE);
        String script = script(arguments, streams);
        boolean onFile = Files.exists(arguments.database()) && !Files.isDirectory(arguments.database());
        if (!onFile) ReadingOptions.refuseAll(arguments);
        try (TemporaryDirectory temporary = onFile ? new TemporaryDirectory() : null;
                Database database =
                        Database.open(temporary == null ? arguments.existingDatabase() : temporary.path(), settings)) {
            if (onFile) importFile(database, arguments, streams);
            if (script != null && Parser.split(script).size() == 1) database.expectOneQuery();
            Session session = new Session(database, streams);
            session.format = format.orElse(session.format);
            session.timing = arguments.has(TIMING);
            session.escapeFormulas = arguments.has(ESCAPE_FORMULAS);
            session.timeout = timeout;
            session.project = project;
            session.priority = priority;
            if (script != null) session.runScript(script);
            else Shell.run(database, session, streams);
        }
    }

    private static void importFile(Database database, Arguments arguments, Streams streams) {
        Importer importer = ReadingOptions.importer(database, arguments, streams);
        ImportSummary summary = ProgressBar.run(importer, arguments.operands().subList(0, 1), streams);
        // Rows left out change the answer, so a script hears of them too.
        if (streams.errIsTerminal() || summary.skippedRows() > 0)
            summary.notes().forEach(streams::tell);
    }

    /** The statements to run, or null if they are to be typed into a shell. */
    private static @Nullable String script(Arguments arguments, Streams streams) throws IOException {
        Optional<String> file = arguments.text(FILE);
        if (arguments.operands().size() > 1) {
            if (file.isPresent()) throw arguments.usage().wrongCall("SQL and --file exclude each other");
            return arguments.operands().get(1);
        }
        if (file.isEmpty() && streams.inIsTerminal()) return null;
        String origin = file.orElse("-");
        try {
            byte[] bytes = origin.equals("-") ? streams.in().readAllBytes() : Files.readAllBytes(Path.of(origin));
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (NoSuchFileException failure) {
            throw new PdStoreException("There is no file " + origin, failure);
        } catch (CharacterCodingException failure) {
            throw new PdStoreException("The SQL is not valid UTF-8; save it in that encoding", failure);
        }
    }
}
