package io.pdstore.storage.table;

import io.pdstore.codec.PdStoreException;
import io.pdstore.storage.file.FileKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/**
 * A lease is a copy of a manifest, named {@code COMMIT-RANDOM.lease}, whose files writers leave in place. It serves
 * readers that have not mapped them yet, or that map them from another machine. Taking one needs no lock.
 */
public record Leases(TableDirectory directory) {
    /** After this long without renewal the holder is taken for dead. */
    private static final Duration TERM = Duration.ofDays(1);

    /** Returns the lease's file, for the caller to delete. It is good if {@code commitId} is still the latest afterwards. */
    public Path take(long commitId) throws IOException {
        HexFormat hex = HexFormat.of();
        String name = hex.toHexDigits(commitId) + "-" + hex.toHexDigits(FileKind.newId()) + ".lease";
        return Files.write(directory.path().resolve(name), Files.readAllBytes(directory.manifestPath()));
    }

    public static void renew(Path lease) throws IOException {
        Files.setLastModifiedTime(lease, FileTime.from(Instant.now()));
    }

    /** The manifests of the leases in force. */
    public List<Manifest> held() {
        List<Manifest> held = new ArrayList<>();
        for (String name : DatabaseDirectory.list(directory.path())) {
            if (!isFileName(name) || hasLapsed(name)) continue;
            Path file = directory.path().resolve(name);
            try {
                held.add(Manifest.decode(Files.readAllBytes(file), file));
            } catch (IOException | PdStoreException _) {
                // It has just been given up, or is half written and not yet relied on.
            }
        }
        return held;
    }

    boolean isLeftover(String name) {
        return isFileName(name) && (!directory.hasManifest() || hasLapsed(name));
    }

    private static boolean isFileName(String name) {
        return name.matches("[0-9a-f]{16}-[0-9a-f]{16}\\.lease");
    }

    private boolean hasLapsed(String name) {
        return directory.path().resolve(name).toFile().lastModified()
                < Instant.now().minus(TERM).toEpochMilli();
    }
}
