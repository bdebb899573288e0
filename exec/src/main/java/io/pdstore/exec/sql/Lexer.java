package io.pdstore.exec.sql;

import java.util.Locale;

/** Cuts text into tokens. It never fails: what is not SQL comes out as a token that the grammar has no place for. */
final class Lexer {
    private static final String[] LONG_SYMBOLS = {
        "!~~*", "~~*", "!~~", "->>", "<=", ">=", "<>", "!=", "==", "::", "||", "//", "<<", ">>", "**", "~~", "!~", "->",
        ":=", "=>"
    };

    private final String sql;
    private int at;

    Lexer(String sql) {
        this.sql = sql;
    }

    Token next() {
        while (at < sql.length()) {
            int start = at;
            char c = sql.charAt(at);
            if (isSpace(c)) {
                at++;
            } else if (c == '-' && charAt(at + 1) == '-') {
                while (at < sql.length() && sql.charAt(at) != '\n' && sql.charAt(at) != '\r') at++;
            } else if (c == '/' && charAt(at + 1) == '*') {
                if (!skipComment())
                    return new Token(Token.Kind.UNCLOSED, "this comment is never closed", "", start, at);
            } else {
                return token(c, start);
            }
        }
        return new Token(Token.Kind.END, "", "", at, at);
    }

    private Token token(char c, int start) {
        if (c == '\'') return quoted(Token.Kind.STRING, c, start);
        if (c == '"' || c == '`') return quoted(Token.Kind.QUOTED_NAME, c, start);
        if (isDigit(c) || (c == '.' && isDigit(charAt(at + 1)))) return number(start);
        if (c == '?' || (c == '$' && isDigit(charAt(at + 1)))) {
            at++;
            while (isDigit(charAt(at))) at++;
            return new Token(Token.Kind.PARAMETER, sql.substring(start, at), "", start, at);
        }
        if (startsWord(c)) {
            skipWord();
            String word = sql.substring(start, at);
            return new Token(Token.Kind.WORD, word, word.toLowerCase(Locale.ROOT), start, at);
        }
        String symbol = symbol(c);
        at += symbol.length();
        return new Token(Token.Kind.SYMBOL, symbol, symbol, start, at);
    }

    private String symbol(char first) {
        if (first != ',' && first != '(' && first != ')') {
            for (String symbol : LONG_SYMBOLS) {
                if (sql.startsWith(symbol, at)) return symbol;
            }
        }
        return String.valueOf(first);
    }

    /** Letters that follow the digits stay in the token, so that 0x1F is an error and not 0 AS x1F. */
    private Token number(int start) {
        skipDigits();
        if (charAt(at) == '.') at++;
        skipDigits();
        if ((charAt(at) == 'e' || charAt(at) == 'E') && (charAt(at + 1) == '-' || charAt(at + 1) == '+')) at += 2;
        skipWord();
        return new Token(Token.Kind.NUMBER, sql.substring(start, at), "", start, at);
    }

    private Token quoted(Token.Kind kind, char quote, int start) {
        StringBuilder text = new StringBuilder();
        while (true) {
            int close = sql.indexOf(quote, at + 1);
            if (close < 0) {
                at = sql.length();
                return new Token(Token.Kind.UNCLOSED, "this quote is never closed", "", start, at);
            }
            text.append(sql, at + 1, close);
            at = close + 1;
            if (charAt(at) != quote) return new Token(kind, text.toString(), "", start, at);
            text.append(quote);
        }
    }

    private boolean skipComment() {
        int open = 0;
        while (at < sql.length()) {
            int change = sql.startsWith("/*", at) ? 1 : sql.startsWith("*/", at) ? -1 : 0;
            at += change == 0 ? 1 : 2;
            open += change;
            if (open == 0) return true;
        }
        return false;
    }

    private void skipDigits() {
        while (isDigit(charAt(at)) || (charAt(at) == '_' && isDigit(charAt(at + 1)))) at++;
    }

    private void skipWord() {
        while (startsWord(charAt(at)) || isDigit(charAt(at)) || charAt(at) == '$') at++;
    }

    private char charAt(int index) {
        return index < sql.length() ? sql.charAt(index) : '\0';
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean startsWord(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || (c > 127 && !isSpace(c));
    }

    /** Text that was pasted or saved by an editor may hold no-break spaces and a byte order mark. */
    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || (c > 127 && (Character.isSpaceChar(c) || c == 0xFEFF));
    }
}
