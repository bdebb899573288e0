package io.pdstore.exec.function.regex;

/** One step of the backtracker, linked to what follows it. Only {@link StepLinker} changes one. */
final class Step {
    enum Kind {
        ACCEPT,
        START,
        END,
        WORD_BOUNDARY,
        /** Notes the position in {@link Step#slot}. */
        SAVE,
        LITERAL,
        /** From {@link Step#min} to {@link Step#max} code points of a set. */
        RUN,
        /** Tries {@link Step#next}, then {@link Step#other}. */
        FORK
    }

    final Kind kind;
    Step next = this;
    Step other = this;
    int slot;
    byte[] literal = {};

    /** The first eight bytes of the literal. */
    long word;

    boolean[] members = {};
    int min;
    int max;
    boolean greedy;

    /** The one byte that is not among the {@link #members}, if there is just one; else -1. */
    int stop = -1;

    /** The bytes that can come next where the steps from here on match before the end of the text. */
    boolean[] starters = {};

    /** Whether a run never has to give anything back, because none of its members can start what follows. */
    boolean possessive;

    Step(Kind kind) {
        this.kind = kind;
    }
}
