package io.pdstore.formats.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.codec.value.Type;
import io.pdstore.formats.input.Text;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbers. Unlike a SQL cast it refuses whatever the number would not give back: leading zeros, a plus sign,
 * more digits than the type holds. A lenient one, for a type that the user has named, accepts those. Each method that
 * returns true leaves its result in {@link #value}. Not thread-safe.
 */
final class Numbers {
    private static final int LONG_DIGITS = 18;
    /** Every decimal of this many digits survives the trip through a double. */
    private static final int DOUBLE_DIGITS = 15;

    private static final int PRINTED_DIGITS = 17;
    private static final double MARGIN = 1e-6;
    private static final int MAX_LENGTH = 400;
    private static final int MAX_EXPONENT = 9999;
    private static final double[] POWERS_OF_TEN = IntStream.rangeClosed(0, 22)
            .mapToDouble(n -> Double.parseDouble("1e" + n))
            .toArray();
    private static final Map<String, Double> NOT_FINITE = Map.of(
            "NaN", Double.NaN,
            "nan", Double.NaN,
            "inf", Double.POSITIVE_INFINITY,
            "Inf", Double.POSITIVE_INFINITY,
            "Infinity", Double.POSITIVE_INFINITY);

    private final boolean lenient;
    long value;

    // The number last scanned is digits * 10^-scale, where the digits are in longDigits if they overflow.
    private boolean negative;
    private boolean isInteger;
    private long digits;
    private int precision;
    private int scale;
    private final StringBuilder longDigits = new StringBuilder();

    Numbers(boolean lenient) {
        this.lenient = lenient;
    }

    boolean readLong(byte[] data, int from, int to) {
        boolean minus = data[from] == '-';
        int at = minus ? from + 1 : from;
        int count = to - at;
        if (count == 0 || count > LONG_DIGITS + 1 || (data[at] == '0' && to - from > 1)) return false;
        long magnitude = 0;
        for (; at + Long.BYTES <= to; at += Long.BYTES) {
            long eight = Text.word(data, at) - 0x3030303030303030L;
            if (((eight | (eight + 0x7676767676767676L)) & 0x8080808080808080L) != 0) return false;
            eight = (eight * 10 + (eight >>> 8)) & 0x00FF00FF00FF00FFL;
            eight = (eight * 100 + (eight >>> 16)) & 0x0000FFFF0000FFFFL;
            magnitude = magnitude * 100_000_000 + ((eight * 10_000 + (eight >>> 32)) & 0xFFFFFFFFL);
        }
        for (; at < to; at++) {
            int digit = data[at] - '0';
            if (digit < 0 || digit > 9) return false;
            magnitude = magnitude * 10 + digit;
        }
        value = minus ? -magnitude : magnitude;
        return magnitude >= 0 || (minus && magnitude == Long.MIN_VALUE);
    }

    boolean readDouble(byte[] data, int from, int to, boolean comma) {
        double magnitude;
        if (!scan(data, from, to, comma)) {
            int word = negative ? from + 1 : from;
            Double special = to - word > 8 ? null : NOT_FINITE.get(new String(data, word, to - word, UTF_8));
            if (special == null) return false;
            magnitude = special;
        } else if (precision <= DOUBLE_DIGITS && Math.abs(scale) < POWERS_OF_TEN.length) {
            magnitude = scale >= 0 ? digits / POWERS_OF_TEN[scale] : digits * POWERS_OF_TEN[-scale];
        } else {
            boolean usual = !isInteger && precision <= PRINTED_DIGITS && scale >= 0 && scale < POWERS_OF_TEN.length;
            magnitude = usual ? printedAs(digits, POWERS_OF_TEN[scale]) : Double.NaN;
            if (Double.isNaN(magnitude)) {
                BigDecimal exact = magnitude();
                magnitude = exact.doubleValue();
                if (Double.isInfinite(magnitude) || !(lenient || keeps(magnitude, exact))) return false;
            }
        }
        value = Double.doubleToLongBits(negative ? -magnitude : magnitude);
        return true;
    }

    /**
     * The double that prints as {@code digits / power}, or NaN if there is none or it is a close call. Programs write
     * most doubles with 16 or 17 digits, and this spares those the trip through text.
     */
    private static double printedAs(long digits, double power) {
        double guess = digits / power;
        double candidate = guess - excess(guess, digits, power) / power;
        double excess = excess(candidate, digits, power);
        // In units of the last digit, how far the numbers reach that round to the candidate.
        double reachBelow = Math.ulp(Math.nextDown(candidate)) / 2 * power;
        double reachAbove = Math.ulp(candidate) / 2 * power;
        long lastDigit = digits % 10;
        boolean nearest = Math.abs(excess) < Math.min(reachBelow, 0.5) - MARGIN;
        boolean shortest = Math.min(lastDigit + excess, 10 - lastDigit - excess) > reachAbove + MARGIN;
        return nearest && shortest ? candidate : Double.NaN;
    }

    /** {@code candidate * power - digits}, without the rounding of the product. */
    private static double excess(double candidate, long digits, double power) {
        double product = candidate * power;
        long whole = (long) product;
        return (double) (whole - digits) + (product - (double) whole) + Math.fma(candidate, power, -product);
    }

    /** Whether the double prints as the same number. Integers must also stay distinct from their neighbours. */
    private boolean keeps(double rounded, BigDecimal exact) {
        return (!isInteger || rounded <= 0x1p53) && BigDecimal.valueOf(rounded).compareTo(exact) == 0;
    }

    /** The number last scanned, or null if it does not fit the type. */
    @Nullable
    BigDecimal decimal(Type type) {
        if (integerDigits() > type.precision() - type.scale()) return null;
        BigDecimal exact = lenient ? magnitude().stripTrailingZeros() : magnitude();
        return exact.scale() > type.scale() ? null : negative ? exact.negate() : exact;
    }

    int integerDigits() {
        return precision == 0 ? 0 : Math.max(0, precision - scale);
    }

    int scale() {
        return Math.max(0, scale);
    }

    private BigDecimal magnitude() {
        return precision <= LONG_DIGITS
                ? BigDecimal.valueOf(digits, scale)
                : new BigDecimal(new BigInteger(longDigits.toString()), scale);
    }

    /** With {@code comma}, that is the decimal mark, and points may set off thousands. */
    boolean scan(byte[] data, int from, int to, boolean comma) {
        negative = data[from] == '-';
        if (to - from > MAX_LENGTH) return false;
        int start = negative || (lenient && data[from] == '+') ? from + 1 : from;
        digits = 0;
        precision = 0;
        scale = 0;
        int at = scanDigits(data, start, to);
        if (at - start > 1 && data[start] == '0' && !lenient) return false;
        if (comma && precision > 0 && at - start <= 3) {
            while (at < to && data[at] == '.') {
                if (scanDigits(data, at + 1, to) != at + 4) return false;
                at += 4;
            }
        }
        isInteger = at == to;
        if (at < to && data[at] == (comma ? ',' : '.')) {
            int fraction = at + 1;
            at = scanDigits(data, fraction, to);
            scale = at - fraction;
            if (scale == 0) return false;
        }
        return at > start && (at == to || scanExponent(data, at, to));
    }

    private int scanDigits(byte[] data, int from, int to) {
        int at = from;
        for (; at < to && data[at] >= '0' && data[at] <= '9'; at++) {
            if (precision < LONG_DIGITS) {
                digits = digits * 10 + (data[at] - '0');
                if (digits != 0) precision++;
            } else {
                if (precision++ == LONG_DIGITS)
                    longDigits.delete(0, longDigits.length()).append(digits);
                longDigits.append((char) data[at]);
            }
        }
        return at;
    }

    private boolean scanExponent(byte[] data, int from, int to) {
        if ((data[from] != 'e' && data[from] != 'E') || from + 1 == to) return false;
        boolean down = data[from + 1] == '-';
        int at = down || data[from + 1] == '+' ? from + 2 : from + 1;
        if (at == to) return false;
        int exponent = 0;
        for (; at < to; at++) {
            exponent = exponent * 10 + (data[at] - '0');
            if (data[at] < '0' || data[at] > '9' || exponent > MAX_EXPONENT) return false;
        }
        scale += down ? exponent : -exponent;
        return true;
    }
}
