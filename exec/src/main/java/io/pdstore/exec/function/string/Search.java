package io.pdstore.exec.function.string;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.function.loop.Row;
import java.util.Arrays;

/** Finds one string in another. */
public final class Search {
    private Search() {}

    public static boolean isAt(byte[] data, int at, byte[] needle, int from, int to) {
        return Arrays.equals(data, at, at + to - from, needle, from, to);
    }

    /** The first position in {@code from..to} at which the needle lies whole, or -1. */
    public static int indexOf(byte[] data, int from, int to, byte[] needle) {
        return needle.length == 0 ? from : Kernels.get().indexOf(data, from, to, needle);
    }

    /** For a needle that is a piece of an array. */
    public static int indexOf(byte[] data, int from, int to, byte[] needle, int needleFrom, int needleTo) {
        int length = needleTo - needleFrom;
        if (length == 0) return from;
        int end = to - length + 1;
        for (int at = from; (at = skipUntil(data, at, end, needle[needleFrom])) < end; at++) {
            if (length == 1 || (data[at + 1] == needle[needleFrom + 1] && isAt(data, at, needle, needleFrom, needleTo)))
                return at;
        }
        return -1;
    }

    /** The first position of a byte, or {@code to}. Reads eight bytes at a time, which suits short distances. */
    public static int skipUntil(byte[] data, int from, int to, byte wanted) {
        long pattern = (wanted & 0xFF) * Utf8.EACH_BYTE;
        for (; from < to && from <= data.length - Long.BYTES; from += Long.BYTES) {
            long difference = Words.get(data, from) ^ pattern;
            long zeros = (difference - Utf8.EACH_BYTE) & ~difference & Utf8.HIGH_BITS;
            if (zeros != 0) return Math.min(to, from + (Long.numberOfTrailingZeros(zeros) >>> 3));
        }
        while (from < to && data[from] != wanted) from++;
        return Math.min(from, to);
    }

    /** Where the second argument next occurs in the first, or -1. */
    public static int next(Row row, int from) {
        return indexOf(row.data(0), from, row.to(0), row.data(1), row.from(1), row.to(1));
    }

    /** 1 for each row that contains the needle, else 0. Rows that lie end to end are searched in a single pass. */
    public static long[] contains(BytesVector strings, int count, byte[] needle, Scratch scratch) {
        long[] found = scratch.longs(count);
        Arrays.fill(found, 0, count, needle.length == 0 ? 1 : 0);
        if (needle.length == 0 || count == 0) return found;
        Kernels kernels = Kernels.get();
        byte[] data = strings.data();
        int[] starts = strings.starts();
        int[] ends = strings.ends();
        if (!strings.isContiguous()) {
            for (int i = 0; i < count; i++) found[i] = kernels.indexOf(data, starts[i], ends[i], needle) >= 0 ? 1 : 0;
            return found;
        }
        for (int row = 0; row < count; row++) {
            int at = kernels.indexOf(data, starts[row], ends[count - 1], needle);
            if (at < 0) break;
            while (ends[row] <= at) row++;
            if (at + needle.length <= ends[row]) found[row] = 1;
        }
        return found;
    }
}
