package io.pdstore.exec.sql;

/** The limit on depth that lets every later stage recurse over a statement without running out of stack. */
public final class Nesting {
    /** An operator, a call or a pair of parentheses is one level. Chains of AND, OR and UNION are flat. */
    public static final int MAX_LEVELS = 500;

    public static final int LEVELS_PER_QUERY = 4;
    public static final int LEVELS_PER_JOIN = 2;
    public static final String TOO_DEEP = "the statement is nested too deeply: the limit is " + MAX_LEVELS
            + " levels of expressions, or about 100 of queries";

    private Nesting() {}
}
