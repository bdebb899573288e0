package io.pdstore.formats.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;

/** Text in another encoding, as UTF-8. */
final class Transcoder extends InputStream {
    private static final int CHARS = 1 << 14;

    private final Reader reader;
    private final Charset encoding;
    private final CharsetEncoder encoder = UTF_8.newEncoder();
    private final CharBuffer chars = CharBuffer.allocate(CHARS);
    private final ByteBuffer bytes = ByteBuffer.allocate(3 * CHARS).flip();

    Transcoder(InputStream source, Charset encoding) {
        this.reader = new InputStreamReader(source, encoding.newDecoder());
        this.encoding = encoding;
    }

    @Override
    public int read() throws IOException {
        return fill() ? bytes.get() & 0xFF : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (!fill()) return -1;
        int count = Math.min(length, bytes.remaining());
        bytes.get(into, offset, count);
        return count;
    }

    private boolean fill() throws IOException {
        try {
            while (!bytes.hasRemaining()) {
                if (reader.read(chars) < 0) return false;
                if (encoder.encode(chars.flip(), bytes.clear(), false).isError()) throw new CharacterCodingException();
                chars.compact();
                bytes.flip();
            }
            return true;
        } catch (CharacterCodingException e) {
            throw new IOException("it is not valid " + encoding + " text; name its encoding with --encoding", e);
        }
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
