package io.pdstore.exec.function.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.loop.Row;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The first argument of printf or format: literal text, and fields that each show one of the other arguments. */
public record Template(List<Piece> pieces) {
    private static final int MAX_DIGITS = 3;

    /**
     * @param argument counted from 1; 0 for literal text alone
     * @param align {@code <}, {@code >}, {@code 0} for zeros after the sign, or a space to go by the value's type
     * @param precision -1 if there is none
     * @param code d, f, x, X, s, or a space to go by the value's type
     */
    public record Piece(
            String before,
            int argument,
            char align,
            boolean plus,
            boolean grouped,
            int width,
            int precision,
            char code) {
        /** Appends the field without making objects and returns true, if it is of one of the common kinds. */
        public boolean appendSimple(Type type, Row row, VectorBuilder out) {
            if (plus || grouped) return false;
            if (type.kind() == Type.Kind.BIGINT && (code == 'd' || code == ' ') && (width <= 0 || align == '0')) {
                long value = row.integer(argument);
                if (value < 0) out.append((byte) '-');
                NumberPrinter.padded(Math.abs(value), Math.max(1, value < 0 ? width - 1 : width), out);
                return true;
            }
            if (width > 0) return false;
            if (type.isDouble() && code == 'f') return NumberPrinter.fixed(row.real(argument), decimals(), out);
            if (type.kind() != Type.Kind.VARCHAR || precision >= 0) return false;
            row.appendTo(argument, out);
            return true;
        }

        private int decimals() {
            return code != 'f' ? 0 : precision < 0 ? 6 : precision;
        }

        public String number(BigDecimal value, boolean negative) {
            String digits = code == 'x' || code == 'X'
                    ? value.toBigInteger().abs().toString(16)
                    : value.abs().setScale(decimals(), RoundingMode.HALF_EVEN).toPlainString();
            StringBuilder text = new StringBuilder(code == 'X' ? digits.toUpperCase(Locale.ROOT) : digits);
            int point = digits.indexOf('.');
            for (int at = (point < 0 ? digits.length() : point) - 3; grouped && at > 0; at -= 3) text.insert(at, ',');
            return signed(text.toString(), negative);
        }

        public String signed(String magnitude, boolean negative) {
            String sign = negative ? "-" : plus ? "+" : "";
            String fill = fill(sign + magnitude);
            return align == '0'
                    ? sign + fill + magnitude
                    : align == '<' ? sign + magnitude + fill : fill + sign + magnitude;
        }

        public String text(String value) {
            if (precision >= 0 && precision < value.codePointCount(0, value.length())) {
                value = value.substring(0, value.offsetByCodePoints(0, precision));
            }
            return align == '<' || align == ' ' ? value + fill(value) : fill(value) + value;
        }

        private String fill(String text) {
            return (align == '0' ? "0" : " ").repeat(Math.max(0, width - text.codePointCount(0, text.length())));
        }
    }

    /** @param braces whether fields are written {@code {:.2f}}, and not {@code %.2f} */
    public static Template of(String format, boolean braces) {
        byte[] data = format.getBytes(UTF_8);
        Cursor text = new Cursor(data);
        List<Piece> pieces = new ArrayList<>();
        ByteArrayOutputStream before = new ByteArrayOutputStream();
        while (!text.atEnd()) {
            int next = data[text.at++];
            boolean special = braces ? next == '{' || next == '}' : next == '%';
            if (!special || text.take(next)) {
                before.write(next);
                continue;
            }
            Piece field = next == '}' ? null : field(text, before.toString(UTF_8), pieces.size() + 1, braces);
            if (field == null) {
                throw new PdStoreException("Cannot use the format '" + format + "'. A field looks like "
                        + (braces ? "{} or {:>8.2f}" : "%s or %8.2f") + ", and may be of kind d, f, x or s");
            }
            pieces.add(field);
            before.reset();
        }
        pieces.add(new Piece(before.toString(UTF_8), 0, ' ', false, false, 0, -1, ' '));
        return new Template(pieces);
    }

    private static @Nullable Piece field(Cursor text, String before, int argument, boolean braces) {
        if (braces && text.atDigit()) argument = (int) text.number(MAX_DIGITS) + 1;
        if (braces && !text.take(':') && text.peek() != '}') return null;
        char align = text.take(braces ? '<' : '-') ? '<' : !braces || text.take('>') ? '>' : ' ';
        boolean plus = text.take('+');
        boolean grouped = !braces && text.take(',');
        if (text.take('0') && align != '<') align = '0';
        int width = (int) text.number(MAX_DIGITS);
        grouped |= braces && text.take(',');
        int precision = text.take('.') ? (int) text.number(MAX_DIGITS) : -1;
        char code = "dfxXs".indexOf(text.peek()) >= 0 ? (char) text.data[text.at++] : ' ';
        if (braces ? !text.take('}') : code == ' ') return null;
        return new Piece(before, argument, align, plus, grouped, width, precision, code);
    }
}
