package io.pdstore.exec.function.regex;

import io.pdstore.exec.function.string.Utf8;
import org.jspecify.annotations.Nullable;
import org.safere.Utf8Input;
import org.safere.Utf8Matcher;

/** The matches of a pattern in one text after another, from left to right. For one thread. */
public final class Matches {
    private final Regex regex;
    private final @Nullable Backtracker quick;
    private final boolean asciiOnly;
    private final boolean anchored;
    private final int[] slots;
    private @Nullable Utf8Matcher general;
    private boolean tryQuick;
    private byte[] data = {};
    private int from;
    private int to;
    private int next;
    private int found;

    Matches(Regex regex, @Nullable Step steps, boolean asciiOnly, boolean oneLine) {
        this.regex = regex;
        this.slots = new int[2 * regex.groups() + 2];
        this.quick = steps == null ? null : new Backtracker(steps, slots, oneLine);
        this.anchored = steps != null && Backtracker.isAnchored(steps);
        this.asciiOnly = asciiOnly;
    }

    public int groups() {
        return regex.groups();
    }

    /** @param possible false if the text is already known to have no match */
    public void reset(byte[] data, int from, int to, boolean possible) {
        this.data = data;
        this.from = from;
        this.to = to;
        next = possible ? from : to + 1;
        found = 0;
        general = null;
        if (quick == null || !possible) return;
        quick.reset(data, from, to);
        tryQuick = !asciiOnly || Utf8.skipAscii(data, from, to) == to;
    }

    /** Whether the text has a match, for which an automaton needs only one pass. */
    public boolean any() {
        if (next > to || anchored || regex.isStraight()) return find();
        return regex.general().find(Utf8Input.trusted(data, from, to - from));
    }

    /** Moves to the next match. One may be empty right where the last ended, unless that was empty too. */
    public boolean find() {
        if (next > to) return false;
        boolean matched = tryQuick && quick != null && quick.find(next, anchored);
        if (quick == null || !tryQuick || quick.gaveUp()) matched = findGeneral();
        next = !matched ? to + 1 : slots[1] == slots[0] ? slots[1] + 1 : slots[1];
        found++;
        return matched;
    }

    private boolean findGeneral() {
        tryQuick = false;
        if (general == null) {
            general = regex.general().matcher(Utf8Input.trusted(data, from, to - from));
            for (int i = 0; i < found; i++) general.find();
        }
        if (!general.find()) return false;
        for (int group = 0; group <= groups(); group++) {
            boolean matched = general.start(group) >= 0;
            slots[2 * group] = matched ? from + general.start(group) : -1;
            slots[2 * group + 1] = matched ? from + general.end(group) : -1;
        }
        return true;
    }

    /** Where a group starts in the text's array, or -1 if it took no part in the match. */
    public int start(int group) {
        return slots[2 * group];
    }

    public int end(int group) {
        return slots[2 * group + 1];
    }
}
