package io.pdstore.cli.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.Result;
import io.pdstore.codec.value.Field;
import io.pdstore.formats.output.ResultWriter;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;

/** A result as a Markdown table, in which no value becomes markup. */
public final class MarkdownWriter implements ResultWriter {
    private static final String MARKUP = "\\`*_[]<>|&~$";
    private static final int PIECE_CHARS = 1 << 16;

    @Override
    public long write(Result result, Consumer<ByteBuffer> out) {
        List<Field> columns = result.columns();
        StringBuilder text = new StringBuilder();
        appendRow(columns.stream().map(Field::name).toArray(String[]::new), text);
        for (Field column : columns) text.append(column.type().isNumeric() ? "|--:" : "|---");
        text.append("|\n");
        long rows = 0;
        for (; result.next(); rows++) {
            appendRow(AlignedWriter.cells(result), text);
            if (text.length() > PIECE_CHARS) flush(text, out);
        }
        flush(text, out);
        return rows;
    }

    private static void flush(StringBuilder text, Consumer<ByteBuffer> out) {
        out.accept(ByteBuffer.wrap(text.toString().getBytes(UTF_8)));
        text.setLength(0);
    }

    private static void appendRow(String[] cells, StringBuilder text) {
        for (String cell : cells) {
            text.append("| ");
            String line = Printable.line(cell);
            for (int i = 0; i < line.length(); i++)
                text.append(isMarkup(line, i) ? "\\" : "").append(line.charAt(i));
            text.append(' ');
        }
        text.append("|\n");
    }

    /** An underscore inside a word is plain text, and is common in names. */
    private static boolean isMarkup(String line, int at) {
        boolean insideWord = at > 0
                && at + 1 < line.length()
                && Character.isLetterOrDigit(line.charAt(at - 1))
                && Character.isLetterOrDigit(line.charAt(at + 1));
        return MARKUP.indexOf(line.charAt(at)) >= 0 && !(line.charAt(at) == '_' && insideWord);
    }
}
