package io.pdstore.exec.function.text;

import io.pdstore.exec.function.time.Micros;

/** A position in text that is being parsed. A method that does not find what it looks for leaves it where it was. */
final class Cursor {
    final byte[] data;
    final int end;
    int at;

    Cursor(byte[] data) {
        this.data = data;
        this.end = data.length;
    }

    /** Leaves out the white space at both ends. */
    Cursor(byte[] data, int from, int to) {
        while (to > from && isSpace(data[to - 1])) to--;
        while (from < to && isSpace(data[from])) from++;
        this.data = data;
        this.at = from;
        this.end = to;
    }

    static boolean isSpace(int character) {
        return character == ' ' || (character >= '\t' && character <= '\r');
    }

    boolean atEnd() {
        return at == end;
    }

    /** The next byte, or -1 at the end. */
    int peek() {
        return at < end ? data[at] & 0xFF : -1;
    }

    boolean atDigit() {
        return at < end && isDigit(data[at]);
    }

    static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }

    boolean take(int character) {
        if (peek() != character) return false;
        at++;
        return true;
    }

    /** Takes an ASCII word in any case. */
    boolean takeWord(String word) {
        if (end - at < word.length()) return false;
        for (int i = 0; i < word.length(); i++) {
            if (Character.toLowerCase(data[at + i] & 0xFF) != Character.toLowerCase(word.charAt(i))) return false;
        }
        at += word.length();
        return true;
    }

    /** Takes a sign if there is one, and returns whether it was a minus. */
    boolean takeSign() {
        return !take('+') && take('-');
    }

    void skipSpaces() {
        while (isSpace(peek())) at++;
    }

    /** Takes one digit or more, up to a limit of at most 18; returns their value, or -1 if there is none. */
    long number(int maxDigits) {
        if (!atDigit()) return -1;
        long value = 0;
        for (int i = 0; i < maxDigits && atDigit(); i++) value = value * 10 + data[at++] - '0';
        return value;
    }

    /** Takes the digits after a point, and returns the first six as millionths. */
    long millionths() {
        long value = 0;
        for (long weight = Micros.SECOND / 10; atDigit(); weight /= 10) value += weight * (data[at++] - '0');
        return value;
    }
}
