package io.pdstore.exec.expr;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.ValueOrder;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.plan.Comparison;
import java.util.Arrays;

/** Compares flat vectors row by row. Rows with a NULL operand get an arbitrary result. */
public final class Comparisons {
    private Comparisons() {}

    public static Selection compare(
            Type type, Comparison comparison, FlatVector left, FlatVector right, Scratch scratch) {
        int count = left.count();
        if (!(left instanceof LongVector leftLongs)) {
            if (type.kind() == Type.Kind.VARCHAR && comparison == Comparison.EQUAL) {
                return equalBytes((BytesVector) left, (BytesVector) right, scratch);
            }
            return Vectors.where(
                    count,
                    scratch,
                    row -> !left.isNull(row)
                            && !right.isNull(row)
                            && comparison.holds(ValueOrder.compare(type, left, row, right, row)));
        }
        long[] a = ValueOrder.keys(type, leftLongs, scratch);
        long[] b = ValueOrder.keys(type, (LongVector) right, scratch);
        long[] bits = scratch.longs(Selection.words(count));
        switch (comparison) {
            case EQUAL, NOT_EQUAL -> Kernels.get().equal(a, b, count, bits);
            case LESS, GREATER_OR_EQUAL -> Kernels.get().less(a, b, count, bits);
            case GREATER, LESS_OR_EQUAL -> Kernels.get().less(b, a, count, bits);
        }
        Selection marked = Selection.ofBits(bits, count);
        boolean asked =
                comparison == Comparison.EQUAL || comparison == Comparison.LESS || comparison == Comparison.GREATER;
        return asked ? marked : marked.not(scratch);
    }

    /** The rows where both are NULL, or neither is and they are equal. */
    public static Selection notDistinct(Type type, FlatVector left, FlatVector right, Scratch scratch) {
        Selection leftPresent = Vectors.notNull(left, scratch);
        Selection rightPresent = Vectors.notNull(right, scratch);
        Selection equal = compare(type, Comparison.EQUAL, left, right, scratch)
                .and(leftPresent, scratch)
                .and(rightPresent, scratch);
        Selection bothNull = leftPresent.not(scratch).and(rightPresent.not(scratch), scratch);
        return equal.or(bothNull, scratch);
    }

    private static Selection equalBytes(BytesVector a, BytesVector b, Scratch scratch) {
        return Vectors.where(
                a.count(),
                scratch,
                row -> Arrays.equals(
                        a.data(), a.starts()[row], a.ends()[row], b.data(), b.starts()[row], b.ends()[row]));
    }

    static Selection hasPrefix(BytesVector values, byte[] prefix, Scratch scratch) {
        return Vectors.where(
                values.count(),
                scratch,
                row -> values.length(row) >= prefix.length
                        && Arrays.equals(
                                values.data(),
                                values.starts()[row],
                                values.starts()[row] + prefix.length,
                                prefix,
                                0,
                                prefix.length));
    }

    /** The rows whose value is in a dictionary. */
    static Selection among(FlatVector values, Dictionary list, Scratch scratch) {
        return Vectors.where(values.count(), scratch, row -> !values.isNull(row) && list.search(values, row) > 0);
    }
}
