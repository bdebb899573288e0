package io.pdstore.exec.function.time;

import java.util.List;

/** Days since 1970 to and from the calendar, without an object per date. Year 0 is 1 BC. */
public final class Days {
    private static final int DAYS_PER_400_YEARS = 146_097;
    private static final int MARCH_OF_YEAR_0 = -719_468;
    private static final int MAX_YEAR = 6_000_000;

    private Days() {}

    /** Year, month and day in one long, to be taken apart by {@link #year}, {@link #month} and {@link #day}. */
    public static long civil(long days) {
        // Years are counted from March, which puts the leap day last (Neri and Schneider, 2022).
        long quarterDays = 4 * (days - MARCH_OF_YEAR_0) + 3;
        long century = Math.floorDiv(quarterDays, DAYS_PER_400_YEARS);
        int inCentury = (int) (quarterDays - century * DAYS_PER_400_YEARS) | 3;
        long years = 2_939_745L * inCentury;
        long dayOfYear = (years & 0xFFFF_FFFFL) / 11_758_980;
        long monthAndDay = 2141 * dayOfYear + 197_913;
        long nextYear = (305 - dayOfYear) >>> 63;
        long year = 100 * century + (years >>> 32) + nextYear;
        return (year << 9) | (((monthAndDay >>> 16) - 12 * nextYear) << 5) | ((monthAndDay & 0xFFFF) / 2141 + 1);
    }

    public static long year(long civil) {
        return civil >> 9;
    }

    public static int month(long civil) {
        return (int) (civil >> 5) & 15;
    }

    public static int day(long civil) {
        return (int) civil & 31;
    }

    /** Months since the January of year 0. */
    public static long months(long civil) {
        return year(civil) * 12 + month(civil) - 1;
    }

    public static long of(long year, int month, int day) {
        long marchYear = month > 2 ? year : year - 1;
        int dayOfYear = (153 * (month > 2 ? month - 3 : month + 9) + 2) / 5 + day - 1;
        long century = Math.floorDiv(marchYear, 100);
        return marchYear * 365 + (marchYear >> 2) - century + (century >> 2) + dayOfYear + MARCH_OF_YEAR_0;
    }

    /** The given day of one of the {@link #months}, or that month's last if it is shorter. */
    public static long inMonth(long months, int day) {
        long year = Math.floorDiv(months, 12);
        int month = Math.floorMod(months, 12) + 1;
        return of(year, month, Math.min(day, monthLength(year, month)));
    }

    /** Keeps the day of the month where the new month has it. */
    public static long plusMonths(long days, long months) {
        long civil = civil(days);
        return inMonth(months(civil) + months, day(civil));
    }

    public static boolean isValid(long year, long month, long day) {
        return year > -MAX_YEAR
                && year < MAX_YEAR
                && month >= 1
                && month <= 12
                && day >= 1
                && day <= monthLength(year, (int) month)
                && isInRange(of(year, (int) month, (int) day));
    }

    /** Returns its argument, or throws ArithmeticException if that is no DATE. */
    public static long checked(long days) {
        if (!isInRange(days)) throw new ArithmeticException();
        return days;
    }

    private static boolean isInRange(long days) {
        return days > -Integer.MAX_VALUE && days < Integer.MAX_VALUE;
    }

    public static int monthLength(long year, int month) {
        if (month != 2) return 30 + ((month + month / 8) & 1);
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
    }

    /** 0 for Monday to 6 for Sunday. */
    public static int sinceMonday(long days) {
        return Math.floorMod(days + 3, 7);
    }

    /** Counts from 1. */
    public static int dayOfYear(long days) {
        return (int) (days - of(year(civil(days)), 1, 1)) + 1;
    }

    public static String monthName(int month) {
        return Names.MONTHS.get(month - 1);
    }

    public static String dayName(int sinceMonday) {
        return Names.DAYS.get(sinceMonday);
    }

    private static final class Names {
        static final List<String> DAYS =
                List.of("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday");
        static final List<String> MONTHS = List.of(
                "January February March April May June July August September October November December".split(" "));
    }
}
