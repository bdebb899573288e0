package io.pdstore.exec.sql;

import java.util.ArrayList;
import java.util.List;

/** Parses statements. */
public final class Parser {
    private final Tokens tokens;
    private final QueryParser queries;

    private Parser(Tokens tokens) {
        this.tokens = tokens;
        this.queries = new QueryParser(tokens);
    }

    /** Parses one statement, which may end in a semicolon. */
    public static Statement parse(String sql) {
        Tokens tokens = new Tokens(sql);
        Statement.Action action = new Parser(tokens).action();
        boolean ended = false;
        while (tokens.accept(";")) ended = true;
        if (tokens.peek().kind() != Token.Kind.END) {
            throw ended
                    ? tokens.error(tokens.position(), "only one statement can be run at a time")
                    : tokens.expected("the end of the statement");
        }
        return new Statement(sql, action, tokens.parameterCount());
    }

    /** The statements of a script, without their semicolons and the comments between them. */
    public static List<String> split(String script) {
        List<String> statements = new ArrayList<>();
        Lexer lexer = new Lexer(script);
        int start = -1;
        int end = 0;
        while (true) {
            Token token = lexer.next();
            if (token.is(";") || token.kind() == Token.Kind.END) {
                if (start >= 0) statements.add(script.substring(start, end));
                if (token.kind() == Token.Kind.END) return statements;
                start = -1;
            } else {
                if (start < 0) start = token.start();
                end = token.end();
            }
        }
    }

    /** Whether no statement in the text is still waiting for its semicolon. */
    public static boolean isComplete(String text) {
        Lexer lexer = new Lexer(text);
        boolean complete = true;
        for (Token token = lexer.next(); token.kind() != Token.Kind.END; token = lexer.next()) complete = token.is(";");
        return complete;
    }

    private Statement.Action action() {
        if (queries.atQuery(0) || tokens.at("(")) return new Statement.Select(queries.query());
        if (tokens.accept("explain")) {
            boolean analyze = tokens.accept("analyze");
            return new Statement.Explain(queries.query(), analyze);
        }
        if (tokens.accept("show", "tables")) return new Statement.ShowTables();
        if (tokens.accept("describe") || tokens.accept("desc")) return describe();
        if (tokens.accept("create")) return createTable();
        if (tokens.accept("drop")) {
            expectTable("DROP");
            boolean ifExists = tokens.accept("if", "exists");
            return new Statement.DropTable(tokens.name(), ifExists);
        }
        throw switch (tokens.peek().key()) {
            case "insert", "update", "delete", "merge", "copy", "truncate", "alter" ->
                tokens.error(
                        tokens.position(),
                        Tokens.upper(tokens.peek().key())
                                + " is not supported: tables are made by an import or by CREATE TABLE ... AS");
            case "begin",
                    "commit",
                    "rollback",
                    "set",
                    "pragma",
                    "use",
                    "attach",
                    "call",
                    "prepare",
                    "execute",
                    "show",
                    "summarize",
                    "pivot",
                    "unpivot",
                    "grant",
                    "vacuum" -> tokens.unsupported(Tokens.upper(tokens.peek().key()));
            default ->
                tokens.expected("SELECT, WITH, VALUES, EXPLAIN, DESCRIBE, SHOW TABLES, CREATE TABLE or DROP TABLE");
        };
    }

    private Statement.Action describe() {
        if (queries.atQuery(0) || tokens.at("(")) return new Statement.Describe(queries.query());
        return new Statement.Describe(queries.wholeTable());
    }

    private Statement.Action createTable() {
        boolean orReplace = tokens.accept("or", "replace");
        expectTable("CREATE");
        int position = tokens.position();
        boolean ifNotExists = tokens.accept("if", "not");
        if (ifNotExists) tokens.expect("exists");
        if (orReplace && ifNotExists) throw tokens.error(position, "OR REPLACE and IF NOT EXISTS exclude each other");
        String name = tokens.name();
        if (tokens.at("(") && tokens.peek(2).kind() == Token.Kind.WORD) {
            throw tokens.unsupported("CREATE TABLE without AS and a query");
        }
        From.Alias alias = new From.Alias(name, tokens.names());
        tokens.expect("as");
        return new Statement.CreateTable(
                name, new From.Derived(queries.query(), alias, position), orReplace, ifNotExists);
    }

    private void expectTable(String verb) {
        if (tokens.peek().kind() == Token.Kind.WORD && !tokens.at("table")) {
            throw tokens.unsupported(verb + " " + Tokens.upper(tokens.peek().key()));
        }
        tokens.expect("table");
    }
}
