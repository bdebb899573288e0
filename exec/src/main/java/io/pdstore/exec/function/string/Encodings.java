package io.pdstore.exec.function.string;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.function.loop.Row;
import io.pdstore.exec.plan.ScalarFunction;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Strings to and from hexadecimal digits. */
public final class Encodings {
    private static final byte[] UPPER = "0123456789ABCDEF".getBytes(UTF_8);
    private static final byte[] LOWER = "0123456789abcdef".getBytes(UTF_8);

    private Encodings() {}

    public static void hex(Row row, VectorBuilder out) {
        appendHex(UPPER, row.data(0), row.from(0), row.to(0), out);
        out.endValue();
    }

    /** The bits of an integer, so many to a digit, without zeros in front. */
    public static void digits(long value, int bitsPerDigit, VectorBuilder out) {
        int highest = Long.SIZE - 1 - Long.numberOfLeadingZeros(value | 1);
        for (int shift = highest - highest % bitsPerDigit; shift >= 0; shift -= bitsPerDigit) {
            out.append(UPPER[(int) (value >>> shift) & ((1 << bitsPerDigit) - 1)]);
        }
        out.endValue();
    }

    private static void appendHex(byte[] digits, byte[] data, int from, int to, VectorBuilder out) {
        int at = out.extend(2 * (to - from));
        byte[] hex = out.data();
        for (int i = from; i < to; i++) {
            hex[at++] = digits[data[i] >> 4 & 15];
            hex[at++] = digits[data[i] & 15];
        }
    }

    public static ScalarFunction.Body digest(String algorithm) {
        return (arguments, count, scratch) -> {
            MessageDigest digest = newDigest(algorithm);
            return Loops.build(Type.VARCHAR, true, (row, out) -> {
                        digest.update(row.data(0), row.from(0), row.length(0));
                        byte[] hash = digest.digest();
                        appendHex(LOWER, hash, 0, hash.length, out);
                        out.endValue();
                    })
                    .apply(arguments, count, scratch);
        };
    }

    private static MessageDigest newDigest(String algorithm) {
        try {
            return MessageDigest.getInstance(algorithm);
        } catch (NoSuchAlgorithmException e) {
            throw new PdStoreException("This Java runtime does not offer " + algorithm, e);
        }
    }

    /** Escapes all but the unreserved characters of RFC 3986. */
    public static void urlEncode(Row row, VectorBuilder out) {
        byte[] data = row.data(0);
        for (int at = row.from(0); at < row.to(0); at++) {
            byte value = data[at];
            if (value > 0
                    && (Character.isLetterOrDigit(value)
                            || value == '-'
                            || value == '.'
                            || value == '_'
                            || value == '~')) {
                out.append(value);
            } else {
                out.append((byte) '%');
                appendHex(UPPER, data, at, at + 1, out);
            }
        }
        out.endValue();
    }

    /** Leaves a plus sign, and a percent sign without two hexadecimal digits, as they are. */
    public static void urlDecode(Row row, VectorBuilder out) {
        byte[] data = row.data(0);
        int to = row.to(0);
        int start = out.extend(0);
        boolean ascii = true;
        for (int at = row.from(0); at < to; ) {
            int percent = Search.skipUntil(data, at, to, (byte) '%');
            if (percent + 2 < to
                    && HexFormat.isHexDigit(data[percent + 1])
                    && HexFormat.isHexDigit(data[percent + 2])) {
                int value = HexFormat.fromHexDigit(data[percent + 1]) << 4 | HexFormat.fromHexDigit(data[percent + 2]);
                out.append(data, at, percent);
                out.append((byte) value);
                ascii &= value < 0x80;
                at = percent + 3;
            } else {
                out.append(data, at, Math.min(percent + 1, to));
                at = percent + 1;
            }
        }
        try {
            if (!ascii) UTF_8.newDecoder().decode(ByteBuffer.wrap(out.data(), start, out.extend(0) - start));
        } catch (CharacterCodingException e) {
            throw new PdStoreException("url_decode cannot decode '" + row.string(0) + "': the result is not UTF-8", e);
        }
        out.endValue();
    }
}
