package io.pdstore.exec.function.string;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.plan.ScalarFunction;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A LIKE pattern, as the pieces between its percent signs. The first and last are tied to the ends of the string, and
 * each of the others is taken where it first fits, so nothing is ever tried twice. Thread-safe.
 */
public final class Like implements ScalarFunction.Body {
    /** Stands for an underscore; no UTF-8 has this byte. */
    private static final byte ANY = (byte) 0xFF;

    private final byte[][] pieces;
    private final boolean plain;

    /** @param escape one character, or none */
    public Like(String pattern, String escape) {
        if (escape.length() > 1) throw new PdStoreException("The ESCAPE of LIKE must be one character, or empty");
        List<byte[]> found = new ArrayList<>();
        ByteArrayOutputStream piece = new ByteArrayOutputStream();
        byte[] text = pattern.getBytes(UTF_8);
        byte[] marker = escape.getBytes(UTF_8);
        boolean underscores = false;
        for (int at = 0; at < text.length; at++) {
            if (marker.length > 0
                    && at + marker.length <= text.length
                    && Search.isAt(text, at, marker, 0, marker.length)) {
                at += marker.length;
                if (at == text.length)
                    throw new PdStoreException("A LIKE pattern must not end with its ESCAPE character");
                piece.write(text[at]);
            } else if (text[at] != '%') {
                underscores |= text[at] == '_';
                piece.write(text[at] == '_' ? ANY : text[at]);
            } else if (found.isEmpty() || piece.size() > 0) {
                found.add(piece.toByteArray());
                piece.reset();
            }
        }
        found.add(piece.toByteArray());
        pieces = found.toArray(new byte[0][]);
        plain = !underscores;
    }

    /** What every match starts with. */
    public String prefix() {
        return new String(pieces[0], 0, literalEnd(pieces[0], 0), UTF_8);
    }

    /** Whether the {@link #prefix} is the only match. */
    public boolean isExact() {
        return plain && pieces.length == 1;
    }

    /** Whether everything that starts with the {@link #prefix} matches. */
    public boolean isPrefix() {
        return plain && pieces.length == 2 && pieces[1].length == 0;
    }

    @Override
    public FlatVector apply(FlatVector[] arguments, int count, Scratch scratch) {
        BytesVector strings = (BytesVector) arguments[0];
        long[] found = Search.contains(strings, count, longestInnerLiteral(), scratch);
        if (!(plain && pieces.length == 3 && pieces[0].length == 0 && pieces[2].length == 0)) {
            for (int i = 0; i < count; i++) {
                if (found[i] != 0
                        && (strings.isNull(i) || !matches(strings.data(), strings.starts()[i], strings.ends()[i])))
                    found[i] = 0;
            }
        }
        return new LongVector(found, strings.nulls(), count);
    }

    private byte[] longestInnerLiteral() {
        byte[] longest = {};
        for (int p = 1; p < pieces.length - 1; p++) {
            for (int from = 0, to; from < pieces[p].length; from = to + 1) {
                to = literalEnd(pieces[p], from);
                if (to - from > longest.length) longest = Arrays.copyOfRange(pieces[p], from, to);
            }
        }
        return longest;
    }

    private static int literalEnd(byte[] piece, int from) {
        while (from < piece.length && piece[from] != ANY) from++;
        return from;
    }

    public boolean matches(byte[] data, int from, int to) {
        int at = matchAt(pieces[0], data, from, to);
        if (pieces.length == 1) return at == to;
        for (int p = 1; p < pieces.length - 1 && at >= 0; p++) at = find(pieces[p], data, at, to);
        return at >= 0 && endsWith(pieces[pieces.length - 1], data, at, to);
    }

    /** Returns where the first occurrence of a piece ends, or -1. */
    private int find(byte[] piece, byte[] data, int from, int to) {

        for (int at = from; at <= to - piece.length; at += Utf8.width(data[at])) {
            if (piece[0] != ANY) at = Search.skipUntil(data, at, to - piece.length, piece[0]);
            int end = matchAt(piece, data, at, to);
            if (end >= 0) return end;
        }
        return -1;
    }

    /** Returns where the piece ends, or -1. */
    private static int matchAt(byte[] piece, byte[] data, int at, int to) {
        for (byte wanted : piece) {
            if (at >= to || (wanted != ANY && wanted != data[at])) return -1;
            at += wanted == ANY ? Utf8.width(data[at]) : 1;
        }
        return at;
    }

    private static boolean endsWith(byte[] piece, byte[] data, int from, int to) {
        for (int i = piece.length - 1; i >= 0; i--) {
            if (to <= from || (piece[i] != ANY && piece[i] != data[to - 1])) return false;
            to = piece[i] == ANY ? Utf8.backward(data, from, to, 1) : to - 1;
        }
        return true;
    }
}
