package io.pdstore.exec.function.time;

import io.pdstore.codec.value.Interval;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.number.Reals;

/** Arithmetic on intervals. Overflow is an ArithmeticException. */
public final class Intervals {
    public static final int DAYS_PER_MONTH = 30;
    private static final double SECONDS_PER_DAY = 86_400;
    private static final double DAYS_PER_YEAR = 365.25;

    private Intervals() {}

    public static void add(Interval interval, VectorBuilder out) {
        int at = out.extend(Interval.BYTES);
        interval.write(out.data(), at);
        out.endValue();
    }

    public static Interval of(long months, long days, long micros) {
        return new Interval(Math.toIntExact(months), Math.toIntExact(days), micros);
    }

    public static Interval plus(Interval a, Interval b) {
        return of((long) a.months() + b.months(), (long) a.days() + b.days(), Math.addExact(a.micros(), b.micros()));
    }

    public static Interval times(Interval interval, long factor) {
        return of(
                Math.multiplyExact(factor, interval.months()),
                Math.multiplyExact(factor, interval.days()),
                Math.multiplyExact(factor, interval.micros()));
    }

    /** Fractions of a month become days, and fractions of a day become time, as in PostgreSQL. */
    public static Interval ofFractions(double months, double days, double micros) {
        long wholeMonths = Micros.round(Reals.truncate(months));
        long wholeDays = Micros.round(Reals.truncate(days));
        double spareDays = toSixDigits((months - (double) wholeMonths) * DAYS_PER_MONTH);
        double seconds = toSixDigits((days - (double) wholeDays + spareDays - (int) spareDays) * SECONDS_PER_DAY);
        int carried = (int) (seconds / SECONDS_PER_DAY);
        return of(
                wholeMonths,
                wholeDays + carried + (int) spareDays,
                Micros.round(micros + (seconds - carried * SECONDS_PER_DAY) * 1e6));
    }

    private static double toSixDigits(double value) {
        return Math.rint(value * 1e6) / 1e6;
    }

    /** In days and time. */
    public static Interval between(long start, long end) {
        long micros = Math.subtractExact(end, start);
        return of(0, micros / Micros.DAY, micros % Micros.DAY);
    }

    /** In months, days and time, subtracting field by field. */
    public static Interval age(long start, long end) {
        if (end < start) return times(age(/* start= */ end, /* end= */ start), -1);
        long from = Days.civil(Micros.days(start));
        long to = Days.civil(Micros.days(end));
        long micros = Micros.timeOfDay(end) - Micros.timeOfDay(start);
        long days = Days.day(to) - Days.day(from) + Micros.days(micros);
        long months = Days.months(to) - Days.months(from);
        return days < 0
                ? of(months - 1, days + Days.monthLength(Days.year(from), Days.month(from)), Micros.timeOfDay(micros))
                : of(months, days, Micros.timeOfDay(micros));
    }

    /** Counts 365.25 days to a year, and 30 to each further month. */
    public static double seconds(Interval interval) {
        int years = interval.months() / 12;
        double days = years * DAYS_PER_YEAR + interval.months() % 12 * DAYS_PER_MONTH + interval.days();
        return days * SECONDS_PER_DAY + interval.micros() / 1e6;
    }

    /** In a unit of so many microseconds, counting 30 days to a month. */
    public static long length(Interval interval, long unit) {
        long days = (long) interval.months() * DAYS_PER_MONTH + interval.days();
        return Math.addExact(Math.multiplyExact(days, Micros.DAY / unit), interval.micros() / unit);
    }
}
