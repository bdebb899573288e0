package io.pdstore.jdbc;

import io.pdstore.Settings;
import io.pdstore.codec.PdStoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** What a JDBC URL names: a database directory, and the settings to open it with. */
record Address(Path directory, Settings settings) {
    static final String PREFIX = "jdbc:pdstore:";
    private static final List<String> OPTIONS = List.of("cache", "threads", "memory");

    /** The URL's options win over the properties. Tools pass properties of their own, so unknown ones are no error. */
    static Address parse(String url, @Nullable Properties properties) {
        Settings settings = Settings.defaults();
        for (String name : OPTIONS) {
            String value = properties == null ? "" : properties.getProperty(name, "");
            if (!value.isEmpty()) settings = with(settings, name, value);
        }
        int question = url.lastIndexOf('?');
        if (question < 0) return new Address(directory(url.substring(PREFIX.length())), settings);
        for (String option : url.substring(question + 1).split("&", -1)) {
            String[] parts = option.split("=", 2);
            if (!option.isEmpty()) settings = with(settings, parts[0], parts.length == 2 ? parts[1] : "");
        }
        return new Address(directory(url.substring(PREFIX.length(), question)), settings);
    }

    private static Settings with(Settings settings, String name, String value) {
        return switch (name) {
            case "cache" -> {
                if (!value.matches("on|off"))
                    throw new PdStoreException("cache must be on or off, not '" + value + "'");
                yield settings.withCache(value.equals("on"));
            }
            case "threads" -> {
                if (!value.matches("\\d{1,9}"))
                    throw new PdStoreException("threads must be a number, not '" + value + "'");
                yield settings.withThreads(Integer.parseInt(value));
            }
            case "memory" -> settings.withMemoryBytes(Settings.parseBytes(value));
            default ->
                throw new PdStoreException(
                        "The URL has an unknown option '" + name + "'; the options are " + String.join(", ", OPTIONS));
        };
    }

    private static Path directory(String text) {
        if (text.isEmpty())
            throw new PdStoreException("The URL names no database; write " + PREFIX + "/path/to/database");
        try {
            Path directory = Path.of(text).toRealPath();
            if (Files.isDirectory(directory)) return directory;
            throw new PdStoreException(
                    text + " is a file, but a database is a directory; make one with 'pdstore import'");
        } catch (IOException | InvalidPathException failure) {
            throw new PdStoreException("There is no database at " + text + "; make one with 'pdstore import'", failure);
        }
    }
}
