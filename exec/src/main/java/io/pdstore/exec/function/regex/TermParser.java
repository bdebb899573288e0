package io.pdstore.exec.function.regex;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the common part of Java's pattern syntax, and gives up on the rest, mistakes included. */
final class TermParser {
    private static final int MAX_LENGTH = 1000;
    private static final int MAX_COUNT = 1000;
    private static final int ASCII = 128;
    private static final int BYTES = 256;

    private final String pattern;
    private final boolean ignoreCase;
    private final boolean dotAll;
    private int at;
    private int groups;
    private boolean failed;

    TermParser(String pattern, boolean ignoreCase, boolean dotAll) {
        this.pattern = pattern;
        this.ignoreCase = take("(?i)") || ignoreCase;
        this.dotAll = dotAll;
    }

    /** The whole match as group 0, or null if the pattern is beyond this parser. */
    @Nullable
    Term parse() {
        if (pattern.length() > MAX_LENGTH) return null;
        Term term = new Term.Capture(0, choice());
        return failed || at < pattern.length() ? null : term;
    }

    int groups() {
        return groups;
    }

    /** If so, the terms hold only for ASCII text, since other letters can be cases of ASCII ones. */
    boolean ignoresCase() {
        return ignoreCase;
    }

    private boolean take(String text) {
        if (!pattern.startsWith(text, at)) return false;
        at += text.length();
        return true;
    }

    private boolean atAnyOf(String characters) {
        return at < pattern.length() && characters.indexOf(pattern.charAt(at)) >= 0;
    }

    private Term choice() {
        List<Term> terms = new ArrayList<>();
        while (!failed && at < pattern.length() && !atAnyOf("|)")) {
            Term term = repeated(atom());
            if (term instanceof Term.Literal next && !terms.isEmpty() && terms.getLast() instanceof Term.Literal last) {
                terms.set(terms.size() - 1, new Term.Literal(last.text() + next.text()));
            } else {
                terms.add(term);
            }
        }
        Term sequence = new Term.Sequence(terms);
        return take("|") ? new Term.Choice(sequence, choice()) : sequence;
    }

    private Term repeated(Term term) {
        if (!atAnyOf("*+?{")) return term;
        char symbol = pattern.charAt(at++);
        int min = symbol == '{' ? count() : symbol == '+' ? 1 : 0;
        int max = symbol == '?' ? 1 : Term.UNBOUNDED;
        if (symbol == '{') {
            if (!take(",")) max = min;
            else if (!atAnyOf("}")) max = count();
            failed |= !take("}") || max < min;
        }
        // Engines disagree on what repeating an empty match captures.
        failed |= term.mayBeEmpty() && (max != 1 || term instanceof Term.Anchor);
        return new Term.Repeat(term, min, max, !take("?"));
    }

    private int count() {
        int count = 0;
        while (atAnyOf("0123456789") && count <= MAX_COUNT) count = count * 10 + pattern.charAt(at++) - '0';
        failed |= count > MAX_COUNT;
        return count;
    }

    private Term atom() {
        if (take("^") || take("\\A")) return Term.Anchor.START;
        if (take("\\z")) return Term.Anchor.END;
        if (take("\\b")) return Term.Anchor.WORD_BOUNDARY;
        if (take("(")) {
            int group = take("?:") ? 0 : ++groups;
            Term inner = choice();
            failed |= !take(")");
            return group == 0 ? inner : new Term.Capture(group, inner);
        }
        BitSet set = new BitSet(BYTES);
        if (take(".")) {
            set.set(0, BYTES);
            set.set('\n', dotAll);
        } else if (take("[")) {
            characterClass(set);
        } else if (!shorthand(set)) {
            failed |= atAnyOf("*+?{$");
            int character = character();
            if (!ignoreCase || !Character.isLetter(character)) {
                failed |= ignoreCase && character >= ASCII;
                return new Term.Literal(Character.toString(character));
            }
            addRange(character, character, set);
        }
        return new Term.OneOf(set);
    }

    private void characterClass(BitSet set) {
        boolean negated = take("^");
        while (!failed && !take("]")) {
            if (shorthand(set)) continue;
            failed |= atAnyOf("[");
            int first = character();
            addRange(first, take("-") ? character() : first, set);
        }
        if (negated) set.flip(0, BYTES);
    }

    private void addRange(int first, int last, BitSet set) {
        failed |= last >= ASCII || last < first;
        for (int character = first; character <= last && !failed; character++) {
            set.set(character);
            if (ignoreCase && Character.isLetter(character)) set.set(character ^ ' ');
        }
    }

    private boolean shorthand(BitSet set) {
        if (!take("\\d") && !take("\\D") && !take("\\w") && !take("\\W")) return false;
        char name = pattern.charAt(at - 1);
        for (int value = 0; value < BYTES; value++) {
            boolean member = (name == 'd' || name == 'D') ? value >= '0' && value <= '9' : isWord(value);
            if (member == Character.isLowerCase(name)) set.set(value);
        }
        return true;
    }

    static boolean isWord(int value) {
        return value >= 0 && value < ASCII && (value == '_' || Character.isLetterOrDigit(value));
    }

    private int character() {
        boolean escaped = take("\\");
        if (at == pattern.length()) {
            failed = true;
            return 0;
        }
        int character = pattern.codePointAt(at);
        at += Character.charCount(character);
        if (!escaped) return character;
        int control = "tnfr".indexOf(character);
        failed |= control < 0 && Character.isLetterOrDigit(character);
        return control < 0 ? character : "\t\n\f\r".charAt(control);
    }
}
