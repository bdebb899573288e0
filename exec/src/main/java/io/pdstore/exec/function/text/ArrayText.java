package io.pdstore.exec.function.text;

import io.pdstore.codec.vector.VectorBuilder;
import java.util.Arrays;

/** The quoting of elements in the text of an array: {@code [a, 'b,c', NULL]}. */
public final class ArrayText {
    private static final String SPECIAL = "\"'(),:=[\\]{}";

    private ArrayText() {}

    /** Quotes what has been appended to {@code out} from {@code from} on, if it would be misread otherwise. */
    public static void quote(int from, VectorBuilder out) {
        int to = out.extend(0);
        if (!needsQuotes(out.data(), from, to)) return;
        byte[] text = Arrays.copyOfRange(out.data(), from, to);
        out.shorten(text.length);
        out.append((byte) '\'');
        for (byte character : text) {
            if (character == '\'' || character == '\\') out.append((byte) '\\');
            out.append(character);
        }
        out.append((byte) '\'');
    }

    private static boolean needsQuotes(byte[] data, int from, int to) {
        if (from == to || Cursor.isSpace(data[from]) || Cursor.isSpace(data[to - 1])) return true;
        for (int i = from; i < to; i++) {
            if (SPECIAL.indexOf(data[i]) >= 0) return true;
        }
        return isNull(new Cursor(data, from, to));
    }

    private static boolean isNull(Cursor element) {
        return element.end - element.at == 4 && element.takeWord("null");
    }

    /** Adds the text of each element to {@code elements} as a row, and returns whether this was an array at all. */
    public static boolean split(byte[] data, int from, int to, VectorBuilder elements) {
        Cursor text = new Cursor(data, from, to);
        if (!text.take('[')) return false;
        text.skipSpaces();
        if (text.take(']')) return text.atEnd();
        do {
            int start = text.at;
            skipElement(text);
            unquote(new Cursor(data, start, text.at), elements);
        } while (text.take(','));
        return text.take(']') && text.atEnd();
    }

    private static void skipElement(Cursor text) {
        text.skipSpaces();
        int depth = 0;
        int quote = -1;
        for (boolean leading = true; !text.atEnd(); text.at++) {
            int next = text.peek();
            if (quote >= 0) {
                if (next == '\\' && text.at + 1 < text.end) text.at++;
                else if (next == quote) quote = -1;
            } else if ((next == '\'' || next == '"') && (leading || depth > 0)) {
                quote = next;
            } else if (depth == 0 && (next == ',' || next == ']')) {
                return;
            } else if ("[({".indexOf(next) >= 0) {
                depth++;
            } else if (depth > 0 && "])}".indexOf(next) >= 0) {
                depth--;
            }
            leading = false;
        }
    }

    private static void unquote(Cursor element, VectorBuilder out) {
        int quote = element.peek();
        if (isNull(element)) {
            out.addNull();
            return;
        }
        if (element.take('\'') || element.take('"')) {
            while (!element.atEnd() && !element.take(quote)) {
                if (element.at + 1 < element.end) element.take('\\');
                out.append(element.data[element.at++]);
            }
        }
        out.addBytes(element.data, element.at, element.end);
    }
}
