package io.pdstore.cli;

import io.pdstore.exec.sql.Parser;
import org.jline.reader.EOFError;
import org.jline.reader.ParsedLine;

/** Tells JLine where a name begins, for completion, and whether Enter ends the statement or just the line. */
final class ShellParser extends org.jline.reader.impl.DefaultParser {
    ShellParser() {
        setQuoteChars(new char[0]);
        setEscapeChars(new char[0]);
    }

    @Override
    public ParsedLine parse(String line, int cursor, ParseContext context) {
        boolean complete = context != ParseContext.ACCEPT_LINE
                || line.isBlank()
                || line.strip().startsWith(".")
                || Parser.isComplete(line);
        if (!complete) throw new EOFError(-1, -1, "The statement goes on");
        return super.parse(line, cursor, context);
    }

    @Override
    public boolean isDelimiterChar(CharSequence buffer, int position) {
        char character = buffer.charAt(position);
        return !Character.isLetterOrDigit(character) && character != '_' && character != '"';
    }
}
