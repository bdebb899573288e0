package io.pdstore.storage.file;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A new file to which several threads add blocks at once, each to a stretch that it has claimed. */
public final class OutputFile implements AutoCloseable {
    private static final int ALIGNMENT = 64;

    private final Disk disk;
    private final long id = FileKind.newId();
    private final Path path;
    private final FileChannel channel;
    private long length;

    public OutputFile(Disk disk, Path directory, FileKind kind) {
        this.disk = disk;
        this.path = directory.resolve(kind.fileName(id));
        try {
            this.channel = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw Disk.failure("create", path, e);
        }
        try {
            append(kind.header(id));
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    public long id() {
        return id;
    }

    /** The file as written so far. */
    public synchronized FileRef ref() {
        return new FileRef(id, length);
    }

    public Extent append(byte[] block) {
        return append(List.of(block)).getFirst();
    }

    /** Writes blocks side by side. An empty one takes no room. */
    public List<Extent> append(List<byte[]> blocks) {
        int total = 0;
        for (byte[] block : blocks) total = (int) align(total) + block.length;
        if (total == 0) return Collections.nCopies(blocks.size(), Extent.NONE);
        ByteBuffer joined = ByteBuffer.allocate(total);
        long start = claim(total);
        List<Extent> extents = new ArrayList<>();
        int at = 0;
        for (byte[] block : blocks) {
            at = (int) align(at);
            joined.put(at, block);
            extents.add(
                    block.length == 0
                            ? Extent.NONE
                            : new Extent(start + at, block.length, Extent.checksum(block, 0, block.length)));
            at += block.length;
        }
        write(joined, start);
        return extents;
    }

    /** Writes the pieces of something that carries its own checksums, without gaps, and returns its offset. */
    public long appendPieces(List<MemorySegment> pieces) {
        long total = 0;
        for (MemorySegment piece : pieces) total += piece.byteSize();
        if (total == 0) return 0;
        long start = claim(total);
        long at = start;
        for (MemorySegment piece : pieces) {
            for (long done = 0; done < piece.byteSize(); ) {
                long bytes = Math.min(piece.byteSize() - done, 1 << 30);
                write(piece.asSlice(done, bytes).asByteBuffer(), at + done);
                done += bytes;
            }
            at += piece.byteSize();
        }
        return start;
    }

    private synchronized long claim(long bytes) {
        long start = align(length);
        length = start + bytes;
        return start;
    }

    private static long align(long offset) {
        return (offset + ALIGNMENT - 1) & -ALIGNMENT;
    }

    private void write(ByteBuffer bytes, long position) {
        try {
            disk.write(channel, bytes, position);
        } catch (IOException e) {
            throw Disk.failure("write", path, e);
        }
    }

    /** Does not sync: a commit does that for the files that it keeps. */
    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw Disk.failure("write", path, e);
        }
    }
}
