package io.pdstore.codec.vector;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.kernel.VerticalPacking;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An int for each row, kept in the compact form that storage has for it until somebody needs the plain array. Testing,
 * mapping and selecting work on the compact form, so they cost per run or exception, and a few cycles per 64 rows. For
 * one thread, unless it is plain.
 */
public final class Elements {
    /** Gives each of {@code count} values a new one. */
    public interface Mapping {
        int[] apply(int[] values, int count);
    }

    public interface Test {
        Selection apply(int[] values, int count);
    }

    private enum Form {
        PLAIN,
        RUNS,
        /** The common value follows the exceptions. */
        EXCEPTIONS
    }

    /** Below one row in this many, picking rows one by one beats a pass over all. */
    private static final int SPARSE = 16;

    private static final long[] NO_BITS = {};

    private final Form form;
    private final int[] values;
    private final Selection marks;

    /** Borrowed at the start, so that it lives as long as this does, whenever it is filled. */
    private final int[] array;

    private final long[] markBits;
    private boolean isExpanded;

    private Elements(Form form, int[] values, Selection marks, int[] array, long[] markBits) {
        this.form = form;
        this.values = values;
        this.marks = marks;
        this.array = array;
        this.markBits = markBits;
        this.isExpanded = form == Form.PLAIN;
    }

    public static Elements plain(int[] values, int count) {
        return new Elements(Form.PLAIN, values, Selection.all(count), values, NO_BITS);
    }

    /** @param starts the first row of each run */
    public static Elements runs(int[] values, Selection starts, Scratch scratch) {
        if (starts.isAll()) return plain(values, starts.count());
        return new Elements(Form.RUNS, values, starts, scratch.ints(starts.total()), starts.bits(scratch));
    }

    public static Elements constant(int value, int count, Scratch scratch) {
        int[] one = scratch.ints(1);
        one[0] = value;
        return runs(one, Selection.range(0, Math.min(1, count), count, scratch), scratch);
    }

    /** @param values one for each of the rows, and then the common value of all other rows */
    public static Elements exceptions(int[] values, Selection rows, Scratch scratch) {
        return new Elements(Form.EXCEPTIONS, values, rows, scratch.ints(rows.total()), rows.bits(scratch));
    }

    public int count() {
        return marks.total();
    }

    /** How many values {@link #map} and {@link #where} have to look at. */
    public int valueCount() {
        return marks.count() + (form == Form.EXCEPTIONS ? 1 : 0);
    }

    /** The first row of each run, if the elements are held as runs. Neighbouring runs may be equal. */
    public @Nullable Selection runStarts() {
        return form == Form.RUNS ? Selection.ofBits(markBits, marks.count(), count()) : null;
    }

    /** The rows that do not hold the {@link #common} value, if the elements are held as exceptions. */
    public @Nullable Selection exceptionRows() {
        return form == Form.EXCEPTIONS ? Selection.ofBits(markBits, marks.count(), count()) : null;
    }

    public int common() {
        return values[marks.count()];
    }

    /** One for each run, exception or row. */
    public int[] values() {
        return values;
    }

    /** A value for each row. */
    public int[] array() {
        if (isExpanded) return array;
        if (form == Form.RUNS) Kernels.get().expandRuns(values, markBits, count(), array);
        else Kernels.get().expandExceptions(values, markBits, common(), count(), array);
        isExpanded = true;
        return array;
    }

    public Elements map(Mapping mapping, Scratch scratch) {
        int[] mapped = mapping.apply(values, valueCount());
        return form == Form.PLAIN
                ? plain(mapped, count())
                : new Elements(form, mapped, marks, scratch.ints(count()), markBits);
    }

    public Selection where(Test test, Scratch scratch) {
        Selection passing = test.apply(values, valueCount());
        if (form == Form.PLAIN) return passing;
        if (passing.isEmpty()) return Selection.none(count());
        if (passing.isAll()) return Selection.all(count());
        int words = Selection.words(count());
        long[] passed = passing.bits(scratch);
        if (form == Form.RUNS) {
            long[] rows = Bits.deposit(
                    Bits.toggles(passed, Selection.words(valueCount()), scratch), markBits, words, scratch);
            Bits.accumulate(rows, words);
            return Selection.ofBits(rows, count());
        }
        long[] rows = Bits.deposit(passed, markBits, words, scratch);
        if ((passed[marks.count() >>> 6] >>> marks.count() & 1) != 0) {
            for (int w = 0; w < words; w++) rows[w] |= ~markBits[w];
        }
        return Selection.ofBits(rows, count());
    }

    public Elements select(Selection rows, Scratch scratch) {
        if (rows.isAll()) return this;
        if (form == Form.PLAIN) return plain(select(values, rows, scratch), rows.count());
        if (form == Form.RUNS)
            return marks.count() == 1 ? constant(values[0], rows.count(), scratch) : selectRuns(rows, scratch);
        int words = Selection.words(count());
        long[] selected = rows.bits(scratch);
        Selection kept = Selection.ofBits(Bits.extract(selected, markBits, words, scratch), marks.count());
        int[] keptValues = select(values, kept, scratch);
        keptValues[kept.count()] = common();
        return exceptions(
                keptValues, Selection.ofBits(Bits.extract(markBits, selected, words, scratch), rows.count()), scratch);
    }

    private Elements selectRuns(Selection rows, Scratch scratch) {
        int words = Selection.words(count());
        long[] selected = rows.bits(scratch);
        if (Arrays.equals(selected, 0, words, markBits, 0, words)) return plain(values, rows.count());
        long[] firsts = scratch.longs(words);
        long[] reached = scratch.longs(words);
        long[] lasts = scratch.longs(words);
        long carry = 0;
        for (int w = 0; w < words; w++) {
            // A run waits for its first selected row. Adding carries the wait from its start across the unselected
            // ones.
            long passed = ~selected[w];
            long begun = markBits[w] & passed;
            long waiting = markBits[w] | ((passed + begun + carry) ^ passed ^ begun);
            carry = (waiting & passed) >>> 63;
            firsts[w] = waiting;
            reached[w] = ~(waiting & passed);
            lasts[w] = markBits[w] >>> 1 | (w + 1 < words ? markBits[w + 1] << 63 : 1L << (count() - 1));
        }
        Selection kept = Selection.ofBits(Bits.extract(reached, lasts, words, scratch), marks.count());
        return runs(
                select(values, kept, scratch),
                Selection.ofBits(Bits.extract(firsts, selected, words, scratch), kept.count(), rows.count()),
                scratch);
    }

    /** The selected values of a plain array, which is the array itself if they are all. */
    public static int[] select(int[] values, Selection rows, Scratch scratch) {
        if (rows.isAll()) return values;
        int[] selected = scratch.ints(rows.count());
        if (rows.count() * SPARSE < rows.total() || values.length < rows.total() + VerticalPacking.LANES) {
            Kernels.get().gather(values, rows.total(), rows.rows(scratch), rows.count(), selected);
        } else {
            Kernels.get().compress(values, rows.bits(scratch), rows.total(), selected);
        }
        return selected;
    }
}
