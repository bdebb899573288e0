package io.pdstore.exec.function.time;

import io.pdstore.codec.value.Interval;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.function.number.Divisor;
import io.pdstore.exec.plan.ScalarFunction.Body;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A field of a date, time or interval. Most are also units, of so many months or microseconds. */
public enum DatePart {
    MILLENNIUM(12_000, 0, "millennium millennia millenniums millenium mil mils"),
    CENTURY(1200, 0, "century centuries cent c"),
    DECADE(120, 0, "decade decades dec decs"),
    YEAR(12, 0, "year years yr yrs y"),
    QUARTER(3, 0, "quarter quarters"),
    MONTH(1, 0, "month months mon mons"),
    WEEK(0, 7 * Micros.DAY, "week weeks w weekofyear"),
    DAY(0, Micros.DAY, "day days d dayofmonth"),
    HOUR(0, Micros.HOUR, "hour hours hr hrs h"),
    MINUTE(0, Micros.MINUTE, "minute minutes min mins m"),
    SECOND(0, Micros.SECOND, "second seconds sec secs s"),
    MILLISECOND(0, Micros.MILLISECOND, "millisecond milliseconds ms msec msecs msecond mseconds"),
    MICROSECOND(0, 1, "microsecond microseconds us usec usecs usecond useconds"),
    DAY_OF_WEEK(0, 0, "dayofweek dow weekday"),
    ISO_DAY_OF_WEEK(0, 0, "isodow"),
    DAY_OF_YEAR(0, 0, "dayofyear doy"),
    ISO_YEAR(0, 0, "isoyear"),
    YEAR_WEEK(0, 0, "yearweek"),
    ERA(0, 0, "era");

    private final int months;
    private final long micros;
    private final String names;

    @SuppressWarnings("ImmutableEnumChecker") // It has only final longs and ints.
    private final Divisor length;

    DatePart(int months, long micros, String names) {
        this.months = months;
        this.micros = micros;
        this.length = new Divisor(Math.max(micros, 1));
        this.names = " " + names + " ";
    }

    public static @Nullable DatePart named(String name) {
        if (name.indexOf(' ') >= 0) return null;
        String word = " " + name.toLowerCase(Locale.ROOT) + " ";
        for (DatePart part : values()) {
            if (part.names.contains(word)) return part;
        }
        return null;
    }

    public boolean isUnit() {
        return months != 0 || micros != 0;
    }

    /** One of this unit. */
    public Interval interval() {
        return Intervals.of(months, micros / Micros.DAY, micros % Micros.DAY);
    }

    /** The longest step, of at most a day, within which this part of a timestamp stays the same. */
    public long grainMicros() {
        return micros == 0 ? Micros.DAY : Math.min(micros, Micros.DAY);
    }

    public long of(long days, long timeOfDay) {
        return switch (this) {
            case YEAR -> year(days);
            case QUARTER -> (Days.month(Days.civil(days)) + 2) / 3;
            case MONTH -> Days.month(Days.civil(days));
            case WEEK -> week(days);
            case DAY -> Days.day(Days.civil(days));
            case HOUR -> timeOfDay / Micros.HOUR;
            case MINUTE -> timeOfDay % Micros.HOUR / Micros.MINUTE;
            case SECOND -> timeOfDay % Micros.MINUTE / Micros.SECOND;
            case MILLISECOND -> timeOfDay % Micros.MINUTE / Micros.MILLISECOND;
            case MICROSECOND -> timeOfDay % Micros.MINUTE;
            case DAY_OF_WEEK -> (Days.sinceMonday(days) + 1) % 7;
            case ISO_DAY_OF_WEEK -> Days.sinceMonday(days) + 1;
            case DAY_OF_YEAR -> Days.dayOfYear(days);
            case ISO_YEAR -> year(thursday(days));
            case YEAR_WEEK -> year(thursday(days)) * 100 + (year(thursday(days)) > 0 ? week(days) : -week(days));
            case DECADE -> year(days) / 10;
            case MILLENNIUM, CENTURY ->
                year(days) > 0 ? (year(days) - 1) / (months / 12) + 1 : year(days) / (months / 12) - 1;
            case ERA -> year(days) > 0 ? 1 : 0;
        };
    }

    private static long year(long days) {
        return Days.year(Days.civil(days));
    }

    private static long week(long days) {
        return (Days.dayOfYear(thursday(days)) + 6L) / 7;
    }

    /** An ISO week belongs to the year of its Thursday. */
    private static long thursday(long days) {
        return days - Days.sinceMonday(days) + 3;
    }

    /** For the units but WEEK. */
    public long of(Interval interval) {
        if (this == QUARTER) return interval.months() % 12 / 3 + 1L;
        if (this == MONTH) return interval.months() % 12;
        if (months != 0) return interval.months() / months;
        return this == DAY ? interval.days() : of(0, interval.micros());
    }

    /** This part of the dates or timestamps in one argument. */
    public Body extraction(int position, boolean dates) {
        if (dates && this == YEAR) return ByDay.ofDate(position, DatePart::year);
        if (dates) return ByDay.ofDate(position, days -> of(days, 0));
        if (grainMicros() == Micros.DAY) return ByDay.ofTimestamp(position, days -> of(days, 0));
        if (this == HOUR) return Loops.unary(position, time -> Micros.timeOfDay(time) / Micros.HOUR);
        if (this == MINUTE) return Loops.unary(position, time -> Math.floorMod(time, Micros.HOUR) / Micros.MINUTE);
        return Loops.unary(position, time -> length.floor(Math.floorMod(time, Micros.MINUTE)));
    }

    /** The start of the unit that each timestamp in one argument lies in. */
    public Body truncation(int position) {
        if (months == 0 && this != WEEK)
            return Loops.unary(position, time -> Math.multiplyExact(length.floor(time), micros));
        return Loops.then(ByDay.ofTimestamp(position, this::firstDay), Loops.unary(days -> Micros.of(days, 0)));
    }

    private long firstDay(long days) {
        return this == WEEK ? days - Days.sinceMonday(days) : Days.inMonth(indexOfDate(days) * months, 1);
    }

    /** How many times a new unit starts between two timestamps; for weeks, the days divided by seven. */
    public long boundaries(long start, long end) {
        return this == WEEK ? DAY.boundaries(start, end) / 7 : Math.subtractExact(index(end), index(start));
    }

    /** How many whole units lie between two timestamps. */
    public long wholeUnits(long start, long end) {
        if (months == 0) return length.truncate(Math.subtractExact(end, start));
        long earlier = Math.min(start, end);
        long later = Math.max(start, end);
        long whole = MONTH.boundaries(earlier, later);
        if (Micros.plus(earlier, whole, 0, 0) > later) whole--;
        return (start <= end ? whole : -whole) / months;
    }

    private long index(long timestamp) {
        return months == 0 ? length.floor(timestamp) : indexOfDate(Micros.days(timestamp));
    }

    private long indexOfDate(long days) {
        long civil = Days.civil(days);
        return months < 12 ? Math.floorDiv(Days.months(civil), months) : Days.year(civil) / (months / 12);
    }
}
