package io.pdstore.exec.function.time;

import io.pdstore.codec.value.Interval;

/** Timestamps, which are microseconds since 1970. Overflow is an ArithmeticException. */
public final class Micros {
    public static final long MILLISECOND = 1000;
    public static final long SECOND = 1000 * MILLISECOND;
    public static final long MINUTE = 60 * SECOND;
    public static final long HOUR = 60 * MINUTE;
    public static final long DAY = Interval.MICROS_PER_DAY;

    private Micros() {}

    public static long days(long timestamp) {
        return Math.floorDiv(timestamp, DAY);
    }

    public static long timeOfDay(long timestamp) {
        return Math.floorMod(timestamp, DAY);
    }

    public static long of(long days, long timeOfDay) {
        return Math.addExact(Math.multiplyExact(days, DAY), timeOfDay);
    }

    /** Whether every time on this date, and its end, is a timestamp. */
    public static boolean covers(long days) {
        return Math.abs(days) < Long.MAX_VALUE / DAY;
    }

    /** The nearest whole number. */
    public static long round(double micros) {
        if (!(Math.abs(micros) < 0x1p63)) throw new ArithmeticException();
        return (long) Math.rint(micros);
    }

    /** Adds the months first, keeping the day of the month where the new month has it. */
    public static long plus(long timestamp, long months, long days, long micros) {
        long date = days(timestamp);
        if (months != 0) date = Days.plusMonths(date, months);
        return Math.addExact(of(date + days, timeOfDay(timestamp)), micros);
    }

    /** The start of the bucket that holds a time, where one bucket starts at the origin. */
    public static long bucket(long timestamp, Interval width, long origin) {
        if (width.months() == 0) {
            long length = of(width.days(), width.micros());
            return Math.subtractExact(timestamp, Math.floorMod(Math.subtractExact(timestamp, origin % length), length));
        }
        long months = Days.months(Days.civil(days(timestamp)));
        long past = Math.floorMod(months - Days.months(Days.civil(days(origin))), (long) width.months());
        return of(Days.inMonth(months - past, 1), 0);
    }
}
