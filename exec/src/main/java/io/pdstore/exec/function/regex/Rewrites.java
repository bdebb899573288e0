package io.pdstore.exec.function.regex;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.OrderedBytes;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.loop.Row;
import io.pdstore.exec.function.string.Utf8;
import io.pdstore.exec.function.string.Words;

/** What the regexp functions make of the matches in their first argument. */
public final class Rewrites {
    private Rewrites() {}

    /** In the replacement, which is the third argument, a backslash and a digit stand for a group. */
    public static void replace(Matches matches, Row row, boolean all, VectorBuilder out) {
        int copied = row.from(0);
        for (int previousEnd = -1; (all || previousEnd < 0) && matches.find(); previousEnd = matches.end(0)) {
            if (matches.end(0) == previousEnd) continue;
            if (matches.start(0) > copied) Words.append(row.data(0), copied, matches.start(0), out);
            substitute(matches, row.data(0), row.data(2), row.from(2), row.to(2), out);
            copied = matches.end(0);
        }
        if (copied < row.to(0)) Words.append(row.data(0), copied, row.to(0), out);
        out.endValue();
    }

    private static void substitute(
            Matches matches, byte[] text, byte[] replacement, int from, int to, VectorBuilder out) {
        for (int at = from; at < to; at++) {
            int escaped = replacement[at] != '\\' ? '\\' : ++at < to ? replacement[at] : 0;
            int group = escaped - '0';
            if (escaped == '\\') {
                out.append(replacement[at]);
            } else if (group < 0 || group > Math.min(9, matches.groups())) {
                throw new PdStoreException(
                        "In the replacement of regexp_replace, a backslash must be followed by another,"
                                + " or by the number of a group: 0 to " + Math.min(9, matches.groups()));
            } else if (matches.start(group) >= 0) {
                Words.append(text, matches.start(group), matches.end(group), out);
            }
        }
    }

    /** The empty string if there is no match, or the group took no part in it. */
    public static void extract(Matches matches, Row row, int group, VectorBuilder out) {
        if (group <= matches.groups() && matches.find() && matches.start(group) >= 0) {
            Words.append(row.data(0), matches.start(group), matches.end(group), out);
        }
        out.endValue();
    }

    public static void extractAll(Matches matches, Row row, int group, VectorBuilder out) {
        while (matches.find()) {
            if (group > matches.groups()) throw new PdStoreException("The regular expression has no group " + group);
            if (matches.start(group) < 0) OrderedBytes.appendNull(out);
            else OrderedBytes.appendBytes(row.data(0), matches.start(group), matches.end(group), out);
        }
        out.endValue();
    }

    /** An empty match makes the code point after it a field of its own. */
    public static void split(Matches matches, Row row, VectorBuilder out) {
        byte[] data = row.data(0);
        int from = row.from(0);
        while (from < row.to(0) && matches.find()) {
            int start = matches.start(0);
            int end = matches.end(0);
            if (start < end || from < start) OrderedBytes.appendBytes(data, from, start, out);
            from = end;
            if (start < end || from == row.to(0)) continue;
            int next = from + Utf8.width(data[from]);
            if (next == row.to(0)) break;
            OrderedBytes.appendBytes(data, from, next, out);
            from = next;
        }
        OrderedBytes.appendBytes(data, from, row.to(0), out);
        out.endValue();
    }
}
