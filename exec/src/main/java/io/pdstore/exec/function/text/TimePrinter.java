package io.pdstore.exec.function.text;

import io.pdstore.codec.value.Interval;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.time.Days;
import io.pdstore.exec.function.time.Micros;

/** Appends dates, timestamps and intervals to the value that a builder has open. */
public final class TimePrinter {
    private TimePrinter() {}

    public static void date(long days, VectorBuilder out) {
        long civil = Days.civil(days);
        long year = Days.year(civil);
        if (year > 0 && year < 10_000) {
            int at = out.extend(4);
            NumberPrinter.putPair((int) year / 100, out.data(), at);
            NumberPrinter.putPair((int) year % 100, out.data(), at + 2);
        } else {
            NumberPrinter.padded(year > 0 ? year : 1 - year, 4, out);
        }
        twoFields('-', Days.month(civil), Days.day(civil), out);
        if (year <= 0) NumberPrinter.ascii(" (BC)", out);
    }

    public static void timestamp(long micros, VectorBuilder out) {
        date(Micros.days(micros), out);
        out.append((byte) ' ');
        time(Micros.timeOfDay(micros), out);
    }

    public static void interval(Interval interval, VectorBuilder out) {
        boolean any = unit(interval.months() / 12, " year", false, out);
        any = unit(interval.months() % 12, " month", any, out);
        any = unit(interval.days(), " day", any, out);
        if (any && interval.micros() == 0) return;
        if (any) out.append((byte) ' ');
        if (interval.micros() < 0) out.append((byte) '-');
        time(interval.micros(), out);
    }

    /** Returns whether anything has been printed by now. */
    private static boolean unit(int count, String name, boolean any, VectorBuilder out) {
        if (count == 0) return any;
        if (any) out.append((byte) ' ');
        NumberPrinter.integer(count, out);
        NumberPrinter.ascii(name, out);
        if (count != 1 && count != -1) out.append((byte) 's');
        return true;
    }

    /** Leaves out the sign. */
    private static void time(long micros, VectorBuilder out) {
        long seconds = Math.abs(micros / Micros.SECOND);
        NumberPrinter.padded(seconds / 3600, 2, out);
        twoFields(':', (int) (seconds / 60 % 60), (int) (seconds % 60), out);
        long fraction = Math.abs(micros % Micros.SECOND);
        if (fraction == 0) return;
        int width = 6;
        for (; fraction % 10 == 0; width--) fraction /= 10;
        out.append((byte) '.');
        NumberPrinter.padded(fraction, width, out);
    }

    private static void twoFields(char separator, int first, int second, VectorBuilder out) {
        int at = out.extend(6);
        byte[] data = out.data();
        data[at] = (byte) separator;
        NumberPrinter.putPair(first, data, at + 1);
        data[at + 3] = (byte) separator;
        NumberPrinter.putPair(second, data, at + 4);
    }
}
