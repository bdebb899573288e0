package io.pdstore.exec.function.text;

import io.pdstore.codec.value.Int128;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.number.Exact;

/** Appends numbers to the value that a builder has open. */
public final class NumberPrinter {
    private static final int SAFE_DOUBLE_DIGITS = 15;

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
        if (width == 2 && magnitude >= 0 && magnitude < 100) {
            int at = out.extend(2);
            putPair((int) magnitude, out.data(), at);
            return;
        }
        int length = Math.max(width, digits(magnitude));
        int from = out.extend(length);
        byte[] data = out.data();
        long rest = -magnitude;
        int at = from + length;
        for (; at - from >= 2; rest /= 100, at -= 2) putPair((int) -(rest % 100), data, at - 2);
        if (at > from) data[from] = (byte) ('0' - rest);
    }

    /** Two digits. Multiplying by 103/1024 divides by ten, for numbers this small. */
    static void putPair(int value, byte[] data, int at) {
        int tens = (value * 103) >>> 10;
        data[at] = (byte) ('0' + tens);
        data[at + 1] = (byte) ('0' + value - 10 * tens);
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
