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
        long shown = year > 0 ? year : 1 - year;
        if (shown < 10_000) NumberPrinter.word(NumberPrinter.pairs(shown / 100, 0xF), 2, out);
        else NumberPrinter.padded(shown / 100, 2, out);
        threeFields('-', shown % 100, Days.month(civil), Days.day(civil), out);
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
        long minutes = seconds / 60;
        long hours = minutes / 60;
        if (hours >= 100) NumberPrinter.padded(hours / 100, 1, out);
        threeFields(':', hours % 100, minutes - hours * 60, seconds - minutes * 60, out);
        long fraction = Math.abs(micros % Micros.SECOND);
        if (fraction == 0) return;
        int width = 6;
        for (; fraction % 10 == 0; width--) fraction /= 10;
        out.append((byte) '.');
        NumberPrinter.padded(fraction, width, out);
    }

    /** Two digits each. */
    private static void threeFields(char separator, long first, long second, long third, VectorBuilder out) {
        long digits = NumberPrinter.pairs(first | (second << 24) | (third << 48), 0x000F_0000_0F00_000FL);
        NumberPrinter.word(digits ^ ((separator ^ '0') * 0x0100_0001_0000L), Long.BYTES, out);
    }
}
