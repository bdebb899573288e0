package io.pdstore.formats.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A file that can be read any number of times. What comes from a pipe is first copied to a temporary file. */
public final class Input implements Closeable {
    private static final byte[] GZIP = {0x1f, (byte) 0x8b};
    private static final byte[] ZSTD = {0x28, (byte) 0xb5, 0x2f, (byte) 0xfd};
    private static final byte[] ZSTD_SKIPPABLE_FRAME = {0x50, 0x2a, 0x4d, 0x18};
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xef, (byte) 0xbb, (byte) 0xbf};

    private final String name;
    private final Path path;
    private final long size;
    private final @Nullable FileChannel spool;

    private Input(String name, Path path, long size, @Nullable FileChannel spool) {
        this.name = name;
        this.path = path;
        this.size = size;
        this.spool = spool;
    }

    static Input of(Path file) throws IOException {
        if (Files.isRegularFile(file)) return new Input(file.toString(), file, Files.size(file), null);
        try (InputStream pipe = Files.newInputStream(file)) {
            return spool(file.toString(), pipe);
        }
    }

    static Input spool(String name, InputStream pipe) throws IOException {
        Path path = Files.createTempFile("pdstore-input", null);
        // Where the system allows, this unlinks the file at once, so that not even a kill leaves it behind.
        FileChannel spool = FileChannel.open(
                path, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
        try {
            return new Input(name, path, pipe.transferTo(Channels.newOutputStream(spool)), spool);
        } catch (IOException e) {
            spool.close();
            throw e;
        }
    }

    public String name() {
        return name;
    }

    public long size() {
        return size;
    }

    /** The bytes as stored, up to the size that the file had at first: every pass over a growing log sees the same. */
    public StoredBytes open() throws IOException {
        return spool == null
                ? new StoredBytes(FileChannel.open(path), size, true)
                : new StoredBytes(spool, size, false);
    }

    /** Uncompresses and decodes stored bytes to UTF-8 without a byte order mark. Closing the result closes them. */
    static InputStream text(StoredBytes stored, Charset encoding) throws IOException {
        InputStream bytes = stored;
        try {
            if (stored.startsWith(GZIP)) bytes = new WholeGzip(stored);
            if (stored.startsWith(ZSTD) || stored.startsWith(ZSTD_SKIPPABLE_FRAME)) {
                bytes = new WholeZstd(stored);
            }
            if (!encoding.equals(UTF_8)) bytes = new Transcoder(bytes, encoding);
            PushbackInputStream text = new PushbackInputStream(bytes, BYTE_ORDER_MARK.length);
            byte[] first = text.readNBytes(BYTE_ORDER_MARK.length);
            if (!Arrays.equals(first, BYTE_ORDER_MARK)) text.unread(first);
            return text;
        } catch (IOException e) {
            bytes.close();
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        if (spool != null) spool.close();
    }
}
