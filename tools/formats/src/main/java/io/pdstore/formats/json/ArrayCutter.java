package io.pdstore.formats.json;

import io.pdstore.formats.input.Text;
import io.pdstore.formats.input.TextFile;
import java.io.IOException;

/** Cuts an array between its elements, and blanks its own brackets and commas so that each block parses alone. */
final class ArrayCutter implements TextFile.Cutter {
    /** Whether the next block starts inside the array. */
    private boolean open;

    @Override
    public int cut(byte[] data, int length, boolean isLast) throws IOException {
        int depth = open ? 1 : 0;
        int cut = 0;
        for (int at = 0; at < length; at++) {
            byte symbol = data[at];
            if (symbol == '"') {
                at = closingQuote(data, at, length);
            } else if (symbol == '[' ? depth == 0 : depth == 1 && open && (symbol == ',' || symbol == ']')) {
                open = symbol != ']';
                depth = open ? 1 : 0;
                data[at] = ' ';
                cut = at + 1;
            } else if (symbol == '[' || symbol == '{') {
                depth++;
            } else if (symbol == ']' || symbol == '}') {
                depth--;
            }
        }
        // Otherwise the parser will find what is wrong, and where.
        if (isLast && open && depth == 1) throw new IOException("it ends before its JSON array does");
        return isLast ? length : cut;
    }

    private static int closingQuote(byte[] data, int quote, int to) {
        int at = Text.find(data, quote + 1, to, '"', '\\');
        while (at < to && data[at] == '\\') at = Text.find(data, at + 2, to, '"', '\\');
        return at;
    }
}
