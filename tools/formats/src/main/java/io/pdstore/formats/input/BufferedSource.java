package io.pdstore.formats.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A stream of bytes that are made a buffer at a time. */
abstract class BufferedSource extends InputStream {
    private @Nullable ByteBuffer buffer = ByteBuffer.allocate(0);

    /** The next bytes, which may be none; null at the end. */
    abstract @Nullable ByteBuffer nextBuffer() throws IOException;

    private @Nullable ByteBuffer filled() throws IOException {
        while (buffer != null && !buffer.hasRemaining()) buffer = nextBuffer();
        return buffer;
    }

    @Override
    public int read() throws IOException {
        ByteBuffer bytes = filled();
        return bytes == null ? -1 : bytes.get() & 0xFF;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        ByteBuffer bytes = filled();
        if (bytes == null) return -1;
        int count = Math.min(length, bytes.remaining());
        bytes.get(into, offset, count);
        return count;
    }
}
