package io.pdstore.storage.file;

import io.pdstore.codec.PdStoreException;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** The operations whose order makes a commit safe. A test overrides them to fail at each in turn. */
public class Disk {
    public void write(FileChannel file, ByteBuffer bytes, long position) throws IOException {
        while (bytes.hasRemaining()) position += file.write(bytes, position);
    }

    /** Waits until the bytes of a file, or the names in a directory, would survive a power cut. */
    public void sync(Path path) throws IOException {
        boolean directory = Files.isDirectory(path);
        // Windows cannot open a directory, and journals its names by itself.
        if (directory && File.separatorChar == '\\') return;
        try (FileChannel file =
                FileChannel.open(path, directory ? StandardOpenOption.READ : StandardOpenOption.WRITE)) {
            file.force(true);
        }
    }

    public void rename(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    }

    public void delete(Path path) throws IOException {
        Files.deleteIfExists(path);
    }

    /** Words an I/O error for the user. */
    public static PdStoreException failure(String action, Path path, IOException cause) {
        String reason = switch (cause) {
            case AccessDeniedException _ -> "permission denied";
            case NoSuchFileException _ -> "there is no such file or directory";
            case FileAlreadyExistsException _, NotDirectoryException _ -> "a file is in the way";
            case FileSystemException other when other.getReason() != null -> other.getReason();
            default -> cause.getMessage() == null ? cause.toString() : cause.getMessage();
        };
        return new PdStoreException("Cannot " + action + " " + path + ": " + reason, cause);
    }
}
