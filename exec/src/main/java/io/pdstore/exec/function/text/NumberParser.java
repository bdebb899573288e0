package io.pdstore.exec.function.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.number.Exact;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Reads numbers and booleans as a cast does. Each method adds a row and returns true, or adds nothing. */
public final class NumberParser {
    private static final int MAX_DIGITS = 800;
    private static final int MAX_EXPONENT = 100_000;
    private static final int EXACT_DOUBLE_POWERS = 22;

    private final Cursor text;
    private final boolean negative;
    private final int start;
    /** The value is {@code digits / 10^scale} if there are at most 18 significant digits. */
    private long digits;

    private long scale;
    private int significant;

    private NumberParser(byte[] data, int from, int to) {
        text = new Cursor(data, from, to);
        negative = text.takeSign();
        start = text.at;
    }

    public static boolean bool(byte[] data, int from, int to, VectorBuilder out) {
        Cursor text = new Cursor(data, from, to);
        if (text.end - text.at != to - from) return false;
        boolean value = text.takeWord("true")
                || text.takeWord("yes")
                || text.takeWord("t")
                || text.takeWord("y")
                || text.take('1');
        boolean known = value
                || text.takeWord("false")
                || text.takeWord("no")
                || text.takeWord("f")
                || text.takeWord("n")
                || text.take('0');
        if (!known || !text.atEnd()) return false;
        out.addLong(value ? 1 : 0);
        return true;
    }

    /** A BIGINT, HUGEINT or DECIMAL. Surplus digits after the point are rounded, halves away from zero. */
    public static boolean exact(Type type, byte[] data, int from, int to, VectorBuilder out) {
        NumberParser number = new NumberParser(data, from, to);
        if (!number.scan()) return type.kind() == Type.Kind.BIGINT && radix(new Cursor(data, from, to), out);
        if (number.significant - number.scale > Type.MAX_PRECISION + 1 && number.significant > 0) return false;
        if (number.significant - number.scale < -type.scale() || number.significant == 0)
            return Exact.add(type, 0, 0, out);
        if (number.significant <= Type.MAX_LONG_PRECISION) {
            long value = number.negative ? -number.digits : number.digits;
            return Exact.addRescaled(type, value >> 63, value, (int) number.scale, out);
        }
        if (number.significant > MAX_DIGITS) return false;
        BigDecimal value = new BigDecimal(number.plainText());
        return Exact.add(
                type, value.setScale(type.scale(), RoundingMode.HALF_UP).unscaledValue(), out);
    }

    public static boolean real(byte[] data, int from, int to, VectorBuilder out) {
        NumberParser number = new NumberParser(data, from, to);
        Cursor text = number.text;
        double magnitude;
        if (!text.atDigit() && text.peek() != '.') {
            boolean infinite = text.takeWord("infinity") || text.takeWord("inf");
            if (!(infinite || text.takeWord("nan")) || !text.atEnd()) return false;
            magnitude = infinite ? Double.POSITIVE_INFINITY : Double.NaN;
        } else if (!number.scan()) {
            return false;
        } else if (number.significant < 16 && Math.abs(number.scale) <= EXACT_DOUBLE_POWERS) {
            // Both operands are exact, so the one rounding is the right one (Clinger, 1990).
            double power = Exact.realPower((int) Math.abs(number.scale));
            magnitude = number.scale < 0 ? number.digits * power : number.digits / power;
        } else {
            magnitude = Math.abs(Double.parseDouble(number.plainText()));
        }
        out.addDouble(number.negative ? -magnitude : magnitude);
        return true;
    }

    private boolean scan() {
        int whole = scanDigits();
        int fraction = text.take('.') ? scanDigits() : 0;
        if (whole + fraction == 0) return false;
        scale = fraction;
        if (text.take('e') || text.take('E')) {
            boolean down = text.takeSign();
            long exponent = text.number(Type.MAX_LONG_PRECISION);
            if (exponent < 0) return false;
            scale += Math.min(exponent, (long) MAX_EXPONENT + whole + fraction) * (down ? 1 : -1);
        }
        return text.atEnd();
    }

    /** An underscore may stand between two digits. */
    private int scanDigits() {
        byte[] data = text.data;
        int at = text.at;
        int count = 0;
        long value = digits;
        for (; at < text.end; at++) {
            if (Cursor.isDigit(data[at])) {
                value = value * 10 + data[at] - '0';
                if (significant > 0 || value != 0) significant++;
                count++;
            } else if (data[at] != '_' || count == 0 || at + 1 == text.end || !Cursor.isDigit(data[at + 1])) {
                break;
            }
        }
        text.at = at;
        digits = value;
        return count;
    }

    private String plainText() {
        return (negative ? "-" : "") + new String(text.data, start, text.end - start, UTF_8).replace("_", "");
    }

    private static boolean radix(Cursor text, VectorBuilder out) {
        int bits = text.takeWord("0x") ? 4 : text.takeWord("0b") ? 1 : 0;
        if (bits == 0) return false;
        long value = 0;
        do {
            int digit = Character.digit(text.peek(), 1 << bits);
            if (digit < 0 || value >>> (Long.SIZE - 1 - bits) != 0) return false;
            value = value << bits | digit;
            text.at++;
        } while (text.take('_') || !text.atEnd());
        out.addLong(value);
        return true;
    }
}
