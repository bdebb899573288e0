package io.pdstore.exec.function.string;

import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.loop.Row;
import java.text.BreakIterator;
import java.text.Normalizer;
import java.util.Locale;

/** The string functions that need Unicode's tables, which ASCII text gets by without. */
public final class Letters {
    private Letters() {}

    private static boolean isAscii(Row row) {
        return Utf8.skipAscii(row.data(0), row.from(0), row.to(0)) == row.to(0);
    }

    /** Keeps each grapheme cluster whole. */
    public static void reverse(Row row, VectorBuilder out) {
        if (isAscii(row)) {
            int at = out.extend(row.length(0));
            byte[] data = row.data(0);
            byte[] reversed = out.data();
            for (int i = row.to(0) - 1, from = row.from(0); i >= from; i--) reversed[at++] = data[i];
            out.endValue();
            return;
        }
        String text = row.string(0);
        BreakIterator clusters = BreakIterator.getCharacterInstance(Locale.ROOT);
        clusters.setText(text);
        StringBuilder reversed = new StringBuilder(text.length());
        for (int end = clusters.last(), start; (start = clusters.previous()) != BreakIterator.DONE; end = start) {
            reversed.append(text, start, end);
        }
        out.addString(reversed.toString());
    }

    public static void stripAccents(Row row, VectorBuilder out) {
        if (isAscii(row)) {
            out.add(row.vector(0), row.index());
            return;
        }
        StringBuilder bare = new StringBuilder();
        Normalizer.normalize(row.string(0), Normalizer.Form.NFD)
                .codePoints()
                .filter(point -> !isMark(point))
                .forEach(bare::appendCodePoint);
        out.addString(Normalizer.normalize(bare, Normalizer.Form.NFC));
    }

    private static boolean isMark(int codePoint) {
        int type = Character.getType(codePoint);
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || type == Character.ENCLOSING_MARK;
    }

    public static void compose(Row row, VectorBuilder out) {
        if (isAscii(row)) out.add(row.vector(0), row.index());
        else out.addString(Normalizer.normalize(row.string(0), Normalizer.Form.NFC));
    }
}
