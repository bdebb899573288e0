package io.pdstore.formats.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.codec.value.Type;
import io.pdstore.exec.function.time.Days;
import io.pdstore.exec.function.time.Micros;
import java.time.Month;
import java.util.List;
import java.util.stream.Stream;

/**
 * Reads dates and timestamps. Unlike a SQL cast it knows the spellings that exports use, and refuses digits beyond
 * microseconds unless it is lenient. Not thread-safe.
 */
final class Times {
    private static final List<byte[]> MONTHS =
            Stream.of(Month.values()).map(month -> month.name().getBytes(UTF_8)).toList();

    private final Reading reading;
    private final boolean lenient;
    private byte[] data = {};
    private int at;
    private int end;
    /** The result of the last successful {@link #read}. */
    long micros;

    Times(Reading reading, boolean lenient) {
        this.reading = reading;
        this.lenient = lenient;
    }

    boolean read(byte[] text, int from, int to) {
        data = text;
        at = from;
        end = to;
        if (!readDate()) return false;
        if (at == end) return true;
        if (reading.kind == Type.Kind.DATE && !lenient) return false;
        return (skip(' ') || skip('T') || skip(':')) && readTime() && readZone() && at == end;
    }

    private boolean readDate() {
        int start = at;
        int first = number(1, 4);
        if (first < 0) {
            // Jan 31, 2024
            int month = monthName();
            int day = skip(' ') ? number(1, 2) : -1;
            skip(',');
            return skip(' ') && date(number(4, 4), month, day);
        }
        boolean yearFirst = at - start == 4;
        if (at == end || at - start == 3) return false;
        char separator = (char) data[at++];
        if (yearFirst) {
            if (separator != '-' && separator != '/') return false;
            int month = number(1, 2);
            return skip(separator) && date(first, month, number(1, 2));
        }
        if ("-/. ".indexOf(separator) < 0) return false;
        int second = number(1, 2);
        int month = second < 0 ? monthName() : reading.isDayFirst() ? second : reading.isMonthFirst() ? first : -1;
        int day = second >= 0 && reading.isMonthFirst() ? second : first;
        return (separator != ' ' || second < 0) && skip(separator) && date(number(4, 4), month, day);
    }

    private boolean date(int year, int month, int day) {
        if (year < 1 || month < 1 || month > 12 || day < 1) return false;
        if (day > Days.monthLength(year, month)) return false;
        micros = Days.of(year, month, day) * Micros.DAY;
        return true;
    }

    private boolean readTime() {
        int hour = number(1, 2);
        int minute = skip(':') ? number(2, 2) : -1;
        if (skip(':')) {
            int second = number(2, 2);
            if (second < 0 || second > 59) return false;
            micros += second * Micros.SECOND;
            if ((skip('.') || skip(',')) && !readFraction()) return false;
        }
        if (end - at >= 3 && data[at] == ' ' && data[at + 2] == 'M' && (data[at + 1] == 'A' || data[at + 1] == 'P')) {
            if (hour < 1 || hour > 12) return false;
            hour = hour % 12 + (data[at + 1] == 'P' ? 12 : 0);
            at += 3;
        }
        micros += (hour * 60L + minute) * Micros.MINUTE;
        return hour >= 0 && hour < 24 && minute >= 0 && minute < 60;
    }

    private boolean readFraction() {
        int start = at;
        for (int unit = 100_000; at < end && data[at] >= '0' && data[at] <= '9'; at++, unit /= 10) {
            if (unit == 0 && data[at] != '0' && !lenient) return false;
            micros += (long) (data[at] - '0') * unit;
        }
        return at > start;
    }

    private boolean readZone() {
        if (at == end) return true;
        skip(' ');
        if (skip('Z')) return true;
        if (skip('U')) return skip('T') && skip('C');
        int sign = skip('+') ? 1 : skip('-') ? -1 : 0;
        int hours = number(2, 2);
        int minutes = skip(':') || at < end ? number(2, 2) : 0;
        micros -= sign * (hours * 60L + minutes) * Micros.MINUTE;
        return sign != 0 && hours >= 0 && hours < 24 && minutes >= 0 && minutes < 60;
    }

    /** An English month, whole or in three letters, or -1. */
    private int monthName() {
        for (int month = 0; month < MONTHS.size(); month++) {
            byte[] name = MONTHS.get(month);
            int length = 0;
            while (length < name.length && at + length < end && (data[at + length] & ~0x20) == name[length]) length++;
            if (length == 3 || length == name.length) {
                at += length;
                return month + 1;
            }
        }
        return -1;
    }

    /** Returns -1 if there are too few digits. */
    private int number(int minDigits, int maxDigits) {
        int start = at;
        int stop = Math.min(end, start + maxDigits);
        int value = 0;
        int position = start;
        while (position < stop && data[position] >= '0' && data[position] <= '9') {
            value = value * 10 + (data[position++] - '0');
        }
        at = position;
        return position - start >= minDigits ? value : -1;
    }

    private boolean skip(char expected) {
        if (at == end || data[at] != expected) return false;
        at++;
        return true;
    }
}
