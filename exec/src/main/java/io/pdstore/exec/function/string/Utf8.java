package io.pdstore.exec.function.string;

import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;

/** Code points in valid UTF-8. Positions are in bytes, and lie between code points. */
public final class Utf8 {
    static final long EACH_BYTE = 0x0101010101010101L;
    static final long HIGH_BITS = 0x8080808080808080L;

    private Utf8() {}

    public static boolean isContinuation(byte value) {
        return value < (byte) 0xC0;
    }

    /** The position of the first byte that is not ASCII, or {@code to}. */
    public static int skipAscii(byte[] data, int from, int to) {
        for (; from <= to - 4 * Long.BYTES; from += 4 * Long.BYTES) {
            long any = Words.get(data, from)
                    | Words.get(data, from + 8)
                    | Words.get(data, from + 16)
                    | Words.get(data, from + 24);
            if ((any & HIGH_BITS) != 0) break;
        }
        while (from <= to - Long.BYTES && (Words.get(data, from) & HIGH_BITS) == 0) from += Long.BYTES;
        while (from < to && data[from] >= 0) from++;
        return from;
    }

    public static int count(byte[] data, int from, int to) {
        int count = to - from;
        for (; from <= to - Long.BYTES; from += Long.BYTES) {
            long word = Words.get(data, from);
            count -= Long.bitCount(word & ~(word << 1) & HIGH_BITS);
        }
        for (; from < to; from++) count -= isContinuation(data[from]) ? 1 : 0;
        return count;
    }

    /** The length of each row in code points. */
    public static LongVector lengths(BytesVector strings, int count, Scratch scratch) {
        byte[] data = strings.data();
        int[] starts = strings.starts();
        int[] ends = strings.ends();
        long[] lengths = scratch.longs(count);
        if (count > 0 && strings.isContiguous()) {
            for (int i = 0; i < count; i++) lengths[i] = strings.length(i);
            int end = ends[count - 1];
            for (int row = 0, at = skipAscii(data, starts[0], end); at < end; at = skipAscii(data, ends[row], end)) {
                while (ends[row] <= at) row++;
                lengths[row] = (long) at - starts[row] + count(data, at, ends[row]);
            }
        } else {
            for (int i = 0; i < count; i++) lengths[i] = count(data, starts[i], ends[i]);
        }
        return new LongVector(lengths, strings.nulls(), count);
    }

    /** The position so many code points after {@code from}, but not past {@code to}. */
    public static int forward(byte[] data, int from, int to, long codePoints) {
        if (codePoints >= to - from) return to;
        if (codePoints <= 0) return from;
        int at = skipAscii(data, from, from + (int) codePoints);
        for (long left = codePoints - (at - from); left > 0 && at < to; left--) at += width(data[at]);
        return at;
    }

    /** The position so many code points before {@code to}, but not before {@code from}. */
    public static int backward(byte[] data, int from, int to, long codePoints) {
        for (; codePoints > 0 && to > from; to--) codePoints -= isContinuation(data[to - 1]) ? 0 : 1;
        return to;
    }

    /** The length of the code point that starts with this byte. */
    public static int width(byte first) {
        return first >= (byte) 0xF0 && first < 0 ? 4 : first >= (byte) 0xE0 && first < 0 ? 3 : first < 0 ? 2 : 1;
    }

    public static int encodedWidth(int codePoint) {
        return codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
    }

    public static int decode(byte[] data, int at) {
        int width = width(data[at]);
        int codePoint = width == 1 ? data[at] : data[at] & (0x7F >> width);
        for (int i = 1; i < width; i++) codePoint = codePoint << 6 | (data[at + i] & 0x3F);
        return codePoint;
    }

    static void encode(int codePoint, byte[] data, int at) {
        int width = encodedWidth(codePoint);
        for (int i = width - 1; i > 0; i--, codePoint >>= 6) data[at + i] = (byte) (0x80 | (codePoint & 0x3F));
        data[at] = (byte) (width == 1 ? codePoint : 0xF00 >> width | codePoint);
    }

    public static void append(int codePoint, VectorBuilder out) {
        int at = out.extend(encodedWidth(codePoint));
        encode(codePoint, out.data(), at);
    }
}
