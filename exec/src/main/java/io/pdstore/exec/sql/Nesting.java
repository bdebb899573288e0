package io.pdstore.exec.sql;

/** The limit on depth that lets every later stage recurse over a statement without running out of stack. */
public final class Nesting {
    /** Each operator of a chain such as a + b + c is one level. Chains of AND, OR and UNION are flat. */
    public static final int MAX_LEVELS = 500;

    /** For an expression inside parentheses, a call or a CASE, which takes more stack. */
    static final int LEVELS_PER_OPERAND = 3;

    public static final int LEVELS_PER_QUERY = 4;
    public static final int LEVELS_PER_JOIN = 2;
    public static final String TOO_DEEP =
            "the statement is nested too deeply: the limit is about 500 operators in a row, 160 nested calls or 80 nested queries";

    private Nesting() {}
}
