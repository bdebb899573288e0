package io.pdstore.exec.sql;

/**
 * @param text a name or string without its quotes, otherwise as written; for an invalid token, what is wrong with it
 * @param key what the grammar matches: a word in lower case or a symbol, and empty for the other kinds
 */
record Token(Kind kind, String text, String key, int start, int end) {
    enum Kind {
        WORD,
        QUOTED_NAME,
        STRING,
        NUMBER,
        PARAMETER,
        SYMBOL,
        /** A quote or comment that is still open at the end of the text. */
        UNCLOSED,
        END
    }

    boolean is(String wordOrSymbol) {
        return key.equals(wordOrSymbol);
    }
}
