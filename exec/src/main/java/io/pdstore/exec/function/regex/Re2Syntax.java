package io.pdstore.exec.function.regex;

import java.util.BitSet;

/** Rewrites a pattern from RE2's syntax, which DuckDB has, into Java's, which SafeRE has. */
final class Re2Syntax {
    private static final String SPACE = "\\t\\n\\f\\r ";
    private static final String SHARED_ESCAPES = "aAbBdDfnrtwWz";

    private final String pattern;
    private final StringBuilder out = new StringBuilder();
    /** Whether {@code (?m)} is in force, for each open group. */
    private final BitSet multiline = new BitSet();

    private int depth;
    private int at;

    private Re2Syntax(String pattern) {
        this.pattern = pattern;
    }

    static String toJava(String pattern) {
        Re2Syntax syntax = new Re2Syntax(pattern);
        while (syntax.at < pattern.length()) syntax.translateNext();
        return syntax.out.toString();
    }

    /** Valid in both syntaxes. */
    static String quote(String text) {
        StringBuilder quoted = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next == 0) quoted.append("\\x00");
            else
                quoted.append(next < 0x80 && next != '_' && !Character.isLetterOrDigit(next) ? "\\" : "")
                        .append(next);
        }
        return quoted.toString();
    }

    private void translateNext() {
        char next = pattern.charAt(at++);
        switch (next) {
            case '\\' -> escape();
            case '[' -> characterClass();
            case '(' -> group();
            case ')' -> {
                depth = Math.max(0, depth - 1);
                out.append(next);
            }
            case '$' -> out.append(multiline.get(depth) ? "$" : "\\z");
            case '{' -> out.append(startsCount() ? "{" : "\\{");
            default -> out.append(next);
        }
    }

    private boolean startsCount() {
        int end = skipDigits(at);
        if (end == at) return false;
        return pattern.startsWith("}", pattern.startsWith(",", end) ? skipDigits(end + 1) : end);
    }

    private int skipDigits(int from) {
        while (from < pattern.length() && pattern.charAt(from) >= '0' && pattern.charAt(from) <= '9') from++;
        return from;
    }

    private boolean take(String text) {
        if (!pattern.startsWith(text, at)) return false;
        at += text.length();
        return true;
    }

    private String takeUntil(String end) {
        int to = pattern.indexOf(end, at);
        if (to < 0) throw Regex.invalid(pattern, "missing " + end);
        String text = pattern.substring(at, to);
        at = to + end.length();
        return text;
    }

    private void group() {
        out.append('(');
        if (++depth > Regex.MAX_DEPTH)
            throw Regex.invalid(pattern, "groups are nested more than " + Regex.MAX_DEPTH + " deep");
        multiline.set(depth, multiline.get(depth - 1));
        if (pattern.startsWith("?<=", at) || pattern.startsWith("?<!", at))
            throw Regex.invalid(pattern, "lookbehind is not supported");
        if (take("?P<") || take("?<")) {
            takeUntil(">");
        } else if (take("?")) {
            int start = at - 1;
            boolean on = true;
            while (!pattern.startsWith(")", at) && !take(":")) {
                if (take("-")) on = false;
                else if (take("m")) multiline.set(depth, on);
                else if (!take("i") && !take("s"))
                    throw Regex.invalid(pattern, "only i, m, s, a colon or a name may follow (?");
            }
            if (pattern.charAt(at - 1) != ':') multiline.set(depth - 1, multiline.get(depth));
            out.append(pattern, start, at);
        }
    }

    private void escape() {
        if (at == pattern.length()) throw Regex.invalid(pattern, "it ends with a backslash");
        char next = pattern.charAt(at++);
        switch (next) {
            case 's' -> out.append("[" + SPACE + "]");
            case 'S' -> out.append("[^" + SPACE + "]");
            case 'v' -> out.append("\\x0B");
            case 'x' -> out.append("\\x").append(take("{") ? "{" + takeUntil("}") + "}" : "");
            case 'Q' -> {
                boolean closed = pattern.indexOf("\\E", at) >= 0;
                out.append(quote(closed ? takeUntil("\\E") : pattern.substring(at)));
                if (!closed) at = pattern.length();
            }
            case 'p', 'P' -> {
                if (take("{")) {
                    boolean negated = take("^") != (next == 'P');
                    String name = takeUntil("}");
                    out.append(negated ? "\\P{" : "\\p{")
                            .append(name.length() > 2 ? "Is" : "")
                            .append(name)
                            .append('}');
                } else {
                    out.append('\\').append(next);
                }
            }
            default -> {
                if (Character.isLetterOrDigit(next) && SHARED_ESCAPES.indexOf(next) < 0) {
                    throw Regex.invalid(pattern, "\\" + next + " is not supported");
                }
                out.append('\\').append(next);
            }
        }
    }

    /** In RE2 a class has no inner classes and no intersections, and a closing bracket may be its first member. */
    private void characterClass() {
        out.append(take("^") ? "[^" : "[");
        for (boolean first = true; first || !take("]"); first = false) {
            if (at == pattern.length()) throw Regex.invalid(pattern, "missing ]");
            if (pattern.startsWith("[:", at) && pattern.indexOf(":]", at + 2) >= 0) {
                at += 2;
                out.append(take("^") ? "[^" + posix(takeUntil(":]")) + "]" : posix(takeUntil(":]")));
            } else if (take("\\s")) {
                out.append(SPACE);
            } else if (take("\\d") || take("\\w")) {
                out.append(pattern, at - 2, at);
            } else {
                member();
                if (!pattern.startsWith("-]", at) && at + 1 < pattern.length() && take("-")) {
                    out.append('-');
                    member();
                }
            }
        }
        out.append(']');
    }

    private void member() {
        char next = pattern.charAt(at++);
        if (next == '\\') escape();
        else out.append(quote(String.valueOf(next)));
    }

    private String posix(String name) {
        return switch (name) {
            case "alnum" -> "0-9A-Za-z";
            case "alpha" -> "A-Za-z";
            case "ascii" -> "\\x00-\\x7F";
            case "blank" -> "\\t ";
            case "cntrl" -> "\\x00-\\x1F\\x7F";
            case "digit" -> "0-9";
            case "graph" -> "!-~";
            case "lower" -> "a-z";
            case "print" -> " -~";
            case "punct" -> "!-/:-@\\[-`{-~";
            case "space" -> "\\t-\\r ";
            case "upper" -> "A-Z";
            case "word" -> "\\w";
            case "xdigit" -> "0-9A-Fa-f";
            default -> throw Regex.invalid(pattern, "there is no class [:" + name + ":]");
        };
    }
}
