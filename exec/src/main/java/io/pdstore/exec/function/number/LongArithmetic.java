package io.pdstore.exec.function.number;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.plan.ScalarFunction;

/**
 * Arithmetic on BIGINT and on decimals held in a long. The loops have no branches, so that they vectorise: they only
 * gather how large the operands are, and the rows are checked one by one only if a result could be out of range.
 */
public record LongArithmetic(Operator operator, Type type) implements ScalarFunction.Body {
    @Override
    public FlatVector apply(FlatVector[] arguments, int count, Scratch scratch) {
        long[] left = Loops.values(arguments[0]);
        long[] right = Loops.values(arguments[1]);
        boolean[] nulls = Loops.nulls(arguments, count, scratch);
        long[] out = scratch.longs(count);
        int resultBits = switch (operator) {
            case ADD -> bits(add(left, right, count, out)) + 1;
            case SUBTRACT -> bits(subtract(left, right, count, out)) + 1;
            case MULTIPLY -> multiply(left, right, count, out);
            case DIVIDE, REMAINDER -> Long.SIZE;
        };
        long max = Exact.max(type);
        if (resultBits >= bits(max)) {
            long min = type.kind() == Type.Kind.DECIMAL ? -max : Long.MIN_VALUE;
            for (int i = 0; i < count; i++) {
                if (nulls != null && nulls[i]) continue;
                out[i] = checked(left[i], right[i]);
                if (out[i] < min || out[i] > max) throw new ArithmeticException();
            }
        }
        return new LongVector(out, nulls, count);
    }

    private long checked(long left, long right) {
        return switch (operator) {
            case ADD -> Math.addExact(left, right);
            case SUBTRACT -> Math.subtractExact(left, right);
            case MULTIPLY -> Math.multiplyExact(left, right);
            case DIVIDE, REMAINDER -> {
                if (right == 0) throw Operator.divisionByZero();
                long quotient = Math.divideExact(left, right);
                yield operator == Operator.DIVIDE ? quotient : left - quotient * right;
            }
        };
    }

    private static long add(long[] left, long[] right, int count, long[] out) {
        long magnitudes = 0;
        for (int i = 0; i < count; i++) {
            long a = left[i];
            long b = right[i];
            out[i] = a + b;
            magnitudes |= magnitude(a) | magnitude(b);
        }
        return magnitudes;
    }

    private static long subtract(long[] left, long[] right, int count, long[] out) {
        long magnitudes = 0;
        for (int i = 0; i < count; i++) {
            long a = left[i];
            long b = right[i];
            out[i] = a - b;
            magnitudes |= magnitude(a) | magnitude(b);
        }
        return magnitudes;
    }

    /** Returns a number of bits that no product's magnitude needs more of. */
    private static int multiply(long[] left, long[] right, int count, long[] out) {
        long lefts = 0;
        long rights = 0;
        for (int i = 0; i < count; i++) {
            long a = left[i];
            long b = right[i];
            out[i] = a * b;
            lefts |= magnitude(a);
            rights |= magnitude(b);
        }
        return bits(lefts) + bits(rights);
    }

    private static long magnitude(long value) {
        return value ^ (value >> 63);
    }

    private static int bits(long magnitude) {
        return Long.SIZE - Long.numberOfLeadingZeros(magnitude);
    }
}
