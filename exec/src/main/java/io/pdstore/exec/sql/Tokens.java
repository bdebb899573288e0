package io.pdstore.exec.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The parsers' place in a statement, with the steps that all of them take. */
final class Tokens {
    private static final int MAX_PARAMETERS = 1_000_000;

    private final String sql;
    private final List<Token> tokens = new ArrayList<>();
    private int index;
    private int depth;
    private int parameterCount;

    Tokens(String sql) {
        this.sql = sql;
        Lexer lexer = new Lexer(sql);
        Token token;
        do {
            token = lexer.next();
            if (token.kind() == Token.Kind.UNCLOSED) throw error(token.start(), token.text());
            tokens.add(token);
        } while (token.kind() != Token.Kind.END);
    }

    Token peek() {
        return tokens.get(index);
    }

    Token peek(int ahead) {
        return tokens.get(Math.min(index + ahead, tokens.size() - 1));
    }

    Token next() {
        Token token = peek();
        if (token.kind() != Token.Kind.END) index++;
        return token;
    }

    int position() {
        return peek().start();
    }

    String textFrom(int position) {
        return sql.substring(position, tokens.get(index - 1).end());
    }

    boolean at(String key) {
        return peek().is(key);
    }

    boolean at(String first, String second) {
        return at(first) && peek(1).is(second);
    }

    boolean accept(String key) {
        if (!at(key)) return false;
        index++;
        return true;
    }

    boolean accept(String first, String second) {
        if (!at(first, second)) return false;
        index += 2;
        return true;
    }

    void expect(String key) {
        if (!accept(key)) throw expected(Character.isLetter(key.charAt(0)) ? upper(key) : '"' + key + '"');
    }

    boolean atName() {
        Token token = peek();
        return token.kind() == Token.Kind.QUOTED_NAME
                || (token.kind() == Token.Kind.WORD && !Keywords.isReserved(token.key()));
    }

    String name() {
        if (!atName()) throw expected("a name");
        return label();
    }

    /** A name in a place where even a reserved word can mean nothing else. */
    String label() {
        Token token = peek();
        if (token.kind() != Token.Kind.WORD && token.kind() != Token.Kind.QUOTED_NAME) throw expected("a name");
        if (token.text().isEmpty()) throw error(token.start(), "a name cannot be empty");
        return next().text();
    }

    @Nullable
    String alias() {
        if (accept("as")) return peek().kind() == Token.Kind.STRING ? next().text() : label();
        return atName() && Keywords.mayBeBareAlias(peek().key()) ? label() : null;
    }

    /** Names in parentheses, or none if no parenthesis follows. */
    List<String> names() {
        if (!accept("(")) return List.of();
        List<String> names = new ArrayList<>();
        do names.add(name());
        while (accept(","));
        expect(")");
        return names;
    }

    /** Takes a parameter and returns its index, from 0. */
    int parameter() {
        Token token = next();
        String digits = token.text().substring(1);
        int number = digits.isEmpty() ? parameterCount + 1 : digits.length() > 7 ? 0 : Integer.parseInt(digits);
        if (number < 1 || number > MAX_PARAMETERS) {
            throw error(token.start(), "parameters are numbered from 1 to " + MAX_PARAMETERS);
        }
        parameterCount = Math.max(parameterCount, number);
        return number - 1;
    }

    int parameterCount() {
        return parameterCount;
    }

    void descend(int levels) {
        depth += levels;
        if (depth > Nesting.MAX_LEVELS) throw error(position(), Nesting.TOO_DEEP);
    }

    void ascend(int levels) {
        depth -= levels;
    }

    void refuse(String key, String feature) {
        if (at(key)) throw unsupported(feature);
    }

    SqlException unsupported(String feature) {
        return error(position(), feature + " is not supported");
    }

    SqlException expected(String what) {
        Token token = peek();
        if (token.kind() == Token.Kind.END)
            return error(token.start(), "expected " + what + ", but the statement ends");
        boolean isShort = token.kind() == Token.Kind.WORD || token.kind() == Token.Kind.SYMBOL;
        boolean isPrintable = isShort && !Character.isISOControl(token.text().charAt(0));
        return error(token.start(), "expected " + what + (isPrintable ? ", not \"" + token.text() + '"' : " here"));
    }

    SqlException error(int position, String problem) {
        return new SqlException(sql, position, problem);
    }

    static String upper(String word) {
        return word.toUpperCase(Locale.ROOT);
    }
}
