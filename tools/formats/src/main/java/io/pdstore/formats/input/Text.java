package io.pdstore.formats.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.exec.function.string.Utf8;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/** Searches and checks in UTF-8 bytes. */
public final class Text {
    public static final String NOT_UTF8 =
            "the text is not valid UTF-8; name the file's encoding, as in --encoding windows-1252 or --encoding utf-16";

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long LOW_BITS = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;
    private static final int EXCERPT_BYTES = 60;

    private Text() {}

    /** Eight bytes, the first in the lowest bits. */
    public static long word(byte[] data, int at) {
        return (long) WORDS.get(data, at);
    }

    /** The first position of either byte, or {@code to}. */
    public static int find(byte[] data, int from, int to, char one, char other) {
        int at = from;
        for (; at + Long.BYTES <= to; at += Long.BYTES) {
            long word = word(data, at);
            long found = zeroBytes(word ^ (LOW_BITS * one)) | zeroBytes(word ^ (LOW_BITS * other));
            if (found != 0) return at + Long.numberOfTrailingZeros(found) / Byte.SIZE;
        }
        while (at < to && data[at] != one && data[at] != other) at++;
        return at;
    }

    /** The first position of a byte that is usually far off, or {@code to}. */
    public static int find(byte[] data, int from, int to, char wanted) {
        long pattern = LOW_BITS * wanted;
        int at = from;
        for (; at <= to - 4 * Long.BYTES; at += 4 * Long.BYTES) {
            long first = zeroBytes(word(data, at) ^ pattern) | zeroBytes(word(data, at + 8) ^ pattern);
            long second = zeroBytes(word(data, at + 16) ^ pattern) | zeroBytes(word(data, at + 24) ^ pattern);
            if ((first | second) != 0) break;
        }
        return find(data, at, to, wanted, wanted);
    }

    private static long zeroBytes(long word) {
        return (word - LOW_BITS) & ~word & HIGH_BITS;
    }

    public static boolean isLineEnd(byte value) {
        return value == '\n' || value == '\r';
    }

    public static int lineEnd(byte[] data, int from, int to) {
        return find(data, from, to, '\n', '\r');
    }

    /** Where the line starts that follows the one {@code from} is in. */
    public static int nextLine(byte[] data, int from, int to) {
        int end = lineEnd(data, from, to);
        return Math.min(to, end + 1 < to && data[end] == '\r' && data[end + 1] == '\n' ? end + 2 : end + 1);
    }

    public static int lineStart(byte[] data, int from, int at) {
        int start = at;
        while (start > from && !isLineEnd(data[start - 1])) start--;
        return start;
    }

    public static int skipWhitespace(byte[] data, int from, int to) {
        int at = from;
        while (at < to && (data[at] == ' ' || data[at] == '\t' || isLineEnd(data[at]))) at++;
        return at;
    }

    /** The position of the first byte that is not valid UTF-8, or {@code to}. */
    public static int findInvalid(byte[] data, int from, int to) {
        int at = Utf8.skipAscii(data, from, to);
        if (at == to) return to;
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer bytes = ByteBuffer.wrap(data, at, to - at);
        // Small, because the decoder is at its fastest from the start of a call to the first character beyond ASCII.
        CharBuffer chars = CharBuffer.allocate(256);
        CoderResult result;
        do {
            result = decoder.decode(bytes.position(Utf8.skipAscii(data, bytes.position(), to)), chars.clear(), true);
        } while (result.isOverflow());
        return bytes.position();
    }

    /** A value for a message: quoted, short, and without control characters. */
    public static String excerpt(byte[] data, int from, int to) {
        String start = new String(data, from, Math.min(to - from, EXCERPT_BYTES), UTF_8);
        return "'" + start.replaceAll("\\p{Cc}", " ") + (to - from > EXCERPT_BYTES ? "...'" : "'");
    }
}
