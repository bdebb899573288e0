package io.pdstore.exec.function.number;

import io.pdstore.codec.value.Int128;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.plan.ScalarFunction;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Arithmetic that gives a HUGEINT or a decimal of more than 18 digits. The operands may be of either width. */
public record WideArithmetic(Operator operator, Type type) implements ScalarFunction.Body {
    @Override
    public FlatVector apply(FlatVector[] arguments, int count, Scratch scratch) {
        Halves left = Halves.of(arguments[0], count, scratch);
        Halves right = Halves.of(arguments[1], count, scratch);
        boolean[] nulls = Loops.nulls(arguments, count, scratch);
        Halves out = new Halves(scratch.longs(count), scratch.longs(count));
        for (int i = 0; i < count; i++) {
            if (nulls != null && nulls[i]) continue;
            long aHigh = left.highs()[i];
            long a = left.lows()[i];
            long bHigh = right.highs()[i];
            long b = right.lows()[i];
            if (operator == Operator.ADD) {
                long high = aHigh + bHigh + (((a & b) | ((a | b) & ~(a + b))) >>> 63);
                if (((aHigh ^ high) & (bHigh ^ high)) < 0) throw new ArithmeticException();
                put(high, a + b, out, i);
            } else if (operator == Operator.SUBTRACT) {
                long high = aHigh - bHigh - (((~a & b) | ((~a | b) & (a - b))) >>> 63);
                if (((aHigh ^ bHigh) & (aHigh ^ high)) < 0) throw new ArithmeticException();
                put(high, a - b, out, i);
            } else if (operator == Operator.MULTIPLY && Int128.fitsLong(aHigh, a) && Int128.fitsLong(bHigh, b)) {
                put(Math.multiplyHigh(a, b), a * b, out, i);
            } else {
                divideOrMultiply(aHigh, a, bHigh, b, out, i);
            }
        }
        return out.toVector(nulls, count, scratch);
    }

    private void divideOrMultiply(long aHigh, long a, long bHigh, long b, Halves out, int row) {
        if (operator != Operator.MULTIPLY && (bHigh | b) == 0) throw Operator.divisionByZero();
        if (Int128.fitsLong(aHigh, a) && Int128.fitsLong(bHigh, b) && a != Long.MIN_VALUE) {
            long result = operator == Operator.DIVIDE ? a / b : a % b;
            put(result >> 63, result, out, row);
            return;
        }
        BigInteger left = Int128.toBigInteger(aHigh, a);
        BigInteger right = Int128.toBigInteger(bHigh, b);
        BigInteger result = operator == Operator.MULTIPLY
                ? left.multiply(right)
                : operator == Operator.DIVIDE ? left.divide(right) : left.remainder(right);
        put(result.shiftRight(Long.SIZE).longValueExact(), result.longValue(), out, row);
    }

    /** A decimal that is wider than a long holds whatever fits in one. */
    private void put(long high, long low, Halves out, int row) {
        if (!Int128.fitsLong(high, low) && !Exact.fits(type, high, low)) throw new ArithmeticException();
        out.highs()[row] = high;
        out.lows()[row] = low;
    }

    /** A batch of 128-bit integers as two arrays of longs. */
    private record Halves(long[] highs, long[] lows) {
        static Halves of(FlatVector vector, int count, Scratch scratch) {
            long[] highs = scratch.longs(count);
            if (vector instanceof BytesVector wide) {
                long[] lows = scratch.longs(count);
                for (int i = 0; i < count; i++) {
                    if (wide.length(i) != Int128.BYTES) continue;
                    highs[i] = Int128.high(wide.data(), wide.starts()[i]);
                    lows[i] = Int128.low(wide.data(), wide.starts()[i]);
                }
                return new Halves(highs, lows);
            }
            long[] lows = Loops.values(vector);
            for (int i = 0; i < count; i++) highs[i] = lows[i] >> 63;
            return new Halves(highs, lows);
        }

        BytesVector toVector(boolean @Nullable [] nulls, int count, Scratch scratch) {
            byte[] data = scratch.bytes(count * Int128.BYTES);
            int[] starts = scratch.ints(count);
            int[] ends = scratch.ints(count);
            for (int i = 0; i < count; i++) {
                Int128.put(data, i * Int128.BYTES, highs[i], lows[i]);
                starts[i] = i * Int128.BYTES;
                ends[i] = starts[i] + Int128.BYTES;
            }
            return new BytesVector(data, starts, ends, nulls, count);
        }
    }
}
