package io.pdstore.formats.input;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.PdStoreException;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files that a list of files, folders, globs and {@code -} stands for, each once and in order. */
public final class Inputs implements Closeable {
    public static final String STANDARD_INPUT = "-";

    private final List<Input> all = new ArrayList<>();
    private final Set<Object> seen = new HashSet<>();
    private final Consumer<String> notes;

    public Inputs(Consumer<String> notes) {
        this.notes = notes;
    }

    public List<Input> all() {
        return all;
    }

    public void add(String name, InputStream standardInput) throws IOException {
        if (name.equals(STANDARD_INPUT)) {
            if (seen.add(name)) all.add(Input.spool("standard input", standardInput));
            return;
        }
        Path path = Path.of(name);
        List<Path> files = Files.exists(path) ? filesOf(path) : matches(name);
        for (Path file : files) {
            if (seen.add(file.toAbsolutePath().normalize())) all.add(Input.of(file));
        }
    }

    /** Where a glob's fixed folders end, or -1 if the name is no glob. */
    public static int globStart(String name) {
        for (int i = 0; i < name.length(); i++) {
            if ("*?[{".indexOf(name.charAt(i)) >= 0) return name.lastIndexOf(File.separatorChar, i) + 1;
        }
        return -1;
    }

    private List<Path> filesOf(Path path) throws IOException {
        if (!Files.isDirectory(path)) return List.of(path);
        List<Path> files = walk(path, Integer.MAX_VALUE);
        Map<Boolean, List<Path>> isData = files.stream()
                .collect(Collectors.partitioningBy(
                        file -> Format.ofName(file.getFileName().toString()) != null));
        List<Path> data = requireNonNull(isData.get(true));
        List<Path> others = requireNonNull(isData.get(false));
        if (files.isEmpty()) throw new PdStoreException("The folder " + path + " has no files to import");
        if (data.isEmpty()) return files;
        if (!others.isEmpty()) {
            notes.accept("Left out " + others.size() + " file(s) not named like data, such as " + others.getFirst()
                    + "; name them to import them");
        }
        return data;
    }

    private static List<Path> matches(String glob) throws IOException {
        int start = globStart(glob);
        if (start < 0) throw new PdStoreException("There is no file or folder " + glob);
        Path folder = Path.of(glob.substring(0, start));
        String pattern = glob.substring(start);
        int depth =
                pattern.contains("**") ? Integer.MAX_VALUE : Path.of(pattern).getNameCount();
        PathMatcher matcher = matcher(pattern);
        List<Path> files = Files.isDirectory(folder) ? walk(folder, depth) : List.of();
        List<Path> matches = files.stream()
                .filter(file -> matcher.matches(folder.relativize(file)))
                .toList();
        if (matches.isEmpty()) throw new PdStoreException("No file matches " + glob);
        return matches;
    }

    private static PathMatcher matcher(String pattern) {
        try {
            // As in shells, **/ also matches no folder at all.
            return FileSystems.getDefault().getPathMatcher("glob:" + pattern.replace("**/", "{**/,}"));
        } catch (PatternSyntaxException e) {
            throw new PdStoreException("No file is named " + pattern + ", and it is no glob: " + e.getDescription(), e);
        }
    }

    private static List<Path> walk(Path folder, int depth) throws IOException {
        try (Stream<Path> paths = Files.walk(folder, depth, FileVisitOption.FOLLOW_LINKS)) {
            return paths.filter(path -> !Files.isDirectory(path) && !isHidden(folder.relativize(path)))
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Besides dot files, the marks and work folders that Spark and Hadoop leave among their output. */
    private static boolean isHidden(Path relative) {
        for (int i = 0; i < relative.getNameCount(); i++) {
            String name = relative.getName(i).toString();
            if (name.startsWith(".") || name.equals("_SUCCESS") || name.equals("_temporary")) return true;
        }
        return false;
    }

    @Override
    public void close() throws IOException {
        for (Input input : all) input.close();
    }
}
