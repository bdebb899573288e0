package io.pdstore.exec.function.regex;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.function.string.Search;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import org.safere.Pattern;

/** A compiled pattern. Thread-safe. */
public final class Regex {
    static final int MAX_DEPTH = 100;
    private static final int MAX_LENGTH = 100_000;
    private static final int SHOWN_CHARACTERS = 80;
    private static final byte[] LINE_BREAK = {'\n'};

    private final String source;
    private final String translated;
    private final int flags;
    private final @Nullable Step steps;
    private final boolean asciiSteps;
    private final boolean isStraight;
    private final int groups;
    private final byte[] required;
    private volatile @Nullable Pattern general;

    /** @param whole whether the pattern must match all of the text */
    public Regex(String pattern, boolean ignoreCase, boolean dotAll, boolean whole) {
        if (pattern.length() > MAX_LENGTH) throw invalid(pattern, "it is longer than " + MAX_LENGTH + " characters");
        source = pattern;
        translated = whole ? "\\A(?:" + Re2Syntax.toJava(pattern) + ")\\z" : Re2Syntax.toJava(pattern);
        flags = Pattern.UNIX_LINES
                | Pattern.UNICODE_CASE
                | (ignoreCase ? Pattern.CASE_INSENSITIVE : 0)
                | (dotAll ? Pattern.DOTALL : 0);
        TermParser parser = new TermParser(translated, ignoreCase, dotAll);
        Term term = parser.parse();
        steps = term == null ? null : StepLinker.link(term);
        asciiSteps = parser.ignoresCase();
        isStraight = steps != null && Backtracker.isStraight(steps);
        groups = steps != null ? parser.groups() : general().matcher("").groupCount();
        boolean anchored = steps != null && Backtracker.isAnchored(steps);
        required = (term == null || anchored ? "" : term.required()).getBytes(UTF_8);
    }

    /** The pattern that matches just this text. */
    public static String quote(String text) {
        return Re2Syntax.quote(text);
    }

    static PdStoreException invalid(String pattern, String problem) {
        String shown = pattern.length() > SHOWN_CHARACTERS ? pattern.substring(0, SHOWN_CHARACTERS) + "..." : pattern;
        return new PdStoreException("Cannot use the regular expression '" + shown + "': " + problem);
    }

    public int groups() {
        return groups;
    }

    /** 0 for each row that cannot match, as one search of the whole batch for a literal in the pattern shows. */
    public long[] candidates(BytesVector texts, int count, Scratch scratch) {
        return Search.contains(texts, count, required, scratch);
    }

    public Matches matches() {
        return new Matches(this, steps, asciiSteps, false);
    }

    /** For the rows of one batch. If one search of it finds no line break, {@code .*} need not look for any. */
    public Matches matches(BytesVector texts) {
        boolean oneLine = steps != null
                && source.contains(".")
                && texts.isContiguous()
                && Search.indexOf(texts.data(), texts.starts()[0], texts.ends()[texts.count() - 1], LINE_BREAK) < 0;
        return new Matches(this, steps, asciiSteps, oneLine);
    }

    boolean isStraight() {
        return isStraight;
    }

    /** Compiled on first need, which for most queries is never. */
    Pattern general() {
        Pattern compiled = general;
        if (compiled != null) return compiled;
        try {
            compiled = Pattern.compile(translated, flags);
        } catch (PatternSyntaxException e) {
            throw invalid(source, e.getDescription());
        }
        general = compiled;
        return compiled;
    }
}
