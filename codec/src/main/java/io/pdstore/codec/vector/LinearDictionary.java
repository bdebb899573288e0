package io.pdstore.codec.vector;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.value.Doubles;
import io.pdstore.codec.value.Type;

/**
 * A dictionary that is computed, not stored: id i is {@code base + (i - 1) * step}, and for DOUBLE that number divided
 * by ten to the power of {@code decimals}. It serves times, measures and anything else with evenly spaced values.
 */
public record LinearDictionary(Type type, long base, long step, int size, int decimals) implements Dictionary {
    @Override
    public int meanBytes() {
        return Long.BYTES;
    }

    /** The value of an id before any division. */
    public long unscaled(int id) {
        return base + (id - 1L) * step;
    }

    public double divisor() {
        return Math.pow(10, decimals);
    }

    @Override
    public LongVector values(int[] ids, int count, Scratch scratch) {
        long[] values = scratch.longs(count);
        if (type.isDouble()) {
            Kernels.get().widenToDoubles(ids, count, (double) (base - step), (double) step, divisor(), values);
        } else {
            Kernels.get().widen(ids, count, base - step, step, values);
        }
        return new LongVector(values, Nulls.ofIds(ids, count, scratch), count);
    }

    @Override
    public int search(FlatVector value, int row) {
        long wanted = ValueOrder.key(type, ((LongVector) value).values()[row]);
        double divisor = divisor();
        int low = 1;
        for (int high = size - 1; low <= high; ) {
            int middle = (low + high) >>> 1;
            long found = unscaled(middle);
            if (type.isDouble()) found = Doubles.key(Double.doubleToRawLongBits((double) found / divisor));
            if (found == wanted) return middle;
            if (found < wanted) low = middle + 1;
            else high = middle - 1;
        }
        return ~low;
    }
}
