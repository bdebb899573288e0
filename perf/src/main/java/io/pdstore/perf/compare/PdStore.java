package io.pdstore.perf.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.Database;
import io.pdstore.Result;
import io.pdstore.Settings;
import io.pdstore.formats.output.CsvWriter;
import io.pdstore.formats.output.JsonWriter;
import io.pdstore.formats.output.ResultWriter;
import io.pdstore.perf.workload.Case;
import io.pdstore.perf.workload.Source;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;

/** Runs with caching off, so that a repeated query does all its work again. */
final class PdStore extends JdbcEngine {
    private final Path directory;
    private final Path output;
    private final Database database;

    PdStore(Path folder) throws IOException, SQLException {
        super(DriverManager.getConnection(
                "jdbc:pdstore:" + Files.createDirectories(folder.resolve("db")) + "?cache=off"));
        directory = folder.resolve("db");
        output = folder.resolve("result");
        database = Database.open(directory, Settings.defaults().withCache(false));
    }

    @Override
    public String name() {
        return "pdstore";
    }

    @Override
    public void load(Source source) {
        source.importInto(directory);
    }

    @Override
    void consume(Case query) throws IOException, SQLException {
        switch (query.door()) {
            case JDBC -> drain(query.sql());
            case API -> readObjects(query.sql());
            case CSV -> writeFile(query.sql(), new CsvWriter(',', false));
            case JSON -> writeFile(query.sql(), JsonWriter.LINES);
        }
    }

    private void readObjects(String sql) {
        try (Result result = database.query(sql)) {
            int columns = result.columns().size();
            while (result.next()) {
                for (int column = 0; column < columns; column++) lastValue = result.get(column);
            }
        }
    }

    private void writeFile(String sql, ResultWriter writer) throws IOException {
        try (Result result = database.query(sql);
                PrintStream out = new PrintStream(new FileOutputStream(output.toFile()), false, UTF_8)) {
            writer.write(result, text -> out.write(text.array(), text.position(), text.remaining()));
            if (out.checkError()) throw new IOException("Cannot write " + output);
        }
    }

    @Override
    public void close() throws SQLException {
        database.close();
        super.close();
    }
}
