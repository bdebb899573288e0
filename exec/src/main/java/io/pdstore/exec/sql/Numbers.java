package io.pdstore.exec.sql;

import io.pdstore.codec.value.Type;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Gives a number in SQL text its type: the narrowest exact one, or DOUBLE if it has an exponent or is too long. */
final class Numbers {
    private static final int SAFE_LONG_DIGITS = 18;
    private static final int HUGEINT_BITS = 128;
    private static final int MAX_EXACT_DIGITS = 39;

    private Numbers() {}

    static Expression.Constant constant(Tokens tokens, String written, int position) {
        String text = written.replace("_", "");
        int digits = 0;
        int point = text.indexOf('.');
        boolean exponent = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= '0' && c <= '9') digits++;
            else if (c == 'e' || c == 'E') exponent = true;
            else if (c != '.' && c != '-' && c != '+') throw malformed(tokens, written, position);
        }
        if (!exponent && point < 0 && digits <= MAX_EXACT_DIGITS) {
            if (digits <= SAFE_LONG_DIGITS) return new Expression.Constant(Type.BIGINT, Long.parseLong(text), position);
            BigInteger value = new BigInteger(text);
            if (value.bitLength() < Long.SIZE) return new Expression.Constant(Type.BIGINT, value.longValue(), position);
            if (value.bitLength() < HUGEINT_BITS) return new Expression.Constant(Type.HUGEINT, value, position);
        } else if (!exponent && digits <= Type.MAX_PRECISION) {
            Type type = Type.decimal(digits, text.length() - point - 1);
            return new Expression.Constant(type, new BigDecimal(text), position);
        }
        try {
            return new Expression.Constant(Type.DOUBLE, Double.parseDouble(text), position);
        } catch (NumberFormatException e) {
            throw malformed(tokens, written, position);
        }
    }

    private static SqlException malformed(Tokens tokens, String text, int position) {
        return tokens.error(position, text + " is not a number; a name that starts with a digit needs double quotes");
    }
}
