package io.pdstore.exec.joblog;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * The log on disk: numbered files in {@code DB/.jobs-USER}. SQL quotes the data, so only its user may open that
 * directory. Processes need no lock: each adds whole entries to the newest file with one appending write, and whoever
 * finds it full starts the next and deletes the oldest. Uses java.io, which a JVM has loaded anyway and which an
 * interrupt does not close.
 */
final class LogFiles {
    static final int FILE_BYTES = 1 << 20;
    static final int FILES = 8;

    private static final String PREFIX = ".jobs-";
    private static final String SUFFIX = ".log";

    private final File database;

    LogFiles(Path database) {
        this.database = new File(database.toAbsolutePath().toString());
    }

    void append(byte[] entries) {
        File directory =
                new File(database, PREFIX + System.getProperty("user.name").replace(File.separatorChar, '_'));
        if (!database.canWrite()) return;
        try {
            if (!directory.isDirectory()) createPrivate(directory.toPath());
            try (OutputStream out = new FileOutputStream(current(directory), true)) {
                out.write(entries);
            }
        } catch (IOException | IllegalArgumentException _) {
            // A full disk or a foreign file in the way costs the entries, and nothing else.
        }
    }

    private static void createPrivate(Path directory) throws IOException {
        try {
            if (!directory.getFileSystem().supportedFileAttributeViews().contains("posix"))
                Files.createDirectory(directory);
            else
                Files.createDirectory(
                        directory, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } catch (IOException e) {
            // Another process may have been quicker.
            if (!Files.isDirectory(directory)) throw e;
        }
    }

    private static File current(File directory) {
        long newest = 1;
        List<File> files = list(directory);
        for (File file : files) newest = Math.max(newest, number(file));
        if (new File(directory, newest + SUFFIX).length() >= FILE_BYTES) newest++;
        for (File file : files) {
            if (number(file) > 0 && number(file) <= newest - FILES) file.delete();
        }
        return new File(directory, newest + SUFFIX);
    }

    /** 0 for a file that is not the log's. */
    private static long number(File file) {
        String name = file.getName();
        try {
            return name.endsWith(SUFFIX) ? Long.parseLong(name, 0, name.length() - SUFFIX.length(), 10) : 0;
        } catch (NumberFormatException _) {
            return 0;
        }
    }

    /** The files of every user whose log this one may read, without those last written before {@code since}. */
    List<Path> newestFirst(Instant since) {
        record Written(long millis, long number, Path path) {}
        List<Written> found = new ArrayList<>();
        for (File directory : list(database)) {
            if (!directory.getName().startsWith(PREFIX)) continue;
            for (File file : list(directory)) {
                long millis = file.lastModified();
                // File times can be coarse.
                if (number(file) > 0 && millis / 1000 + 2 >= since.getEpochSecond())
                    found.add(new Written(millis, number(file), file.toPath()));
            }
        }
        found.sort(Comparator.comparingLong(Written::millis)
                .thenComparingLong(Written::number)
                .reversed());
        return found.stream().map(Written::path).toList();
    }

    /** Nothing if it cannot be read; it may just have been deleted. */
    static byte[] read(Path file) {
        try (InputStream in = new FileInputStream(file.toFile())) {
            return in.readNBytes(16 * FILE_BYTES);
        } catch (IOException _) {
            return new byte[0];
        }
    }

    private static List<File> list(File directory) {
        File[] files = directory.listFiles();
        return files == null ? List.of() : Arrays.asList(files);
    }
}
