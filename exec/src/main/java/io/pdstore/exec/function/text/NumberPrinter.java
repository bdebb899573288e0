package io.pdstore.exec.function.text;

import io.pdstore.codec.value.Int128;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.number.Exact;
import io.pdstore.exec.function.string.Words;

/** Appends numbers to the value that a builder has open. */
public final class NumberPrinter {
    private static final int SAFE_DOUBLE_DIGITS = 15;
    private static final int WORD_DIGITS = 8;
    private static final long WORD_LIMIT = 100_000_000;
    private static final long ZEROS = 0x3030_3030_3030_3030L;

    private NumberPrinter() {}

    public static void ascii(String text, VectorBuilder out) {
        int at = out.extend(text.length());
        byte[] data = out.data();
        for (int i = 0; i < text.length(); i++) data[at + i] = (byte) text.charAt(i);
    }

    public static void integer(long value, VectorBuilder out) {
        if (value < 0) out.append((byte) '-');
        padded(Math.abs(value), 1, out);
    }

    /** A value that is not negative, or the magnitude 2^63, with zeros in front up to a width. */
    public static void padded(long magnitude, int width, VectorBuilder out) {
        int length = Math.max(width, digits(magnitude));
        if (length > WORD_DIGITS) {
            long upper = Math.abs(magnitude / WORD_LIMIT);
            padded(upper, length - WORD_DIGITS, out);
            word(eightDigits(magnitude - upper * WORD_LIMIT), WORD_DIGITS, out);
        } else {
            word(eightDigits(magnitude) >>> (Byte.SIZE * (WORD_DIGITS - length)), length, out);
        }
    }

    /** Appends the first bytes of a word. */
    static void word(long word, int length, VectorBuilder out) {
        int at = out.extend(Long.BYTES);
        Words.put(out.data(), at, word);
        out.shorten(Long.BYTES - length);
    }

    /** Splits a number below 10^8 in halves, then each of those at once, and so on down to single digits. */
    private static long eightDigits(long value) {
        long upper = (value * 109_951_163) >>> 40;
        long fours = upper | ((value - upper * 10_000) << 32);
        long hundreds = ((fours * 10_486) >>> 20) & 0x7F_0000_007FL;
        return pairs(hundreds | ((fours - hundreds * 100) << 16), 0x000F_000F_000F_000FL);
    }

    /** The digits of numbers below 100 that lie at least 16 bits apart, at the places that the mask has. */
    static long pairs(long numbers, long mask) {
        long tens = ((numbers * 103) >>> 10) & mask;
        return tens | ((numbers - tens * 10) << Byte.SIZE) | ZEROS;
    }

    static void putPair(int value, byte[] data, int at) {
        long digits = pairs(value, 0xF);
        data[at] = (byte) digits;
        data[at + 1] = (byte) (digits >> Byte.SIZE);
    }

    private static int digits(long magnitude) {
        // 1233/4096 is just under the digits in a bit.
        int atLeast = ((Long.SIZE - Long.numberOfLeadingZeros(magnitude)) * 1233) >>> 12;
        return atLeast > Type.MAX_LONG_PRECISION || magnitude < Exact.power(atLeast) ? atLeast : atLeast + 1;
    }

    /** An integer or unscaled decimal of either width. */
    public static void exact(Type type, long high, long low, VectorBuilder out) {
        if (high < 0) out.append((byte) '-');
        int scale = type.scale();
        int width = scale > 0 && scale == type.precision() ? scale : scale + 1;
        if (Int128.fitsLong(high, low)) {
            padded(Math.abs(low), width, out);
        } else {
            String digits = Int128.toBigInteger(high, low).abs().toString();
            ascii("0".repeat(Math.max(0, width - digits.length())) + digits, out);
        }
        if (scale > 0) insertPoint(scale, out);
    }

    /**
     * Appends a number rounded to so many decimals and returns true, unless it is too large or too near a tie for the
     * arithmetic of doubles to be sure of the digits.
     */
    static boolean fixed(double value, int decimals, VectorBuilder out) {
        if (decimals > SAFE_DOUBLE_DIGITS) return false;
        double scaled = Math.abs(value) * Exact.realPower(decimals);
        double rounded = Math.rint(scaled);
        if (!(scaled < 1e15) || Math.abs(scaled - rounded) == 0.5) return false;
        if (Double.doubleToRawLongBits(value) < 0) out.append((byte) '-');
        padded((long) rounded, decimals + 1, out);
        if (decimals > 0) insertPoint(decimals, out);
        return true;
    }

    private static void insertPoint(int digitsAfter, VectorBuilder out) {
        int at = out.extend(1);
        byte[] data = out.data();
        for (int i = 0; i < digitsAfter; i++, at--) data[at] = data[at - 1];
        data[at] = '.';
    }

    /** The fewest digits that read back as the same double, with an exponent below 1e-4 and from 1e16. */
    public static void real(double value, VectorBuilder out) {
        if (Double.isNaN(value)) {
            ascii("nan", out);
            return;
        }
        if (Double.doubleToRawLongBits(value) < 0) out.append((byte) '-');
        double magnitude = Math.abs(value);
        if (magnitude == 0 || Double.isInfinite(magnitude)) {
            ascii(magnitude == 0 ? "0.0" : "inf", out);
            return;
        }
        if (magnitude >= 1e-4 && magnitude < 1e15) {
            // No two decimals of up to 15 digits are the same double, so one that reads back is the shortest.
            int scale = SAFE_DOUBLE_DIGITS - digits((long) magnitude);
            double scaled = Math.rint(magnitude * Exact.realPower(scale));
            if (scaled / Exact.realPower(scale) == magnitude) {
                significant((long) scaled, scale, out);
                return;
            }
        }
        shortest(magnitude, out);
    }

    private static void shortest(double magnitude, VectorBuilder out) {
        String text = Double.toString(magnitude);
        int end = text.indexOf('E');
        int scale = end < 0 ? 0 : -Integer.parseInt(text, end + 1, text.length(), 10);
        if (end < 0) end = text.length();
        long digits = 0;
        for (int i = 0; i < end; i++) {
            if (text.charAt(i) == '.') scale += end - i - 1;
            else digits = digits * 10 + text.charAt(i) - '0';
        }
        // Java never gives fewer than two digits, though one is enough for the very smallest doubles.
        long rounded = (digits + 5) / 10 * 10;
        if (magnitude < Double.MIN_NORMAL && Double.parseDouble(rounded + "e" + -scale) == magnitude) digits = rounded;
        significant(digits, scale, out);
    }

    private static void significant(long digits, int scale, VectorBuilder out) {
        for (; digits % 10_000 == 0; scale -= 4) digits /= 10_000;
        for (; digits % 10 == 0; scale--) digits /= 10;
        int exponent = digits(digits) - 1 - scale;
        if (exponent < -4 || exponent >= 16) {
            padded(digits, 1, out);
            if (digits >= 10) insertPoint(digits(digits) - 1, out);
            ascii(exponent < 0 ? "e-" : "e+", out);
            padded(Math.abs(exponent), 2, out);
        } else {
            int shown = Math.max(scale, 1);
            padded(digits * Exact.power(shown - scale), shown + 1, out);
            insertPoint(shown, out);
        }
    }
}
