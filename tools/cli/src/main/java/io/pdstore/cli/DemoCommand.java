package io.pdstore.cli;

import io.pdstore.Database;
import io.pdstore.Settings;
import io.pdstore.Units;
import io.pdstore.cli.demo.CsvTable;
import io.pdstore.cli.demo.WebLog;
import io.pdstore.cli.program.Arguments;
import io.pdstore.cli.program.Command;
import io.pdstore.cli.program.Streams;
import io.pdstore.cli.program.TemporaryDirectory;
import io.pdstore.cli.program.Usage;
import io.pdstore.codec.PdStoreException;
import io.pdstore.formats.ImportSummary;
import io.pdstore.formats.Importer;
import io.pdstore.server.ServerOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.cli.Option;

final class DemoCommand implements Command {
    private static final Option ROWS = Usage.valued("rows", "N", "The size of the log (default: 1000000)");
    private static final Option SERVE = Usage.flag("serve", "Then explore it in a browser");
    private static final int USUAL_ROWS = 1_000_000;
    private static final String USUAL_DATABASE = "pdstore-demo";

    /** Marks a database whose tables the demo may replace. */
    private static final String MARKER = "made-by-pdstore-demo";

    private record Click(String question, String sql) {}

    private static final List<Click> CLICKS = List.of(
            new Click(
                    "Where do visitors come from?",
                    "SELECT country, count(*) AS views FROM events GROUP BY country ORDER BY views DESC LIMIT 5"),
            new Click(
                    "Click on DE. Which sites do they use?",
                    "SELECT site, count(DISTINCT user_key) AS users FROM events WHERE country = 'DE' GROUP BY site ORDER BY users DESC LIMIT 5"),
            new Click(
                    "Click on the errors. Which pages fail?",
                    "SELECT url, count(*) AS errors, round(avg(latency_ms)) AS latency FROM events WHERE country = 'DE' AND status >= 500 GROUP BY url ORDER BY errors DESC LIMIT 5"));

    @Override
    public String name() {
        return "demo";
    }

    @Override
    public Usage usage() {
        return new Usage(
                "pdstore demo",
                "[DB]",
                "Make a sample web log in DB (default: " + USUAL_DATABASE + ") and drill into it",
                ROWS,
                SERVE,
                ServeCommand.PORT);
    }

    @Override
    public void run(Arguments arguments, Streams streams) throws IOException {
        int rows = arguments.count(ROWS).orElse(USUAL_ROWS);
        Path directory = arguments.operands().isEmpty() ? Path.of(USUAL_DATABASE) : arguments.database();
        if (arguments.has(ServeCommand.PORT) && !arguments.has(SERVE))
            throw arguments.usage().wrongCall("--port needs --serve");
        ServerOptions serving = arguments.has(SERVE) ? ServeCommand.options(arguments) : null;
        claim(directory);
        try (Database database = Database.open(directory)) {
            fill(database, rows, streams);
            Session session = new Session(database, streams);
            session.format = Format.TABLE;
            session.timing = true;
            for (Click click : CLICKS) {
                streams.tell("\n" + click.question + "\n" + click.sql + "\n");
                session.runScript(click.sql);
            }
        }
        if (serving == null) suggest(directory, streams);
        else ServeCommand.serve(directory, Settings.defaults(), serving, streams);
    }

    private static void suggest(Path directory, Streams streams) {
        streams.tell("""

                Try next:
                  ./pdstore serve %1$s                  charts to click through, in a browser
                  ./pdstore query %1$s "SELECT plan, sum(revenue) FROM events JOIN users USING (user_key) GROUP BY plan"
                  ./pdstore query %1$s                  a SQL shell
                  ./pdstore info %1$s events            how each column is stored
                  ./pdstore import mydb FILE.csv                your own data""".formatted(directory));
    }

    private static void claim(Path directory) throws IOException {
        if (Files.exists(directory.resolve(MARKER))) return;
        try (Stream<Path> entries = Files.list(Files.createDirectories(directory))) {
            if (entries.findAny().isPresent())
                throw new PdStoreException(
                        directory + " holds files that the demo did not make; name another directory: pdstore demo DB");
        }
        Files.createFile(directory.resolve(MARKER));
    }

    private static void fill(Database database, int rows, Streams streams) throws IOException {
        streams.tell("Writing a web log of " + Units.count(rows, "event") + " as CSV");
        try (TemporaryDirectory work = new TemporaryDirectory()) {
            for (CsvTable table : new WebLog(rows).tables()) {
                Path file = table.writeInto(work.path());
                long start = System.nanoTime();
                Importer importer =
                        Importer.into(database).mode(Importer.Mode.REPLACE).partitionBy(table.partitionKeys());
                ImportSummary summary = ProgressBar.run(importer, List.of(file.toString()), streams);
                ImportCommand.report(summary, System.nanoTime() - start, streams);
            }
        }
    }
}
