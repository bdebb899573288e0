package io.pdstore.formats.csv;

import io.pdstore.formats.input.Text;

/**
 * How a file separates and quotes its fields. The rules of quoting are here alone, so that cutting a file into blocks
 * and splitting the blocks cannot disagree.
 *
 * @param padded whether a space after a delimiter belongs to the delimiter
 * @param width the number of fields in a row, or 0 while that is unknown
 */
record Dialect(byte delimiter, boolean padded, int width) {
    /** The quote is an ordinary character. */
    static final int LITERAL = -1;
    /** The quote is never closed, so its line is a bad row. */
    static final int UNCLOSED = -2;
    /** What follows the bytes at hand decides. */
    static final int UNDECIDED = -3;

    private static final int LONG_ROW = 4096;

    /** Where the field ends that has a quote at its start, or one of the constants above. */
    int quotedEnd(byte[] data, int quote, int to, boolean isLast) {
        return quotedEnd(data, quote, nextQuote(data, quote + 1, to), to, isLast);
    }

    /** @param next the position of the next quote, or {@code to} */
    int quotedEnd(byte[] data, int quote, int next, int to, boolean isLast) {
        int close = next;
        while (close + 1 < to && data[close + 1] == '"') close = nextQuote(data, close + 2, to);
        boolean tabs = delimiter == '\t';
        if (tabs && Text.find(data, quote, close, '\t', '\t') < close) {
            int verdict = judgeStray(data, quote, close, to, isLast);
            if (verdict != 0) return verdict;
        }
        if (close + 1 >= to && !isLast) return UNDECIDED;
        if (close < to && (close + 1 == to || endsField(data[close + 1]))) return close + 1;
        return tabs || (close < to && close < Text.lineEnd(data, quote, close + 1)) ? LITERAL : UNCLOSED;
    }

    /** Most TSV files have no quoting at all. A quote in a whole row is stray, unless the next line completes it. */
    private int judgeStray(byte[] data, int quote, int close, int to, boolean isLast) {
        int end = Text.lineEnd(data, quote, to);
        if (end == to && !isLast) return UNDECIDED;
        if (!isWholeRow(data, Text.lineStart(data, 0, quote), end)) return 0;
        if (close < end) return LITERAL;
        int next = end;
        while (next < to && Text.isLineEnd(data[next])) next++;
        int nextEnd = Text.lineEnd(data, next, to);
        if (nextEnd == to && !isLast) return UNDECIDED;
        return isWholeRow(data, next, nextEnd) ? LITERAL : 0;
    }

    private boolean isWholeRow(byte[] data, int from, int to) {
        int fields = 1;
        for (int at = from; (at = Text.find(data, at, to, '\t', '\t')) < to; at++) fields++;
        return fields == width || width == 0;
    }

    /** How many bytes at the start are whole rows, when more bytes are to come. Only the quotes are looked at. */
    int wholeRows(byte[] data, int length) {
        int near = Math.max(0, length - LONG_ROW);
        int cut = lastRowStart(data, length, outsideQuotes(data, near, length), near);
        return cut > 0 ? cut : lastRowStart(data, length, 0, 0);
    }

    /**
     * A place from {@code from} on that is outside quotes whatever came before, or else 0. A quote between text and the
     * end of a field either closes that field or is an ordinary character.
     */
    private int outsideQuotes(byte[] data, int from, int to) {
        if (delimiter == '\t') return 0;
        for (int quote = nextQuote(data, from, to); quote + 1 < to; quote = nextQuote(data, quote + 1, to)) {
            if (endsField(data[quote + 1]) && !opensField(data, quote) && data[quote - 1] != '"') return quote + 1;
        }
        return 0;
    }

    /** Looking back for a line's start takes time, so quotes before {@code from} are only followed. */
    private int lastRowStart(byte[] data, int length, int outside, int from) {
        // A CR at the very end may be half of a line end.
        int to = data[length - 1] == '\r' ? length - 1 : length;
        int cut = 0;
        int at = outside;
        while (true) {
            int quote = nextQuote(data, at, to);
            int end = quote == to ? UNDECIDED : opensField(data, quote) ? quotedEnd(data, quote, to, false) : LITERAL;
            if (end == UNDECIDED) {
                int start = Text.lineStart(data, at, quote);
                return start > at ? start : cut;
            }
            if (quote >= from) {
                int start = Text.lineStart(data, at, quote);
                if (start > at) cut = start;
            }
            at = end == LITERAL ? quote + 1 : end == UNCLOSED ? Text.lineEnd(data, quote, to) : end;
        }
    }

    private boolean opensField(byte[] data, int quote) {
        return quote == 0
                || endsField(data[quote - 1])
                || (padded && quote > 1 && data[quote - 1] == ' ' && data[quote - 2] == delimiter);
    }

    boolean endsField(byte value) {
        return value == delimiter || Text.isLineEnd(value);
    }

    private static int nextQuote(byte[] data, int from, int to) {
        return Text.find(data, from, to, '"');
    }
}
