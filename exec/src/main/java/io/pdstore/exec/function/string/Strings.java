package io.pdstore.exec.function.string;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.function.loop.Row;

/** Cuts and rewrites the string in a row's first argument. Positions count code points from 1. */
public final class Strings {
    /** The longest value that repeating or padding may make. */
    private static final long MAX_VALUE_BYTES = 64 << 20;

    private Strings() {}

    public static void checkValueBytes(double bytes) {
        if (bytes > MAX_VALUE_BYTES)
            throw new PdStoreException("A function would make a value of more than 64 MB, which is the limit");
    }

    /** A negative start counts from the end, and a negative length takes what comes before the start. */
    public static long substring(Row row, long start, long length) {
        byte[] data = row.data(0);
        long bound = 1L << 40;
        long first = Math.clamp(start, -bound, bound);
        first = first < 0 ? Utf8.count(data, row.from(0), row.to(0)) + first : first - 1;
        long other = first + Math.clamp(length, -2 * bound, 2 * bound);
        return cut(row, Math.min(first, other), Math.max(first, other));
    }

    /** Both ends are included, and count from the end if negative. */
    public static long slice(Row row) {
        long first = row.integer(1);
        long last = row.integer(2);
        long length = first < 0 || last < 0 ? Utf8.count(row.data(0), row.from(0), row.to(0)) : 0;
        return cut(row, first < 0 ? length + first : first - 1, last < 0 ? length + last + 1 : last);
    }

    /** The code points {@code from..to}, counted from 0. */
    private static long cut(Row row, long from, long to) {
        int start = Utf8.forward(row.data(0), row.from(0), row.to(0), from);
        return Loops.span(
                start, to <= from ? start : Utf8.forward(row.data(0), start, row.to(0), to - Math.max(from, 0)));
    }

    /** The position so many code points from the start, or from the end. */
    private static int boundary(Row row, long count, boolean fromStart) {
        long distance = Math.abs(Math.max(count, -Long.MAX_VALUE));
        return fromStart
                ? Utf8.forward(row.data(0), row.from(0), row.to(0), distance)
                : Utf8.backward(row.data(0), row.from(0), row.to(0), distance);
    }

    public static long left(Row row) {
        return Loops.span(row.from(0), boundary(row, row.integer(1), row.integer(1) >= 0));
    }

    public static long right(Row row) {
        return Loops.span(boundary(row, row.integer(1), row.integer(1) < 0), row.to(0));
    }

    /** Removes the characters of the second argument, or without one, all kinds of space. */
    public static long trim(Row row, boolean leading, boolean trailing) {
        byte[] data = row.data(0);
        int from = row.from(0);
        int to = row.to(0);
        while (leading && from < to && isTrimmed(row, from)) from += Utf8.width(data[from]);
        while (trailing && to > from) {
            int last = Utf8.backward(data, from, to, 1);
            if (!isTrimmed(row, last)) break;
            to = last;
        }
        return Loops.span(from, to);
    }

    private static boolean isTrimmed(Row row, int at) {
        byte[] data = row.data(0);
        if (row.arguments() > 1) return find(row, 1, at) >= 0;
        return data[at] == ' '
                || (data[at] < 0 && Character.getType(Utf8.decode(data, at)) == Character.SPACE_SEPARATOR);
    }

    /** Where an argument has the code point that the first has at {@code at}, or -1. */
    private static int find(Row row, int argument, int at) {
        byte[] data = row.data(0);
        return Search.indexOf(
                row.data(argument), row.from(argument), row.to(argument), data, at, at + Utf8.width(data[at]));
    }

    public static long position(Row row) {
        int at = Search.next(row, row.from(0));
        return at < 0 ? 0 : Utf8.count(row.data(0), row.from(0), at) + 1;
    }

    /** Where the field that starts at {@code from} ends. An empty separator stands between all code points. */
    public static int fieldEnd(Row row, int from) {
        if (row.length(1) == 0) return Utf8.forward(row.data(0), from, row.to(0), 1);
        int at = Search.next(row, from);
        return at < 0 ? row.to(0) : at;
    }

