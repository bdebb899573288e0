package io.pdstore.exec.function.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.codec.value.Interval;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.time.DatePart;
import io.pdstore.exec.function.time.Days;
import io.pdstore.exec.function.time.Intervals;
import io.pdstore.exec.function.time.Micros;
import org.jspecify.annotations.Nullable;

/** Reads dates, timestamps and intervals as a cast does. Each method adds a row and returns true, or adds nothing. */
public final class TimeParser {
    static final long INVALID = Long.MIN_VALUE;

    private TimeParser() {}

    /** A time may follow, and is dropped. */
    public static boolean date(byte[] data, int from, int to, VectorBuilder out) {
        Cursor text = new Cursor(data, from, to);
        long days = days(text);
        if (days == INVALID || timeAfterDate(text) == INVALID) return false;
        out.addLong(days);
        return true;
    }

    /** An offset from UTC may follow, and is dropped, as TIMESTAMP has no time zone. */
    public static boolean timestamp(byte[] data, int from, int to, VectorBuilder out) {
        Cursor text = new Cursor(data, from, to);
        long days = days(text);
        long time = days == INVALID || !Micros.covers(days) ? INVALID : timeAfterDate(text);
        if (time == INVALID) return false;
        out.addLong(Micros.of(days, time));
        return true;
    }

    private static long days(Cursor text) {
        if (text.takeWord("epoch")) return text.atEnd() ? 0 : INVALID;
        boolean negative = text.take('-');
        long year = text.number(9);
        int separator = text.peek();
        if (year < 0 || "-/\\ ".indexOf(separator) < 0) return INVALID;
        text.at++;
        long month = text.number(2);
        long day = text.take(separator) ? text.number(2) : -1;
        if (negative) year = -year;
        else if (year > 0 && text.takeWord(" (BC)")) year = 1 - year;
        return Days.isValid(year, month, day) ? Days.of(year, (int) month, (int) day) : INVALID;
    }

    private static long timeAfterDate(Cursor text) {
        if (text.atEnd()) return 0;
        if (!text.take('T') && !text.take(' ')) return INVALID;
        text.skipSpaces();
        long time = clock(text.number(2), text);
        if (time > Micros.DAY) return INVALID;
        if (text.atEnd()) return time;
        boolean zone = text.take('Z') || text.takeWord(" UTC") || offset(text) != INVALID;
        return zone && text.atEnd() ? time : INVALID;
    }

    /** Reads what follows the hours in {@code H:M[:S[.F]]}. */
    private static long clock(long hours, Cursor text) {
        long minutes = text.take(':') ? text.number(2) : -1;
        boolean hasSeconds = text.take(':');
        long seconds = hasSeconds ? text.number(2) : 0;
        if (hours < 0 || minutes < 0 || minutes > 59 || seconds < 0 || seconds > 59) return INVALID;
        long fraction = hasSeconds && text.take('.') ? text.millionths() : 0;
        return Math.multiplyExact(hours, Micros.HOUR) + minutes * Micros.MINUTE + seconds * Micros.SECOND + fraction;
    }

    /** Reads {@code +HH[[:]MM]}. */
    static long offset(Cursor text) {
        if (text.peek() != '+' && text.peek() != '-') return INVALID;
        boolean negative = text.takeSign();
        int start = text.at;
        long hours = text.number(2);
        if (text.at - start != 2) return INVALID;
        long minutes = text.take(':') || text.atDigit() ? text.number(2) : 0;
        if (minutes < 0) return INVALID;
        return (hours * Micros.HOUR + minutes * Micros.MINUTE) * (negative ? -1 : 1);
    }

    /** Counts with units, then perhaps a clock time and "ago": {@code 1 year 2.5 days 03:00:00}. */
    public static boolean interval(byte[] data, int from, int to, VectorBuilder out) {
        Cursor text = new Cursor(data, from, to);
        text.take('@');
        text.skipSpaces();
        Interval sum = new Interval(0, 0, 0);
        try {
            boolean first = true;
            do {
                Interval term = term(text, first);
                if (term == null) return false;
                sum = Intervals.plus(sum, term);
                first = false;
                text.skipSpaces();
                if (text.takeWord("ago")) {
                    if (!text.atEnd()) return false;
                    sum = Intervals.times(sum, -1);
                }
            } while (!text.atEnd());
        } catch (ArithmeticException outOfRange) {
            return false;
        }
        Intervals.add(sum, out);
        return true;
    }

    private static @Nullable Interval term(Cursor text, boolean first) {
        int sign = text.take('-') ? -1 : 1;
        long count = text.number(Type.MAX_LONG_PRECISION);
        if (count < 0) return null;
        if (text.peek() == ':') {
            long time = clock(count, text);
            return time < 0 ? null : new Interval(0, 0, sign * time);
        }
        long millionths = text.take('.') ? text.millionths() : 0;
        text.skipSpaces();
        int start = text.at;
        while (Character.isLetter(text.peek())) text.at++;
        boolean bare = first && start == text.end;
        DatePart unit = bare ? DatePart.SECOND : DatePart.named(new String(text.data, start, text.at - start, UTF_8));
        if (unit == null || !unit.isUnit()) return null;
        Interval one = unit.interval();
        return Intervals.times(Intervals.plus(Intervals.times(one, count), fraction(one, millionths)), sign);
    }

    /** A fraction of a year or more is rounded to whole months, and one of a quarter to whole days. */
    private static Interval fraction(Interval unit, long millionths) {
        long million = Micros.SECOND;
        long months = unit.months() * millionths;
        if (unit.months() >= 12) return Intervals.of((months + million / 2) / million, 0, 0);
        long days = months % million * Intervals.DAYS_PER_MONTH + unit.days() * millionths;
        if (unit.months() > 1) return Intervals.of(months / million, (days + million / 2) / million, 0);
        long micros = days % million * (Micros.DAY / million) + unit.micros() * millionths / million;
        return Intervals.of(0, days / million, micros);
    }
}
