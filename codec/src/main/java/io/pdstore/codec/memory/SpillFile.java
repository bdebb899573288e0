package io.pdstore.codec.memory;

import io.pdstore.codec.PdStoreException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A temporary file, made on first use and handed out as mapped memory. Its {@link Account} does the locking. */
final class SpillFile {
    private static final long REGION_BYTES = 32 << 20;
    private static final int ALIGNMENT = 64;
    private static final int ZEROS_BYTES = 1 << 20;

    private final Path directory;
    private final Map<Long, ArrayDeque<MemorySegment>> freed = new HashMap<>();
    private @Nullable FileChannel file;
    private @Nullable Arena arena;
    private MemorySegment rest = MemorySegment.NULL;
    private long allocatedBytes;

    SpillFile(Path directory) {
        this.directory = directory;
    }

    MemorySegment allocate(long bytes) {
        allocatedBytes += bytes;
        ArrayDeque<MemorySegment> shelf = freed.get(bytes);
        if (shelf != null && !shelf.isEmpty()) return shelf.pop();
        long padded = Math.max(1, Math.ceilDiv(bytes, ALIGNMENT)) * ALIGNMENT;
        if (padded > REGION_BYTES / 4) return map(padded).asSlice(0, bytes);
        if (padded > rest.byteSize()) rest = map(REGION_BYTES);
        MemorySegment memory = rest.asSlice(0, bytes);
        rest = rest.asSlice(padded);
        return memory;
    }

    void free(MemorySegment memory) {
        freed.computeIfAbsent(memory.byteSize(), _ -> new ArrayDeque<>()).push(memory);
    }

    long allocatedBytes() {
        return allocatedBytes;
    }

    @SuppressWarnings("MustBeClosedChecker") // Closed with this file.
    private MemorySegment map(long bytes) {
        try {
            if (file == null) file = open();
            if (arena == null) arena = Arena.ofShared();
            long start = file.size();
            // Claiming the disk space now makes a full disk an error here, not a fault at a later store.
            ByteBuffer zeros = ByteBuffer.allocate(ZEROS_BYTES);
            for (long at = 0; at < bytes; ) {
                at += file.write(zeros.clear().limit((int) Math.min(ZEROS_BYTES, bytes - at)), start + at);
            }
            return file.map(FileChannel.MapMode.READ_WRITE, start, bytes, arena);
        } catch (IOException e) {
            throw new PdStoreException(
                    "Cannot spill to " + directory + ": " + e.getMessage()
                            + ". Free some disk space or allow more memory.",
                    e);
        }
    }

    /** Where the system allows it the name is removed at once, so not even a killed process leaves the file behind. */
    private FileChannel open() throws IOException {
        return FileChannel.open(
                Files.createTempFile(directory, "pdstore-", ".spill"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    void close() {
        if (arena != null) arena.close();
        arena = null;
        try {
            if (file != null) file.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
