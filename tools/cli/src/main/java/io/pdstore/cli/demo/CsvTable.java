package io.pdstore.cli.demo;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A table that can write itself as CSV, with the partition key that suits it, if any. */
public record CsvTable(String name, List<String> partitionKeys, Rows rows) {
    public interface Rows {
        void write(Writer out) throws IOException;
    }

    /** Returns the file, which is written unless the folder already has it. */
    public Path writeInto(Path folder) throws IOException {
        Path file = Files.createDirectories(folder).resolve(name + ".csv");
        if (Files.exists(file)) return file;
        Path partial = folder.resolve(name + ".partial");
        try (Writer out = Files.newBufferedWriter(partial)) {
            rows.write(out);
        }
        return Files.move(partial, file);
    }
}
