package io.pdstore.formats.input;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.formats.batch.BadRow;
import io.pdstore.formats.batch.Limits;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads an input as UTF-8, in blocks that end between rows. Not thread-safe, except for {@link #place}. */
public final class TextFile implements Closeable {
    /** Small enough to stay in a core's cache from reading to storing. */
    public static final int BLOCK_BYTES = 1 << 19;

    /** Knows where rows end. */
    public interface Cutter {
        /** How many bytes at the start are whole rows; 0 asks for more. At the end of the file, all of them. */
        int cut(byte[] data, int length, boolean isLast) throws IOException;
    }

    /** The bytes {@code data[0 .. length)}, which lie at {@code offset} in the file's text. Spare bytes follow. */
    public record Block(TextFile file, long offset, byte[] data, int length) {
        public BadRow badRow(int from, int to, int at, String problem) {
            return new BadRow(
                    offset + from, () -> file.place(offset + at), problem, Arrays.copyOfRange(data, from, to));
        }
    }

    private final Input input;
    private final Charset encoding;
    private final int blockBytes;
    private final StoredBytes stored;
    private final InputStream text;
    private byte[] rest = {};
    private long offset;

    public TextFile(Input input, Charset encoding, int blockBytes) throws IOException {
        this.input = input;
        this.encoding = encoding;
        this.blockBytes = blockBytes;
        this.stored = input.open();
        this.text = Input.text(stored, encoding);
    }

    public String name() {
        return input.name();
    }

    public long bytesRead() {
        return stored.position();
    }

    public @Nullable Block next(Cutter cutter, Scratch scratch) throws IOException {
        byte[] data = rest;
        int length = rest.length;
        int capacity = blockBytes;
        while (true) {
            while (capacity <= length) capacity *= 2;
            byte[] larger = scratch.bytes(capacity);
            System.arraycopy(data, 0, larger, 0, length);
            data = larger;
            length += text.readNBytes(data, length, capacity - length);
            boolean isLast = length < capacity;
            int cut = cutter.cut(data, length, isLast);
            if (cut > 0) {
                rest = Arrays.copyOfRange(data, cut, length);
                offset += cut;
                return new Block(this, offset - cut, data, cut);
            }
            if (isLast) return null;
            if (length >= Limits.ROW_BYTES) {
                throw new PdStoreException(place(offset) + ": the row is longer than " + (Limits.ROW_BYTES >> 20)
                        + " MB, which is the limit. Is a quote or bracket left open?");
            }
        }
    }

    /** Names the line at an offset. Lines are counted only here, by reading again, so that good files never pay. */
    public String place(long position) {
        try (InputStream again = Input.text(input.open(), encoding)) {
            byte[] buffer = new byte[1 << 16];
            long line = 1;
            byte previous = 0;
            for (long left = position; left > 0; left -= buffer.length) {
                int count = again.readNBytes(buffer, 0, (int) Math.min(left, buffer.length));
                for (int i = 0; i < count; i++) {
                    if (buffer[i] == '\r' || (buffer[i] == '\n' && previous != '\r')) line++;
                    previous = buffer[i];
                }
            }
            return name() + ", line " + line;
        } catch (IOException e) {
            return name() + ", byte " + position;
        }
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
