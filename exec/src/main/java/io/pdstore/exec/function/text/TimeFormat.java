package io.pdstore.exec.function.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.function.time.DatePart;
import io.pdstore.exec.function.time.Days;
import io.pdstore.exec.function.time.Micros;
import io.pdstore.exec.plan.ScalarFunction.Body;
import java.util.ArrayList;
import java.util.List;

/** A format of strftime and strptime, as its items in order. */
public record TimeFormat(Item[] items) {
    private static final String CODES = "aAwudbhBmyYGHIpMSfgnzZjUWV";
    private static final String UNPADDED_CODES = "dmyHIMSj";

    /** A field by its letter, or with the code 0, one byte of literal text. */
    record Item(char code, boolean padded, byte literal) {}

    public static TimeFormat of(String format) {
        List<Item> items = new ArrayList<>();
        parse(format, items);
        return new TimeFormat(items.toArray(new Item[0]));
    }

    private static void parse(String format, List<Item> items) {
        byte[] text = format.getBytes(UTF_8);
        for (int at = 0; at < text.length; at++) {
            if (text[at] != '%') {
                items.add(new Item('\0', false, text[at]));
                continue;
            }
            boolean padded = ++at == text.length || text[at] != '-';
            if (!padded) at++;
            char code = at < text.length ? (char) text[at] : ' ';
            if ((padded ? CODES : UNPADDED_CODES).indexOf(code) >= 0) items.add(new Item(code, padded, (byte) 0));
            else if (padded && code == '%') items.add(new Item('\0', false, text[at]));
            else if (padded && code == 'c') parse("%Y-%m-%d %H:%M:%S", items);
            else if (padded && code == 'x') parse("%Y-%m-%d", items);
            else if (padded && (code == 'X' || code == 'T')) parse("%H:%M:%S", items);
            else
                throw new PdStoreException("The time format '" + format
                        + "' has an unknown field after a %. A full one is '%Y-%m-%d %H:%M:%S'");
        }
    }

    /** The longest step, of at most a day, within which the text stays the same. */
    public long grainMicros() {
        long grain = Micros.DAY;
        for (Item item : items) {
            grain = Math.min(
                    grain,
                    switch (item.code) {
                        case 'p' -> 12 * Micros.HOUR;
                        case 'H', 'I' -> Micros.HOUR;
                        case 'M' -> Micros.MINUTE;
                        case 'S' -> Micros.SECOND;
                        case 'g' -> Micros.MILLISECOND;
                        case 'f', 'n' -> 1;
                        default -> Micros.DAY;
                    });
        }
        return grain;
    }

    /** Prints the dates or timestamps of the first argument. */
    public Body printer(boolean dates) {
        Body general = Loops.build(Type.VARCHAR, true, (row, out) -> {
            long value = row.integer(0);
            print(dates ? value : Micros.days(value), dates ? 0 : Micros.timeOfDay(value), out);
        });
        FixedTimeFormat fixed = FixedTimeFormat.of(items);
        if (fixed == null) return general;
        return (arguments, count, scratch) -> {
            FlatVector printed = fixed.print(arguments[0], dates, count, scratch);
            return printed != null ? printed : general.apply(arguments, count, scratch);
        };
    }

    private void print(long days, long timeOfDay, VectorBuilder out) {
        long civil = Days.civil(days);
        for (Item item : items) {
            switch (item.code) {
                case '\0' -> out.append(item.literal);
                case 'a' ->
                    NumberPrinter.ascii(Days.dayName(Days.sinceMonday(days)).substring(0, 3), out);
                case 'A' -> NumberPrinter.ascii(Days.dayName(Days.sinceMonday(days)), out);
                case 'b', 'h' ->
                    NumberPrinter.ascii(Days.monthName(Days.month(civil)).substring(0, 3), out);
                case 'B' -> NumberPrinter.ascii(Days.monthName(Days.month(civil)), out);
                case 'p' -> NumberPrinter.ascii(timeOfDay < 12 * Micros.HOUR ? "AM" : "PM", out);
                case 'z' -> NumberPrinter.ascii("+00", out);
                case 'Z' -> {}
                default -> {
                    long value = number(item.code, days, civil, timeOfDay);
                    if (value < 0 || !item.padded) NumberPrinter.integer(value, out);
                    else NumberPrinter.padded(value, width(item.code), out);
                }
            }
        }
        out.endValue();
    }

    /** The digits of a numeric field. */
    static int width(char code) {
        return switch (code) {
            case 'w', 'u' -> 1;
            case 'j', 'g' -> 3;
            case 'Y', 'G' -> 4;
            case 'f' -> 6;
            case 'n' -> 9;
            default -> 2;
        };
    }

    private static long number(char code, long days, long civil, long timeOfDay) {
        return switch (code) {
            case 'Y' -> Days.year(civil);
            case 'y' -> Math.abs(Days.year(civil)) % 100;
            case 'm' -> Days.month(civil);
            case 'd' -> Days.day(civil);
            case 'H' -> timeOfDay / Micros.HOUR;
            case 'I' -> (timeOfDay / Micros.HOUR + 11) % 12 + 1;
            case 'M' -> timeOfDay / Micros.MINUTE % 60;
            case 'S' -> timeOfDay / Micros.SECOND % 60;
            case 'g' -> timeOfDay / Micros.MILLISECOND % 1000;
            case 'f' -> timeOfDay % Micros.SECOND;
            case 'n' -> timeOfDay % Micros.SECOND * 1000;
            case 'w' -> DatePart.DAY_OF_WEEK.of(days, 0);
            case 'u' -> DatePart.ISO_DAY_OF_WEEK.of(days, 0);
            case 'j' -> Days.dayOfYear(days);
            case 'G' -> DatePart.ISO_YEAR.of(days, 0);
            case 'V' -> DatePart.WEEK.of(days, 0);
            case 'U' -> (Days.dayOfYear(days) + 6 - DatePart.DAY_OF_WEEK.of(days, 0)) / 7;
            case 'W' -> (Days.dayOfYear(days) + 6 - Days.sinceMonday(days)) / 7;
            default -> throw new IllegalArgumentException("%" + code);
        };
    }
}
