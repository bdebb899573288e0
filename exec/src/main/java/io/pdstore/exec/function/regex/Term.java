package io.pdstore.exec.function.regex;

import java.util.BitSet;
import java.util.List;

/** A pattern of the kind that the backtracker takes. */
sealed interface Term {
    int UNBOUNDED = Integer.MAX_VALUE;

    record Literal(String text) implements Term {}

    /** One code point, by its first byte. The set has either all bytes past ASCII or none. */
    record OneOf(BitSet bytes) implements Term {}

    record Sequence(List<Term> terms) implements Term {}

    record Choice(Term first, Term second) implements Term {}

    record Capture(int group, Term term) implements Term {}

    record Repeat(Term term, int min, int max, boolean greedy) implements Term {}

    enum Anchor implements Term {
        START,
        END,
        WORD_BOUNDARY
    }

    default boolean mayBeEmpty() {
        if (this instanceof Sequence sequence) {
            for (Term term : sequence.terms) {
                if (!term.mayBeEmpty()) return false;
            }
            return true;
        }
        if (this instanceof Choice choice) return choice.first.mayBeEmpty() || choice.second.mayBeEmpty();
        if (this instanceof Capture capture) return capture.term.mayBeEmpty();
        if (this instanceof Repeat repeat) return repeat.min == 0 || repeat.term.mayBeEmpty();
        return this instanceof Anchor;
    }

    /** The longest literal that is certain to be part of every match. */
    default String required() {
        if (this instanceof Literal literal) return literal.text;
        if (this instanceof Capture capture) return capture.term.required();
        if (this instanceof Repeat repeat && repeat.min > 0) return repeat.term.required();
        String longest = "";
        if (this instanceof Sequence sequence) {
            for (Term term : sequence.terms) {
                String required = term.required();
                if (required.length() > longest.length()) longest = required;
            }
        }
        return longest;
    }
}