    public static long splitPart(Row row) {
        long wanted = row.integer(2);
        if (wanted < 0) {
            wanted += 2;
            for (int end = fieldEnd(row, row.from(0)); end < row.to(0); end = fieldEnd(row, end + row.length(1)))
                wanted++;
        }
        for (int from = row.from(0); wanted > 0; wanted--) {
            int end = fieldEnd(row, from);
            if (wanted == 1) return Loops.span(from, end);
            if (end == row.to(0)) break;
            from = end + row.length(1);
        }
        return Loops.span(0, 0);
    }

    public static void replace(Row row, VectorBuilder out) {
        byte[] data = row.data(0);
        int from = row.from(0);
        for (int at; row.length(1) > 0 && (at = Search.next(row, from)) >= 0; from = at + row.length(1)) {
            Words.append(data, from, at, out);
            row.appendTo(2, out);
        }
        Words.append(data, from, row.to(0), out);
        out.endValue();
    }

    public static void translate(Row row, VectorBuilder out) {
        byte[] data = row.data(0);
        int copied = row.from(0);
        for (int at = copied; at < row.to(0); at += Utf8.width(data[at])) {
            int found = find(row, 1, at);
            if (found >= 0) {
                out.append(data, copied, at);
                copied = at + Utf8.width(data[at]);
                int other =
                        Utf8.forward(row.data(2), row.from(2), row.to(2), Utf8.count(row.data(1), row.from(1), found));
                out.append(row.data(2), other, Utf8.forward(row.data(2), other, row.to(2), 1));
            }
        }
        out.addBytes(data, copied, row.to(0));
    }

    public static void repeat(Row row, VectorBuilder out) {
        long times = row.length(0) == 0 ? 0 : row.integer(1);
        checkValueBytes((double) times * row.length(0));
        for (long i = 0; i < times; i++) row.appendTo(0, out);
        out.endValue();
    }

    /** Fills or cuts the string to a length. */
    public static void pad(Row row, boolean before, VectorBuilder out) {
        checkValueBytes((double) row.integer(1));
        int end = Utf8.forward(row.data(0), row.from(0), row.to(0), row.integer(1));
        long missing = Math.max(row.integer(1), 0) - Utf8.count(row.data(0), row.from(0), end);
        if (missing > 0 && row.length(2) == 0) throw new PdStoreException("Cannot pad a string with the empty string");
        if (!before) out.append(row.data(0), row.from(0), end);
        for (int each = Utf8.count(row.data(2), row.from(2), row.to(2)); missing > 0; missing -= each) {
            out.append(row.data(2), row.from(2), Utf8.forward(row.data(2), row.from(2), row.to(2), missing));
        }
        if (before) out.append(row.data(0), row.from(0), end);
        out.endValue();
    }

    /** Puts the first argument between those of the others that are not NULL. */
    public static void join(Row row, VectorBuilder out) {
        if (row.isNull(0)) {
            out.addNull();
            return;
        }
        for (int i = 1, joined = 0; i < row.arguments(); i++) {
            if (row.isNull(i)) continue;
            if (joined++ > 0) row.appendTo(0, out);
            row.appendTo(i, out);
        }
        out.endValue();
    }

    public static void character(Row row, VectorBuilder out) {
        long point = row.integer(0);
        if (point < 0
                || point > Character.MAX_CODE_POINT
                || (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE)) {
            throw new PdStoreException("There is no character with the code point " + point);
        }
        Utf8.append((int) point, out);
        out.endValue();
    }

    /** Levenshtein's distance, in bytes as DuckDB counts it. */
    public static long editDistance(Row row) {
        int mark = row.scratch().mark();
        int length = row.length(1);
        int[] costs = row.scratch().ints(length + 1);
        byte[] other = row.data(1);
        int otherFrom = row.from(1);
        for (int j = 0; j <= length; j++) costs[j] = j;
        for (int at = row.from(0); at < row.to(0); at++) {
            byte next = row.data(0)[at];
            int diagonal = costs[0]++;
            for (int j = 1; j <= length; j++) {
                int replaced = diagonal + (next == other[otherFrom + j - 1] ? 0 : 1);
                diagonal = costs[j];
                costs[j] = Math.min(replaced, Math.min(diagonal, costs[j - 1]) + 1);
            }
        }
        int distance = costs[length];
        row.scratch().release(mark);
        return distance;
    }
}
