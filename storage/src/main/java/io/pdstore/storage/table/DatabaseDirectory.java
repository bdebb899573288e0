package io.pdstore.storage.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.codec.PdStoreException;
import io.pdstore.storage.file.Disk;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Finds the directories of tables. Names are escaped, so none can reach outside the database or clash with a user's file. */
public record DatabaseDirectory(Path path, Disk disk) {
    private static final String SUFFIX = ".pdtable";
    private static final int MAX_ESCAPED_LENGTH = 240;

    public static boolean isTableName(String name) {
        return !name.isEmpty() && escape(name).length() <= MAX_ESCAPED_LENGTH;
    }

    private static String escape(String name) {
        return URLEncoder.encode(Names.fold(name), UTF_8).replace("*", "%2A");
    }

    /** Where the table is or would be. */
    public TableDirectory table(String name) {
        if (!isTableName(name)) {
            throw new PdStoreException(
                    "A table's name must have 1 to " + MAX_ESCAPED_LENGTH
                            + " characters, where a byte that is not an ASCII letter or digit may count as three. Choose another.");
        }
        return new TableDirectory(name, path.resolve(escape(name) + SUFFIX), disk);
    }

    /** Includes those in which nothing is committed. */
    public List<TableDirectory> tables() {
        List<TableDirectory> tables = new ArrayList<>();
        for (String file : list(path)) {
            if (!file.endsWith(SUFFIX)) continue;
            String escaped = file.substring(0, file.length() - SUFFIX.length());
            String name = unescape(escaped);
            if (isTableName(name) && escape(name).equals(escaped) && Files.isDirectory(path.resolve(file))) {
                tables.add(table(name));
            }
        }
        return tables;
    }

    private static String unescape(String escaped) {
        try {
            return URLDecoder.decode(escaped, UTF_8);
        } catch (IllegalArgumentException notOurs) {
            return "";
        }
    }

    /** The names in a directory, sorted; none if it does not exist. */
    static Set<String> list(Path directory) {
        Set<String> names = new TreeSet<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(directory)) {
            for (Path file : files) names.add(file.getFileName().toString());
        } catch (NoSuchFileException absent) {
            return Set.of();
        } catch (IOException e) {
            throw Disk.failure("list", directory, e);
        }
        return names;
    }
}
