package io.pdstore.spark.table;

import io.pdstore.Database;
import io.pdstore.codec.PdStoreException;
import io.pdstore.storage.Table;
import java.io.Serializable;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import org.jspecify.annotations.Nullable;

/** @param directory the database's absolute path, which is the same on every machine */
public record Location(String directory, String table) implements Serializable {
    public static Location of(CaseInsensitiveStringMap options) {
        String directory = directory(options);
        String table = options.get("table");
        if (table == null)
            throw new PdStoreException("Name the table with .option(\"table\", NAME). " + contents(directory));
        return new Location(directory, table);
    }

    public static String directory(CaseInsensitiveStringMap options) {
        String path = options.getOrDefault("path", "");
        if (path.isEmpty()) throw new PdStoreException("Give the directory of one pdstore database as the path");
        URI uri = new org.apache.hadoop.fs.Path(path).toUri();
        if ((uri.getScheme() != null && !uri.getScheme().equals("file")) || uri.getAuthority() != null) {
            throw new PdStoreException("pdstore maps its files, so it cannot use " + path
                    + "; give a directory that the driver and all executors mount");
        }
        return Path.of(uri.getPath()).toAbsolutePath().normalize().toString();
    }

    public Database engine() {
        return Engines.database(directory);
    }

    /** The latest commit, for the caller to close. */
    public @Nullable Table latest() {
        return engine().store().table(table);
    }

    public Table open(long commitId) {
        return engine().store().table(table, commitId);
    }

    public PdStoreException missing() {
        return new PdStoreException("There is no table \"" + table + "\". " + contents(directory));
    }

    private static String contents(String directory) {
        List<String> names = Engines.database(directory).store().tableNames();
        return directory + " has " + (names.isEmpty() ? "no tables" : String.join(", ", names));
    }
}
