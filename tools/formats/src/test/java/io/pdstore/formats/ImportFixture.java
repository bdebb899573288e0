package io.pdstore.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.Database;
import io.pdstore.Settings;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.exec.function.ValueText;
import io.pdstore.storage.Column;
import io.pdstore.storage.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A database in a temporary folder, and imports into its table {@code t}. */
abstract class ImportFixture {
    Path folder;
    Database database;
    ImportSummary summary;
    int imports;

    @BeforeEach
    void open() throws IOException {
        folder = Files.createTempDirectory("pdstore-import");
        database = Database.open(folder.resolve(".db"), Settings.defaults().withThreads(3));
    }

    @AfterEach
    void close() throws IOException {
        database.close();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) Files.delete(path);
        }
    }

    Path write(String name, String text) {
        return write(name, text.getBytes(UTF_8));
    }

    Path write(String name, byte[] content) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.write(folder.resolve(name), content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<String> csv(String text) {
        return load("t.csv", text);
    }

    List<String> load(String name, String text) {
        return load(name, text, _ -> {});
    }

    List<String> load(String name, String text, Consumer<Importer> options) {
        return load(List.of(write(name, text).toString()), options);
    }

    List<String> load(List<String> inputs, Consumer<Importer> options) {
        imports++;
        Importer importer = Importer.into(database).table("t").mode(Importer.Mode.REPLACE);
        options.accept(importer);
        summary = importer.run(inputs);
        return rows();
    }

    /** The names and types, and then the rows as stored, with bars between the columns. */
    List<String> rows() {
        try (Table table = database.store().table("t")) {
            List<String> rows = new ArrayList<>();
            rows.add(table.schema().stream()
                    .map(field -> field.name() + " " + field.type())
                    .collect(Collectors.joining("|")));
            for (int chunk = 0; chunk < table.chunkCount(); chunk++) {
                List<StringJoiner> lines = Stream.generate(() -> new StringJoiner("|"))
                        .limit(table.chunkRows(chunk))
                        .toList();
                for (int i = 0; i < table.schema().size(); i++) {
                    Column column = table.column(i);
                    FlatVector values = column.read(chunk, Selection.all(lines.size()), Scratch.UNPOOLED)
                            .flatten(Scratch.UNPOOLED);
                    for (int row = 0; row < lines.size(); row++) {
                        lines.get(row)
                                .add(
                                        values.isNull(row)
                                                ? "<null>"
                                                : ValueText.toString(
                                                        column.field().type(), values, row));
                    }
                }
                lines.forEach(line -> rows.add(line.toString()));
            }
            return rows;
        }
    }
}
