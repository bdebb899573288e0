package io.pdstore.storage.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.storage.file.Extent;
import io.pdstore.storage.file.FileKind;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The files of a table's virtual columns. Each is a table of one column in {@code virtual/COMMIT-HASH}, written as
 * {@code COMMIT-RANDOM.draft} and then renamed. No lock is needed: any of them may be deleted at any time.
 */
public record VirtualDirectory(Path path) {
    private static final String DRAFT = ".draft";
    private static final int NAME_LENGTH = 33;
    private static final int MAX_COLUMNS = 64;

    /** A draft that is older than this was left by a process that died. */
    private static final long DRAFT_MILLIS = 3_600_000;

    private record Entry(Path path, long usedMillis, long bytes) {}

    public static VirtualDirectory of(Path table) {
        return new VirtualDirectory(table.resolve("virtual"));
    }

    /** Where the column with this key is or would be. Keys may collide, so a reader checks the one in the manifest. */
    public Path column(long commitId, String key) {
        byte[] utf8 = key.getBytes(UTF_8);
        return path.resolve(name(
                commitId,
                (long) key.hashCode() << Integer.SIZE | Integer.toUnsignedLong(Extent.checksum(utf8, 0, utf8.length))));
    }

    private static String name(long commitId, long suffix) {
        return prefix(commitId) + HexFormat.of().toHexDigits(suffix);
    }

    private static String prefix(long commitId) {
        return HexFormat.of().toHexDigits(commitId) + "-";
    }

    /** Fails if the table's directory has gone, which must not be brought back. */
    public Path createDraft(long commitId) throws IOException {
        try {
            Files.createDirectory(path);
        } catch (FileAlreadyExistsException _) {
            // It holds other columns.
        }
        return Files.createDirectory(path.resolve(name(commitId, FileKind.newId()) + DRAFT));
    }

    /** Those of one commit, without drafts. */
    public List<Path> columns(long commitId) {
        List<Path> columns = new ArrayList<>();
        for (String name : names()) {
            if (name.startsWith(prefix(commitId)) && !name.endsWith(DRAFT)) columns.add(path.resolve(name));
        }
        return columns;
    }

    private Set<String> names() {
        Set<String> names = new TreeSet<>();
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS) && Files.isReadable(path))
            names.addAll(DatabaseDirectory.list(path));
        names.removeIf(name -> name.length() < NAME_LENGTH || !name.matches("[0-9a-f]{16}-[0-9a-f]{16}(\\.draft)?"));
        return names;
    }

    /** Deletes all that belongs to other commits than this one, or with 0 everything. */
    public void keepOnly(long commitId) {
        for (String name : names()) {
            File entry = path.resolve(name).toFile();
            boolean isDead = name.endsWith(DRAFT) && System.currentTimeMillis() - entry.lastModified() > DRAFT_MILLIS;
            if (isDead || !name.startsWith(prefix(commitId))) delete(entry.toPath());
        }
        if (commitId == 0) deleteFile(path);
    }

    /** Deletes the columns that were used longest ago, until the rest fit. */
    public void trim(long commitId, long limitBytes) {
        List<Entry> entries = new ArrayList<>();
        for (Path column : columns(commitId)) {
            long bytes = 0;
            for (String file : DatabaseDirectory.list(column))
                bytes += column.resolve(file).toFile().length();
            entries.add(new Entry(column, column.toFile().lastModified(), bytes));
        }
        entries.sort(Comparator.comparingLong(Entry::usedMillis).reversed());
        long bytes = 0;
        for (int i = 0; i < entries.size(); i++) {
            bytes += entries.get(i).bytes;
            if (bytes > limitBytes || i >= MAX_COLUMNS) delete(entries.get(i).path);
        }
    }

    /** Notes a use for {@link #trim}, where that is allowed. */
    public static void touch(Path column) {
        var _ = column.toFile().setLastModified(System.currentTimeMillis());
    }

    /** Deletes a column or draft as far as it can, and no file that is not pdstore's. */
    public static void delete(Path column) {
        String[] files = Files.isSymbolicLink(column) ? null : column.toFile().list();
        if (files == null) return;
        for (String file : files) {
            if (file.equals(TableDirectory.MANIFEST) || FileKind.isFileName(file)) deleteFile(column.resolve(file));
        }
        deleteFile(column);
    }

    private static void deleteFile(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException _) {
            // What stays does no harm, and the next writer tries again.
        }
    }
}
