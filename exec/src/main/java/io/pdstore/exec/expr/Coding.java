package io.pdstore.exec.expr;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LinearDictionary;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.ValueOrder;
import io.pdstore.codec.vector.Vector;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.codec.vector.VectorDictionary;
import io.pdstore.exec.order.RowOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a dictionary for the values of a small vector, and gives the vector as ids in it. */
final class Coding {
    /** A computed dictionary may have this many more ids than there are values. */
    private static final int SPARE_IDS = 256;

    private Coding() {}

    /** Null where values that differ compare as equal, which no dictionary may hold. */
    static @Nullable IdVector of(Type type, FlatVector values) {
        if (type.kind() == Type.Kind.INTERVAL) return null;
        if (values instanceof LongVector longs) {
            IdVector linear = type.isDouble() ? null : linear(type, longs);
            if (linear != null) return linear;
            for (int i = 0; i < longs.count() && type.isDouble(); i++) {
                if (longs.values()[i] == Double.doubleToRawLongBits(-0.0)) return null;
            }
        }
        return sorted(type, values);
    }

    private static @Nullable IdVector linear(Type type, LongVector vector) {
        long[] values = vector.values();
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int i = 0; i < vector.count(); i++) {
            if (vector.isNull(i)) continue;
            min = Math.min(min, values[i]);
            max = Math.max(max, values[i]);
        }
        if (min > max || max - min < 0) return null;
        long step = 0;
        for (int i = 0; i < vector.count() && step != 1; i++) {
            if (!vector.isNull(i)) step = gcd(values[i] - min, step);
        }
        step = Math.max(step, 1);
        if ((max - min) / step > vector.count() + SPARE_IDS) return null;
        int[] ids = Scratch.UNPOOLED.ints(vector.count());
        for (int i = 0; i < vector.count(); i++) ids[i] = vector.isNull(i) ? 0 : (int) ((values[i] - min) / step) + 1;
        return new IdVector(
                new LinearDictionary(type, min, step, (int) ((max - min) / step) + 2, 0), ids, vector.count());
    }

    static long gcd(long a, long b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    static IdVector sorted(Type type, FlatVector values) {
        int count = values.count();
        RowOrder order = new RowOrder(List.of(new RowOrder.Key(type, false, true)));
        int[] rows = order.sort(new Vector[] {values}, count, count, Scratch.UNPOOLED);
        VectorBuilder entries = new VectorBuilder(type, count + 1, Scratch.UNPOOLED);
        entries.addNull();
        int[] ids = Scratch.UNPOOLED.ints(count);
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            if (values.isNull(row)) continue;
            if (entries.count() == 1 || ValueOrder.compare(type, values, rows[i - 1], values, row) != 0)
                entries.add(values, row);
            ids[row] = entries.count() - 1;
        }
        return new IdVector(new VectorDictionary(type, entries.build()), ids, count);
    }
}
