package io.pdstore.storage.table;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps other writers, in this process or another, off a table. The lock file exists only while a writer is at work
 * or after one has died, so it also marks the directories that may hold leftovers.
 */
public final class WriteLock implements AutoCloseable {
    private static final String FILE = "write.lock";

    /** Closing any channel to a file drops the process's lock on it, so a second thread must not even open one. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;
    private final FileChannel witness;

    private WriteLock(Path file, FileChannel channel, FileChannel witness) {
        this.file = file;
        this.channel = channel;
        this.witness = witness;
    }

    public static boolean existsIn(Path directory) {
        return Files.exists(directory.resolve(FILE));
    }

    /** Null if another writer has the lock, or has just removed the directory. */
    public static @Nullable WriteLock tryAcquire(Path directory) throws IOException {
        try {
            Path file = directory.toRealPath().resolve(FILE);
            if (!HELD.add(file)) return null;
            WriteLock lock = null;
            try {
                lock = lock(file);
                return lock;
            } finally {
                if (lock == null) HELD.remove(file);
            }
        } catch (NoSuchFileException removed) {
            return null;
        }
    }

    /** The last holder may have deleted the file that got locked; then a second channel to its name is not locked. */
    private static @Nullable WriteLock lock(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        FileChannel witness = null;
        WriteLock lock = null;
        try {
            if (channel.tryLock() == null) return null;
            witness = FileChannel.open(file, StandardOpenOption.WRITE);
            if (isLockedHere(witness)) lock = new WriteLock(file, channel, witness);
            return lock;
        } finally {
            if (lock == null) {
                channel.close();
                if (witness != null) witness.close();
            }
        }
    }

    private static boolean isLockedHere(FileChannel channel) throws IOException {
        try {
            channel.tryLock();
            return false;
        } catch (OverlappingFileLockException same) {
            return true;
        }
    }

    @Override
    public void close() throws IOException {
        try (channel;
                witness) {
            Files.deleteIfExists(file);
        } finally {
            HELD.remove(file);
        }
    }
}
