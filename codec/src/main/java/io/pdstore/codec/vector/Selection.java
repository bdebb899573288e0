package io.pdstore.codec.vector;

import io.pdstore.codec.kernel.Kernels;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Some of the rows of a batch or chunk, in order: as a bit per row, as a list of rows, or both, each made from the
 * other on demand. For one thread.
 */
public final class Selection {
    private final int total;
    private final int count;
    private long @Nullable [] bits;
    private int @Nullable [] rows;

    private Selection(int total, int count, long @Nullable [] bits, int @Nullable [] rows) {
        this.total = total;
        this.count = count;
        this.bits = bits;
        this.rows = rows;
    }

    public static Selection all(int total) {
        return new Selection(total, total, null, null);
    }

    public static Selection none(int total) {
        return new Selection(total, 0, null, null);
    }

    /** Takes over {@code bits}, and clears those past {@code total} in the last word. */
    public static Selection ofBits(long[] bits, int total) {
        if (total % Long.SIZE != 0) bits[total / Long.SIZE] &= (1L << total) - 1;
        int count = 0;
        for (int w = 0, words = words(total); w < words; w++) count += Long.bitCount(bits[w]);
        return new Selection(total, count, bits, null);
    }

    /** For bits that are known to be {@code count}, with none past {@code total}. */
    public static Selection ofBits(long[] bits, int count, int total) {
        return new Selection(total, count, bits, null);
    }

    /** The rows must ascend strictly. */
    public static Selection ofRows(int[] rows, int count, int total) {
        return new Selection(total, count, null, rows);
    }

    public static Selection range(int from, int to, int total, Scratch scratch) {
        if (to - from == total) return all(total);
        int[] rows = scratch.ints(to - from);
        for (int i = from; i < to; i++) rows[i - from] = i;
        return ofRows(rows, to - from, total);
    }

    public static int words(int rows) {
        return (rows + Long.SIZE - 1) >>> 6;
    }

    /** The number of rows that were chosen from. */
    public int total() {
        return total;
    }

    public int count() {
        return count;
    }

    public boolean isAll() {
        return count == total;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public long[] bits(Scratch scratch) {
        if (bits != null) return bits;
        long[] made = scratch.longs(words(total));
        Arrays.fill(made, 0, words(total), isAll() ? -1 : 0);
        if (isAll()) {
            if (total % Long.SIZE != 0) made[total / Long.SIZE] = (1L << total) - 1;
        } else if (rows != null) {
            for (int i = 0; i < count; i++) made[rows[i] >>> 6] |= 1L << rows[i];
        }
        bits = made;
        return made;
    }

    public int[] rows(Scratch scratch) {
        if (rows != null) return rows;
        int[] made = scratch.ints(count);
        Kernels.get().positions(bits(scratch), total, made);
        rows = made;
        return made;
    }

    public Selection and(Selection other, Scratch scratch) {
        if (isAll() || other.isEmpty()) return other;
        if (other.isAll() || isEmpty()) return this;
        long[] a = bits(scratch);
        long[] b = other.bits(scratch);
        long[] both = scratch.longs(words(total));
        for (int w = 0, words = words(total); w < words; w++) both[w] = a[w] & b[w];
        return ofBits(both, total);
    }

    public Selection or(Selection other, Scratch scratch) {
        if (isAll() || other.isEmpty()) return this;
        if (other.isAll() || isEmpty()) return other;
        long[] a = bits(scratch);
        long[] b = other.bits(scratch);
        long[] either = scratch.longs(words(total));
        for (int w = 0, words = words(total); w < words; w++) either[w] = a[w] | b[w];
        return ofBits(either, total);
    }

    public Selection not(Scratch scratch) {
        if (isAll()) return none(total);
        if (isEmpty()) return all(total);
        long[] own = bits(scratch);
        long[] others = scratch.longs(words(total));
        for (int w = 0, words = words(total); w < words; w++) others[w] = ~own[w];
        return ofBits(others, total);
    }

    /** Narrows this selection by one that was made among its rows. */
    public Selection narrow(Selection inner, Scratch scratch) {
        if (isAll()) return inner;
        if (inner.isAll()) return this;
        if (inner.isEmpty()) return none(total);
        if (rows != null && (bits == null || count < words(total))) {
            int[] kept = scratch.ints(inner.count);
            Kernels.get().gather(rows, count, inner.rows(scratch), inner.count, kept);
            return ofRows(kept, inner.count, total);
        }
        return new Selection(
                total, inner.count, Bits.deposit(inner.bits(scratch), bits(scratch), words(total), scratch), null);
    }

    /** Undoes {@link #narrow}: which of another selection's rows are also in this one. */
    public Selection within(Selection outer, Scratch scratch) {
        if (outer.isAll()) return this;
        if (isAll()) return all(outer.count);
        if (isEmpty()) return none(outer.count);
        return ofBits(Bits.extract(bits(scratch), outer.bits(scratch), words(total), scratch), outer.count);
    }
}
