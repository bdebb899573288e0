package io.pdstore.formats.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.Arrays;

/** One reader's view of a file, with a position of its own. */
public final class StoredBytes extends InputStream {
    /** The JDK reads through a native buffer of the size asked for, and this size stays in the CPU's cache. */
    private static final int MAX_READ = 128 << 10;

    private final FileChannel channel;
    private final long size;
    private final boolean ownsChannel;
    private long position;

    StoredBytes(FileChannel channel, long size, boolean ownsChannel) {
        this.channel = channel;
        this.size = size;
        this.ownsChannel = ownsChannel;
    }

    long position() {
        return position;
    }

    boolean startsWith(byte[] magic) throws IOException {
        ByteBuffer start = ByteBuffer.allocate(magic.length);
        return channel.read(start, 0) == magic.length && Arrays.equals(start.array(), magic);
    }

    int lastInt() throws IOException {
        ByteBuffer end = ByteBuffer.allocate(Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        channel.read(end, size - Integer.BYTES);
        return end.getInt(0);
    }

    public ByteBuffer map(long offset, int length) throws IOException {
        return channel.map(FileChannel.MapMode.READ_ONLY, offset, length);
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (position == size) return -1;
        int read = channel.read(ByteBuffer.wrap(into, offset, Math.min(length, available())), position);
        if (read < 0) throw new IOException("it became shorter while it was being read");
        position += read;
        return read;
    }

    @Override
    public int available() {
        return (int) Math.min(MAX_READ, size - position);
    }

    @Override
    public void close() throws IOException {
        if (ownsChannel) channel.close();
    }
}
