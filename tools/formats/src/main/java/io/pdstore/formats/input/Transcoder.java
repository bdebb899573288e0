package io.pdstore.formats.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import org.jspecify.annotations.Nullable;

/** Text in another encoding, as UTF-8. */
final class Transcoder extends BufferedSource {
    private static final int CHARS = 1 << 14;

    private final Reader reader;
    private final Charset encoding;
    private final CharsetEncoder encoder = UTF_8.newEncoder();
    private final CharBuffer chars = CharBuffer.allocate(CHARS);
    private final ByteBuffer bytes = ByteBuffer.allocate(3 * CHARS);

    Transcoder(InputStream source, Charset encoding) {
        this.reader = new InputStreamReader(source, encoding.newDecoder());
        this.encoding = encoding;
    }

    @Override
    @Nullable
    ByteBuffer nextBuffer() throws IOException {
        try {
            if (reader.read(chars) < 0) return null;
            CoderResult result = encoder.encode(chars.flip(), bytes.clear(), false);
            if (result.isError()) result.throwException();
            chars.compact();
            return bytes.flip();
        } catch (CharacterCodingException e) {
            throw new IOException("it is not valid " + encoding + " text; name its encoding with --encoding", e);
        }
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
