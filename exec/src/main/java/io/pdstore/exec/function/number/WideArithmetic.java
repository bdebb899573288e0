package io.pdstore.exec.function.number;

import io.pdstore.codec.value.Int128;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.loop.Loops;
import io.pdstore.exec.function.loop.Row;
import java.math.BigInteger;

/** Arithmetic that gives a HUGEINT or a decimal of more than 18 digits. The operands may be of either width. */
public record WideArithmetic(Operator operator, Type type) implements Loops.Writer {
    @Override
    public void write(Row row, VectorBuilder out) {
        if (!add(row.high(0), row.low(0), row.high(1), row.low(1), out)) throw new ArithmeticException();
    }

    private boolean add(long leftHigh, long left, long rightHigh, long right, VectorBuilder out) {
        if (operator == Operator.ADD) {
            long high = leftHigh + rightHigh + (Long.compareUnsigned(left + right, left) < 0 ? 1 : 0);
            return ((leftHigh ^ high) & (rightHigh ^ high)) >= 0 && Exact.add(type, high, left + right, out);
        }
        if (operator == Operator.SUBTRACT) {
            long high = leftHigh - rightHigh - (Long.compareUnsigned(left, right) < 0 ? 1 : 0);
            return ((leftHigh ^ rightHigh) & (leftHigh ^ high)) >= 0 && Exact.add(type, high, left - right, out);
        }
        if (operator != Operator.MULTIPLY && (rightHigh | right) == 0) throw Operator.divisionByZero();
        if (Int128.fitsLong(leftHigh, left) && Int128.fitsLong(rightHigh, right) && left != Long.MIN_VALUE) {
            if (operator == Operator.MULTIPLY) return Exact.add(type, Math.multiplyHigh(left, right), left * right, out);
            long result = operator == Operator.DIVIDE ? left / right : left % right;
            return Exact.add(type, result >> 63, result, out);
        }
        BigInteger a = Int128.toBigInteger(leftHigh, left);
        BigInteger b = Int128.toBigInteger(rightHigh, right);
        if (operator == Operator.MULTIPLY) return Exact.add(type, a.multiply(b), out);
        return Exact.add(type, operator == Operator.DIVIDE ? a.divide(b) : a.remainder(b), out);
    }
}
