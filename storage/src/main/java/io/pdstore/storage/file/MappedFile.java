package io.pdstore.storage.file;

import io.pdstore.codec.CorruptDataException;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/** A whole file, mapped until its arena is closed. That costs nothing until pages are read, and outlives the name. */
public record MappedFile(Path path, MemorySegment bytes) {
    public static final ValueLayout.OfLong LONG = ValueLayout.JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);

    public static MappedFile open(Path directory, FileKind kind, FileRef expected, Arena arena) {
        Path path = directory.resolve(kind.fileName(expected.id()));
        try (FileChannel channel = FileChannel.open(path)) {
            if (channel.size() != expected.bytes()) {
                throw new CorruptDataException(
                        path.toString(), "it has " + channel.size() + " bytes instead of " + expected.bytes());
            }
            MemorySegment bytes = channel.map(FileChannel.MapMode.READ_ONLY, 0, expected.bytes(), arena);
            byte[] header = bytes.asSlice(0, FileKind.HEADER_BYTES).toArray(ValueLayout.JAVA_BYTE);
            if (kind.readHeader(header, path) != expected.id()) {
                throw new CorruptDataException(path.toString(), "another file has taken its name");
            }
            return new MappedFile(path, bytes);
        } catch (IOException e) {
            throw Disk.failure("read", path, e);
        }
    }

    /** Checks a block against its checksum. Callers remember that they did. */
    public void verify(Extent block) {
        CRC32C crc = new CRC32C();
        crc.update(bytes.asSlice(block.offset(), block.length()).asByteBuffer());
        if ((int) crc.getValue() != block.checksum()) {
            throw new CorruptDataException(
                    path.toString(), "the block at byte " + block.offset() + " does not match its checksum");
        }
    }

    /** Verifies a block and copies it to the heap. */
    public long[] readWords(Extent block) {
        verify(block);
        return bytes.asSlice(block.offset(), block.length()).toArray(LONG);
    }
}
