package io.pdstore.formats.csv;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.formats.input.Text;

/**
 * Finds the fields of one row after another. It walks a list of all delimiters and line ends, which SIMD kernels
 * make for the whole block at once, and never looks at the bytes in between.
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

    /** The byte after the last is overwritten. */
    Splitter(Dialect dialect, byte[] data, int from, int length, Scratch scratch) {
        this.dialect = dialect;
        this.data = data;
        this.length = length;
        this.position = from;
        data[length] = LF;
        int words = length / Long.SIZE + 1;
        long[] bits = scratch.longs(words);
        Kernels.get().matchBytes(data, 0, length + 1, dialect.delimiter(), CR, LF, LF, bits);
        bits[words - 1] &= -1L >>> (Long.SIZE - 1 - length % Long.SIZE);
        int count = 0;
        for (int word = 0; word < words; word++) count += Long.bitCount(bits[word]);
        marks = scratch.ints(count);
        Kernels.get().positions(bits, length + 1, marks);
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
            if (data[start] == '"') {
                int quotedEnd = dialect.quotedEnd(data, start, length, true);
                if (quotedEnd >= 0) {
                    start = ~start;
                } else if (quotedEnd == Dialect.UNCLOSED) {
                    unclosed = true;
                    quotedEnd = Text.lineEnd(data, start, length);
                }
                while (end < quotedEnd) end = marks[mark++];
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
}
