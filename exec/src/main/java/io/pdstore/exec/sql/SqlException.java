package io.pdstore.exec.sql;

import io.pdstore.codec.PdStoreException;

/** An error at a place in SQL text. The message quotes that line, with a caret under the place. */
public final class SqlException extends PdStoreException {
    private static final long serialVersionUID = 1;
    private static final int CONTEXT_CHARS = 60;

    private final int position;

    public SqlException(String sql, int position, String problem) {
        super(problem + "\n" + excerpt(sql, position));
        this.position = position;
    }

    /** The index in the text of the first character at fault. */
    public int position() {
        return position;
    }

    private static String excerpt(String sql, int position) {
        int lineStart = sql.lastIndexOf('\n', position - 1) + 1;
        int lineEnd = sql.indexOf('\n', position);
        if (lineEnd < 0) lineEnd = sql.length();
        int line = 1;
        for (int i = 0; i < lineStart; i++) {
            if (sql.charAt(i) == '\n') line++;
        }
        int from = Math.max(lineStart, position - CONTEXT_CHARS);
        int to = Math.min(lineEnd, position + CONTEXT_CHARS);
        String before = "LINE " + line + ": " + (from > lineStart ? "..." : "") + printable(sql, from, position);
        String after = printable(sql, position, to) + (to < lineEnd ? "..." : "");
        return (before + after).stripTrailing() + "\n" + " ".repeat(before.codePointCount(0, before.length())) + "^";
    }

    private static String printable(String sql, int from, int to) {
        char[] chars = sql.substring(from, to).toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (Character.isISOControl(chars[i])) chars[i] = ' ';
        }
        return new String(chars);
    }
}
