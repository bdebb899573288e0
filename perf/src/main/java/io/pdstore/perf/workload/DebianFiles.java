package io.pdstore.perf.workload;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.cli.demo.CsvTable;
import io.pdstore.codec.PdStoreException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Real data: every file of every package in this machine's Debian or Ubuntu release, from the Contents index that
 * {@code apt-file update} downloads. The paths are long, nearly unique and in sorted order.
 */
public final class DebianFiles implements Workload {
    private static final Path LISTS = Path.of("/var/lib/apt/lists");
    private static final String DECOMPRESSOR = "/usr/lib/apt/apt-helper";
    private static final Pattern INDEX = Pattern.compile(".*_Contents-([a-z0-9]+)\\.\\w+");

    /** A path, and then the section and name of its first package. */
    private static final Pattern LINE = Pattern.compile("(.*?) +([^ ,]+)/([^ ,/]+)(?:,\\S+)?");

    public static boolean isDownloaded() throws IOException {
        return !indexes().isEmpty();
    }

    private static List<Path> indexes() throws IOException {
        if (!Files.isDirectory(LISTS)) return List.of();
        try (Stream<Path> files = Files.list(LISTS)) {
            return files.filter(file -> INDEX.matcher(file.toString()).matches())
                    .sorted()
                    .toList();
        }
    }

    /** More than a release has. */
    @Override
    public int usualRows() {
        return 100_000_000;
    }

    @Override
    public List<Source> sources(Path folder, int rows) throws IOException {
        if (!isDownloaded())
            throw new PdStoreException("This workload needs Debian's Contents index: run 'apt-file update'");
        CsvTable files = new CsvTable("files", List.of("section", "package"), out -> write(rows, out));
        return List.of(Source.generated(folder, files, Map.of()));
    }

    @Override
    public List<String> suites() {
        return List.of("files");
    }

    private static void write(int rows, Writer out) throws IOException {
        out.write("architecture,section,package,path,directory,name,extension,depth\n");
        int written = 0;
        for (Path index : indexes()) {
            String architecture = INDEX.matcher(index.toString()).replaceFirst("$1");
            Process decompressor = new ProcessBuilder(DECOMPRESSOR, "cat-file", index.toString()).start();
            try (BufferedReader lines = decompressor.inputReader(UTF_8)) {
                for (String line; written < rows && (line = lines.readLine()) != null; written++) {
                    Matcher fields = LINE.matcher(line);
                    if (!fields.matches()) throw new PdStoreException(index + " has a line without a package: " + line);
                    out.write(
                            String.join(",", architecture, fields.group(2), fields.group(3), describe(fields.group(1)))
                                    + "\n");
                }
            } finally {
                decompressor.destroy();
            }
        }
    }

    private static String describe(String path) {
        int nameStart = path.lastIndexOf('/') + 1;
        int dot = path.lastIndexOf('.');
        return String.join(
                ",",
                quote(path),
                quote(path.substring(0, nameStart)),
                quote(path.substring(nameStart)),
                dot > nameStart && dot < path.length() - 1 ? quote(path.substring(dot + 1)) : "",
                String.valueOf(path.chars().filter(letter -> letter == '/').count()));
    }

    private static String quote(String text) {
        return text.isEmpty() ? "" : '"' + text.replace("\"", "\"\"") + '"';
    }
}
