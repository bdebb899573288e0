package io.pdstore.storage.dictionary;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.LinearDictionary;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Evenly spaced numbers from {@code min} to {@code max} that include all values of a column, and are few enough to have
 * an id each. Doubles are multiplied by ten to the power of {@code decimals}. The step of a single value is 0.
 */
public record LinearRange(long min, long max, long step, int decimals) {
    public static final LinearRange EMPTY = new LinearRange(1, 0, 0, 0);

    private static final long MAX_STEPS = Integer.MAX_VALUE - 1024;

    /** Different numbers of up to 15 digits are different doubles, wherever the point is. */
    private static final long MAX_SCALED = 999_999_999_999_999L;

    private static final int MAX_DECIMALS = 18;

    /** Of at least one value; null if they do not fit. */
    static @Nullable LinearRange ofLongs(long[] values, int count, int decimals) {
        long min = Kernels.get().min(values, 0, count);
        long max = Kernels.get().max(values, 0, count);
        long step = max - min;
        if (step < 0) return null;
        long previous = min;
        for (int i = 0; i < count && step > 1; i++) {
            if (values[i] != previous && (values[i] - min) % step != 0) step = gcd(values[i] - min, step);
            previous = values[i];
        }
        return fitting(min, max, step, decimals);
    }

    /** Null unless each double comes back bit for bit from a short decimal. */
    static @Nullable LinearRange ofDoubles(long[] bits, int count, int leastDecimals, Scratch scratch) {
        long[] scaled = scratch.longs(count);
        for (int decimals = leastDecimals; decimals <= MAX_DECIMALS; decimals++) {
            if (scale(bits, count, Math.pow(10, decimals), scaled)) return ofLongs(scaled, count, decimals);
        }
        return null;
    }

    private static boolean scale(long[] bits, int count, double factor, long[] out) {
        for (int i = 0; i < count; i++) {
            long scaled = (long) Math.rint(Double.longBitsToDouble(bits[i]) * factor);
            if (!isShort(scaled) || Double.doubleToRawLongBits((double) scaled / factor) != bits[i]) return false;
            out[i] = scaled;
        }
        return true;
    }

    private static boolean isShort(long scaled) {
        return scaled >= -MAX_SCALED && scaled <= MAX_SCALED;
    }

    static @Nullable LinearRange union(@Nullable LinearRange a, @Nullable LinearRange b) {
        if (a == null || b == null) return null;
        if (a.isEmpty() || b.isEmpty()) return a.isEmpty() ? b : a;
        if (a.decimals < b.decimals) return union(a.timesTen(), b);
        if (b.decimals < a.decimals) return union(a, b.timesTen());
        long min = Math.min(a.min, b.min);
        long max = Math.max(a.max, b.max);
        if (max - min < 0) return null;
        return fitting(min, max, gcd(gcd(a.step, b.step), Math.abs(a.min - b.min)), a.decimals);
    }

    private @Nullable LinearRange timesTen() {
        return isShort(min * 10) && isShort(max * 10)
                ? new LinearRange(min * 10, max * 10, step * 10, decimals + 1)
                : null;
    }

    private static @Nullable LinearRange fitting(long min, long max, long step, int decimals) {
        return step == 0 || (max - min) / step <= MAX_STEPS ? new LinearRange(min, max, step, decimals) : null;
    }

    private static long gcd(long a, long b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    private boolean isEmpty() {
        return min > max;
    }

    /** The number of ids, NULL's included. */
    public int size() {
        return isEmpty() ? 1 : id(max) + 1;
    }

    public LinearDictionary dictionary(Type type) {
        return new LinearDictionary(type, min, Math.max(step, 1), size(), decimals);
    }

    private int id(long scaled) {
        return (int) (step <= 1 ? scaled - min : (scaled - min) / step) + 1;
    }

    /** The ids of values that are in the range. */
    public int[] ids(Type type, LongVector vector, Scratch scratch) {
        int[] ids = scratch.ints(vector.count());
        long[] values = vector.values();
        if (type.isDouble()) {
            double factor = Math.pow(10, decimals);
            for (int i = 0; i < vector.count(); i++) ids[i] = id((long) Math.rint(vector.getDouble(i) * factor));
        } else {
            for (int i = 0; i < vector.count(); i++) ids[i] = id(values[i]);
        }
        boolean[] nulls = vector.nulls();
        for (int i = 0; nulls != null && i < vector.count(); i++) ids[i] = nulls[i] ? Dictionary.NULL_ID : ids[i];
        return ids;
    }

    /** From the ids of this range, without NULL's, to those of one that includes it. */
    public IntUnaryOperator idsIn(LinearRange wider) {
        long factor = (long) Math.pow(10, wider.decimals - decimals);
        return id -> wider.id((min + (id - 1L) * step) * factor);
    }
}
