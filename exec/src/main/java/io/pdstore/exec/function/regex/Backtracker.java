package io.pdstore.exec.function.regex;

import io.pdstore.exec.function.string.Search;
import io.pdstore.exec.function.string.Utf8;
import io.pdstore.exec.function.string.Words;

/** Follows steps through one text, within a budget of work that is linear in its length. For one thread. */
final class Backtracker {
    private static final int WORK_PER_BYTE = 32;
    private static final int MAX_DEPTH = 300;

    private final Step first;
    private final int[] slots;
    private final boolean oneLine;
    private byte[] data = {};
    private int from;
    private int to;
    private long budget;

    /**
     * @param slots receives the start and end of each group, or -1
     * @param oneLine whether the texts are known to have no line break
     */
    Backtracker(Step first, int[] slots, boolean oneLine) {
        this.oneLine = oneLine;
        this.first = first;
        this.slots = slots;
    }

    /** Whether a match can start only at the start of the text. */
    static boolean isAnchored(Step first) {
        while (first.kind == Step.Kind.SAVE) first = first.next;
        return first.kind == Step.Kind.START;
    }

    /** Whether no step ever has to be taken back. */
    static boolean isStraight(Step step) {
        for (; step.kind != Step.Kind.ACCEPT; step = step.next) {
            if (step.kind == Step.Kind.FORK || (step.kind == Step.Kind.RUN && !step.possessive)) return false;
        }
        return true;
    }

    void reset(byte[] data, int from, int to) {
        this.data = data;
        this.from = from;
        this.to = to;
        budget = WORK_PER_BYTE * (to - from + 8L);
    }

    /** If so, the last {@link #find} has told nothing. */
    boolean gaveUp() {
        return budget < 0;
    }

    boolean find(int start, boolean anchored) {
        // A failed attempt leaves behind only slots that every attempt sets.
        for (int slot = 0; slot < slots.length; slot++) slots[slot] = -1;
        if (anchored) return start == from && matches(first, from, 0);
        for (int at = start; at <= to && budget >= 0; at++) {
            at = skipToStarter(at);
            if (mayStart(first, at) && matches(first, at, 0)) return true;
        }
        return false;
    }

    private int skipToStarter(int at) {
        Step leading = first.next;
        if (leading.kind == Step.Kind.LITERAL) return Search.skipUntil(data, at, to, leading.literal[0]);
        boolean[] starters = first.starters;
        while (at < to && !starters[data[at] & 0xFF]) at++;
        return at;
    }

    private boolean mayStart(Step step, int at) {
        return at == to || (step.starters[data[at] & 0xFF] && !Utf8.isContinuation(data[at]));
    }

    /** @param depth the number of choices that may still be taken back */
    private boolean matches(Step step, int at, int depth) {
        if (depth > MAX_DEPTH) budget = -1;
        for (; --budget >= 0; step = step.next) {
            switch (step.kind) {
                case ACCEPT -> {
                    return true;
                }
                case START -> at = at == from ? at : -1;
                case END -> at = at == to ? at : -1;
                case WORD_BOUNDARY -> at = isWord(at - 1) != isWord(at) ? at : -1;
                case LITERAL -> {
                    budget -= step.literal.length / Long.BYTES;
                    at = skipLiteral(step, at);
                }
                case SAVE -> {
                    if (depth > 0) return saves(step, at, depth);
                    slots[step.slot] = at;
                }
                case FORK -> {
                    return (mayStart(step.next, at) && matches(step.next, at, depth + 1))
                            || (mayStart(step.other, at) && matches(step.other, at, depth + 1));
                }
                case RUN -> {
                    budget -= step.min;
                    int least = skipMembers(step, at, step.min, true);
                    if (least < 0) return false;
                    int most = step.max == Term.UNBOUNDED
                            ? skipAll(step, least)
                            : skipMembers(step, least, step.max - step.min, false);
                    budget -= most - least;
                    if (!step.possessive) return matchesAfterRun(step, least, most, depth + 1);
                    at = most;
                }
            }
            if (at < 0) return false;
        }
        return false;
    }

    private boolean saves(Step step, int at, int depth) {
        int before = slots[step.slot];
        slots[step.slot] = at;
        if (matches(step.next, at, depth + 1)) return true;
        slots[step.slot] = before;
        return false;
    }

    private boolean matchesAfterRun(Step run, int least, int most, int depth) {
        int direction = run.greedy ? -1 : 1;
        for (int at = run.greedy ? most : least; at >= least && at <= most && budget >= 0; at += direction) {
            if (mayStart(run.next, at) && matches(run.next, at, depth)) return true;
        }
        return false;
    }

    private boolean isWord(int at) {
        return at >= from && at < to && TermParser.isWord(data[at]);
    }

    private int skipLiteral(Step step, int at) {
        byte[] literal = step.literal;
        if (literal.length > to - at) return -1;
        boolean equal = (literal.length <= Long.BYTES && at <= data.length - Long.BYTES)
                ? ((Words.get(data, at) ^ step.word) << (Long.SIZE - Byte.SIZE * literal.length)) == 0
                : Search.isAt(data, at, literal, 0, literal.length);
        return equal ? at + literal.length : -1;
    }

    /** Skips up to so many code points of the run's set; if all are needed and not there, returns -1. */
    private int skipMembers(Step run, int at, int count, boolean needed) {
        for (; count > 0 && at < to && run.members[data[at] & 0xFF]; count--) at += Utf8.width(data[at]);
        return needed && count > 0 ? -1 : at;
    }

    private int skipAll(Step run, int at) {
        if (oneLine && run.stop == '\n') return to;
        if (run.stop >= 0) return Search.skipUntil(data, at, to, (byte) run.stop);
        while (at < to && run.members[data[at] & 0xFF]) at++;
        return at;
    }
}
