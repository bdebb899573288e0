package io.pdstore.storage.table;

import io.pdstore.codec.PdStoreException;
import io.pdstore.storage.file.Disk;
import io.pdstore.storage.file.FileKind;
import io.pdstore.storage.file.OutputFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files of one table. Only the holder of its {@link WriteLock} may call the methods that change them. */
public record TableDirectory(String tableName, Path path, Disk disk) {
    static final String MANIFEST = "manifest";

    Path manifestPath() {
        return path.resolve(MANIFEST);
    }

    public boolean hasManifest() {
        return Files.exists(manifestPath());
    }

    /** The id of the latest commit, or 0 if there is none. Takes a few microseconds. */
    public long commitId() {
        byte[] header = readManifestBytes(FileKind.HEADER_BYTES);
        return header == null ? 0 : FileKind.MANIFEST.readHeader(header, manifestPath());
    }

    public @Nullable Manifest readManifest() {
        byte[] bytes = readManifestBytes(Integer.MAX_VALUE);
        return bytes == null ? null : Manifest.decode(bytes, manifestPath());
    }

    private byte @Nullable [] readManifestBytes(int limit) {
        try (InputStream in = Files.newInputStream(manifestPath())) {
            return in.readNBytes(limit);
        } catch (NoSuchFileException absent) {
            return null;
        } catch (IOException e) {
            throw Disk.failure("read", manifestPath(), e);
        }
    }

    /** The name as it was given, or null if nothing is committed. A damaged table is still listed. */
    public @Nullable String committedName() {
        try {
            Manifest manifest = readManifest();
            return manifest == null ? null : manifest.name();
        } catch (PdStoreException damaged) {
            return tableName;
        }
    }

    /** Writes a manifest under a name of its own, makes it and its files durable, and returns its id. Needs no lock. */
    public long writeDraft(String name, int chunkRows, Contents contents) {
        long id;
        try (OutputFile file = new OutputFile(disk, path, FileKind.MANIFEST)) {
            file.append(Manifest.encodeBody(name, chunkRows, contents));
            id = file.id();
        }
        try {
            for (String file : contents.fileNames()) disk.sync(path.resolve(file));
            disk.sync(draftPath(id));
            disk.sync(path);
        } catch (IOException e) {
            throw Disk.failure("commit to", path, e);
        }
        return id;
    }

    public Manifest readDraft(long id) {
        try {
            return Manifest.decode(Files.readAllBytes(draftPath(id)), draftPath(id));
        } catch (IOException e) {
            throw Disk.failure("read", draftPath(id), e);
        }
    }

    private Path draftPath(long id) {
        return path.resolve(FileKind.MANIFEST.fileName(id));
    }

    /** The rename is the commit: all that the manifest names is durable before it. */
    public void publish(String name, int chunkRows, Contents contents) {
        Path draft = draftPath(writeDraft(name, chunkRows, contents));
        try {
            disk.rename(draft, manifestPath());
        } catch (IOException e) {
            throw Disk.failure("commit to", path, e);
        }
        syncChange();
    }

    /** The other files become leftovers. */
    public void removeManifest() {
        try {
            disk.delete(manifestPath());
        } catch (IOException e) {
            throw Disk.failure("delete", manifestPath(), e);
        }
        syncChange();
    }

    private void syncChange() {
        try {
            disk.sync(path);
        } catch (IOException e) {
            throw Disk.failure("be sure that the change, which is already visible, has reached the disk in", path, e);
        }
    }

    private Set<String> liveFiles(Manifest manifest) {
        Set<String> live = manifest.contents().fileNames();
        for (Manifest leased : new Leases(this).held())
            live.addAll(leased.contents().fileNames());
        return live;
    }

    /** Deletes the files that neither the manifest nor a lease names. If that fails, the next writer tries again. */
    public void clearLeftovers() {
        try {
            Manifest manifest = readManifest();
            Set<String> live = manifest == null ? Set.of() : liveFiles(manifest);
            List<String> leftovers = DatabaseDirectory.list(path).stream()
                    .filter(file ->
                            FileKind.isFileName(file) ? !live.contains(file) : new Leases(this).isLeftover(file))
                    .toList();
            // A power cut must not bring back a manifest whose files are gone.
            if (!leftovers.isEmpty()) disk.sync(path);
            for (String file : leftovers) disk.delete(path.resolve(file));
            VirtualDirectory.of(path).keepOnly(manifest == null ? 0 : manifest.commitId());
        } catch (IOException | PdStoreException _) {
            // Leftovers do no harm, and a damaged manifest cannot tell which files they are.
        }
    }
}
