package io.pdstore.formats.csv;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.formats.input.Text;

/**
 * Finds the fields of one row after another. It walks the {@link Marks} of the whole block, and never looks at the
 * bytes in between.
 */
final class Splitter {
    private static final byte CR = '\r';
    private static final byte LF = '\n';

    private final Dialect dialect;
    private final byte[] data;
    private final int length;
    private final int[] marks;
    private int mark;
    private int position;
    private boolean unclosed;
    private boolean escapes;

    /** The byte after the last is overwritten. */
    Splitter(Dialect dialect, byte[] data, int from, int length, Scratch scratch) {
        this.dialect = dialect;
        this.data = data;
        this.length = length;
        this.position = from;
        data[length] = LF;
        marks = Marks.find(data, length + 1, dialect.delimiter(), scratch);
        while (marks[mark] < from) mark++;
    }

    boolean hasNext() {
        return position < length;
    }

    /** Where the next row starts. */
    int position() {
        return Math.min(position, length);
    }

    /** Whether the last field of the row just split opens a quote that is never closed. */
    boolean unclosed() {
        return unclosed;
    }

    /** Whether any quoted field so far has a quote in it. */
    boolean sawEscapes() {
        return escapes;
    }

    /**
     * Splits the next row, and returns how many fields it has. Field i, if there is room for it, goes to
     * {@code starts[i][row] .. ends[i][row]}. A quoted field keeps its quotes, and its start is complemented.
     */
    int split(int[][] starts, int[][] ends, int row) {
        byte[] data = this.data;
        int[] marks = this.marks;
        byte delimiter = dialect.delimiter();
        boolean padded = dialect.padded();
        int mark = this.mark;
        int start = position;
        int fields = 0;
        int end;
        unclosed = false;
        while (true) {
            end = marks[mark++];
            if (data[end] == '"') {
                int least = end;
                if (end == start) {
                    int next = nextQuote(mark);
                    least = dialect.quotedEnd(data, start, next, length, true);
                    if (least >= 0) {
                        escapes |= least > next + 1;
                        start = ~start;
                    } else if (least == Dialect.UNCLOSED) {
                        unclosed = true;
                        least = Text.lineEnd(data, start, length);
                    }
                }
                while (end < least || data[end] == '"') end = marks[mark++];
            }
            if (fields < starts.length) {
                starts[fields][row] = start;
                ends[fields][row] = end;
            }
            fields++;
            if (data[end] != delimiter) break;
            start = padded && data[end + 1] == ' ' ? end + 2 : end + 1;
        }
        if (data[end] == CR && data[end + 1] == LF) end = marks[mark++];
        this.mark = mark;
        position = end + 1;
        return fields;
    }

    private int nextQuote(int mark) {
        while (marks[mark] < length && data[marks[mark]] != '"') mark++;
        return marks[mark];
    }
}
