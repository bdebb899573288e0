package io.pdstore.exec.function.text;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.number.Exact;
import io.pdstore.exec.function.time.Days;
import io.pdstore.exec.function.time.Micros;

/** Reads a timestamp in a {@link TimeFormat}. Fields that the format lacks are those of 1900-01-01 00:00:00. */
public final class FormattedTimeParser {
    private static final String UNREADABLE_CODES = "GVUWZ";

    private final Cursor text;
    private long year = 1900;
    private long month = 1;
    private long day = 1;
    private long dayOfYear;
    private long hour;
    private long micros;
    private long halfDay = -1;

    private FormattedTimeParser(Cursor text) {
        this.text = text;
    }

    public static void checkReadable(TimeFormat format) {
        for (TimeFormat.Item item : format.items()) {
            if (UNREADABLE_CODES.indexOf(item.code()) >= 0)
                throw new PdStoreException("strptime does not support %" + item.code());
        }
    }

    /** Adds a row and returns true, or adds nothing. A time with an offset is converted to UTC. */
    public static boolean parse(TimeFormat format, byte[] data, int from, int to, VectorBuilder out) {
        FormattedTimeParser parser = new FormattedTimeParser(new Cursor(data, from, to));
        for (TimeFormat.Item item : format.items()) {
            if (!parser.read(item)) return false;
        }
        return parser.text.atEnd() && parser.finish(out);
    }

    private boolean finish(VectorBuilder out) {
        if (!Days.isValid(year, month, day) || (halfDay >= 0 && hour > 12)) return false;
        long days = dayOfYear > 0 ? Days.of(year, 1, 1) + dayOfYear - 1 : Days.of(year, (int) month, (int) day);
        out.addLong(Micros.of(days, (halfDay < 0 ? hour : hour % 12 + 12 * halfDay) * Micros.HOUR + micros));
        return true;
    }

    private boolean read(TimeFormat.Item item) {
        return switch (item.code()) {
            case '\0' -> readLiteral(item.literal());
            case 'a', 'A' -> readName(7, item.code() == 'a') >= 0;
            case 'b', 'h', 'B' -> {
                month = readName(12, item.code() != 'B') + 1L;
                yield month > 0;
            }
            case 'p' -> {
                halfDay = text.takeWord("AM") ? 0 : text.takeWord("PM") ? 1 : -1;
                yield halfDay >= 0;
            }
            case 'z' -> {
                long offset = text.take('Z') ? 0 : TimeParser.offset(text);
                micros -= offset;
                yield offset != TimeParser.INVALID;
            }
            default -> readNumber(item.code());
        };
    }

    /** A space stands for any run of white space. */
    private boolean readLiteral(byte literal) {
        if (!Cursor.isSpace(literal)) return text.take(literal & 0xFF);
        boolean spaced =
                text.atEnd() || Cursor.isSpace(text.peek()) || (text.at > 0 && Cursor.isSpace(text.data[text.at - 1]));
        text.skipSpaces();
        return spaced;
    }

    /** Returns which of the 7 days or 12 months it was, from 0, or -1. */
    private int readName(int count, boolean abbreviated) {
        for (int i = 0; i < count; i++) {
            String name = count == 7 ? Days.dayName(i) : Days.monthName(i + 1);
            if (text.takeWord(abbreviated ? name.substring(0, 3) : name)) return i;
        }
        return -1;
    }

    private boolean readNumber(char code) {
        int start = text.at;
        long value = text.number(TimeFormat.width(code));
        switch (code) {
            case 'Y' -> year = value;
            case 'y' -> year = value + (value < 69 ? 2000 : 1900);
            case 'm' -> month = value;
            case 'd' -> day = value;
            case 'j' -> dayOfYear = value;
            case 'H', 'I' -> hour = value;
            case 'M' -> micros += value * Micros.MINUTE;
            case 'S' -> micros += value * Micros.SECOND;
            case 'f', 'g', 'n' -> micros += (value * Exact.power(9 - (text.at - start)) + 500) / 1000;
            default -> {}
        }
        return switch (code) {
            case 'H' -> value >= 0 && value < 24;
            case 'I' -> value >= 1 && value <= 12;
            case 'M', 'S' -> value >= 0 && value < 60;
            case 'j' -> value >= 1 && value <= 366;
            case 'w' -> value >= 0 && value < 7;
            case 'u' -> value >= 1 && value <= 7;
            default -> value >= 0;
        };
    }
}
