package io.pdstore.jdbc;

import io.pdstore.Priority;
import io.pdstore.Query;
import io.pdstore.Settings;
import io.pdstore.codec.PdStoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * What a JDBC URL names.
 *
 * @param project null to make the connection a project of its own
 */
record Address(Engine engine, @Nullable String project, Priority priority) {
    static final String PREFIX = "jdbc:pdstore:";
    private static final List<String> OPTIONS = List.of("cache", "threads", "memory", "project", "priority");

    /** A database directory, and the settings to open it with. */
    record Engine(Path directory, Settings settings) {}

    /** The URL's options win over the properties. Tools pass properties of their own, so unknown ones are no error. */
    static Address parse(String url, @Nullable Properties properties) {
        Map<String, String> options = new LinkedHashMap<>();
        for (String name : OPTIONS) {
            String value = properties == null ? "" : properties.getProperty(name, "");
            if (!value.isEmpty()) options.put(name, value);
        }
        int question = url.lastIndexOf('?');
        for (String option : (question < 0 ? "" : url.substring(question + 1)).split("&", -1)) {
            String[] parts = option.split("=", 2);
            if (!option.isEmpty()) options.put(parts[0], parts.length == 2 ? parts[1] : "");
        }
        String project = options.remove("project");
        String priority = options.remove("priority");
        Settings settings = Settings.defaults();
        for (Map.Entry<String, String> option : options.entrySet())
            settings = with(settings, option.getKey(), option.getValue());
        return new Address(
                new Engine(directory(url.substring(PREFIX.length(), question < 0 ? url.length() : question)), settings),
                project == null ? null : Query.checkProject(project),
                priority == null ? Priority.INTERACTIVE : Priority.parse(priority));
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
