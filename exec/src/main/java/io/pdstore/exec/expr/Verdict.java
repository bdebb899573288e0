package io.pdstore.exec.expr;

/** For how many of a chunk's rows a predicate holds, as far as its dictionaries tell. */
public enum Verdict {
    NONE,
    SOME,
    ALL;

    Verdict complement() {
        return this == NONE ? ALL : this == ALL ? NONE : SOME;
    }
}
