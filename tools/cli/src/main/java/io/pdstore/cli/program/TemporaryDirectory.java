package io.pdstore.cli.program;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A private directory that is deleted when it is closed, or when a signal ends the process first. */
public final class TemporaryDirectory implements AutoCloseable {
    private final Path path;

    public TemporaryDirectory() throws IOException {
        path = Files.createTempDirectory("pdstore-");
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() {
        delete(path);
    }

    private static void delete(Path path) {
        File[] children = Files.isSymbolicLink(path) ? null : path.toFile().listFiles();
        if (children != null) {
            for (File child : children) delete(child.toPath());
        }
        path.toFile().delete();
    }
}
