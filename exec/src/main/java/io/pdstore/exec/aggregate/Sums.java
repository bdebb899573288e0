package io.pdstore.exec.aggregate;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.value.Int128;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.LinearDictionary;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.expr.Evaluator;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * SUM and AVG. Whole numbers are summed exactly, in parts too small to overflow a long: the ids of a computed
 * dictionary, or the 32-bit pieces of the values. The total is put together for the groups that are output.
 */
final class Sums {
    private static final long LOW_HALF = 0xFFFF_FFFFL;
    private static final int INT128_PIECES = 4;

    /** 128-bit totals, one per group. */
    private record Totals(long[] high, long[] low) {
        void set(int group, long a, long b, long c, long d) {
            long first = a * b;
            low[group] = first + c * d;
            high[group] = Math.multiplyHigh(a, b)
                    + Math.multiplyHigh(c, d)
                    + (Long.compareUnsigned(low[group], first) < 0 ? 1 : 0);
        }
    }

    private interface Totaller {
        void total(Batch groups, long[] counts, Totals totals);
    }

    private Sums() {}

    static Evaluator of(Feed feed, Type resultType, boolean isMean) {
        Shape shape = feed.shape(0);
        if (shape.dictionary() instanceof LinearDictionary linear) {
            double divisor = shape.type().isDouble()
                    ? linear.divisor()
                    : Math.pow(10, shape.type().scale());
            return exact(feed, ofIds(feed, linear), divisor, resultType, isMean);
        }
        if (shape.type().isDouble()) return ofDoubles(feed, isMean);
        Totaller totaller =
                shape.type().isInt128() ? ofInt128s(feed, isMean ? Type.HUGEINT : resultType) : ofLongs(feed);
        return exact(feed, totaller, Math.pow(10, shape.type().scale()), resultType, isMean);
    }

    private static Evaluator ofDoubles(Feed feed, boolean isMean) {
        int column = feed.lane("sum", LongLane.Operation.DOUBLE_SUM, rows -> rows.flat(0));
        return new Evaluator(Shape.flat(Type.DOUBLE), groups -> {
            LongVector sums = (LongVector) groups.column(column);
            if (!isMean) return sums.withNulls(feed.empty(groups));
            long[] counts = feed.counts(groups).values();
            long[] means = groups.scratch().longs(groups.count());
            for (int i = 0; i < groups.count(); i++)
                means[i] = Double.doubleToRawLongBits(sums.getDouble(i) / (double) counts[i]);
            return new LongVector(means, feed.empty(groups), groups.count());
        });
    }

    private static Totaller ofIds(Feed feed, LinearDictionary linear) {
        int column = feed.lane("sum", LongLane.Operation.SUM, rows -> rows.column(0));
        return (groups, counts, totals) -> {
            checkCounts(counts, groups.count(), Long.MAX_VALUE / linear.size());
            long[] sums = longs(groups, column);
            for (int i = 0; i < groups.count(); i++)
                totals.set(i, sums[i] - counts[i], linear.step(), counts[i], linear.base());
        };
    }

    private static Totaller ofLongs(Feed feed) {
        int high = feed.lane("high", () -> new LongLane(LongLane.Operation.SUM), rows -> half(rows, true));
        int low = feed.lane("low", () -> new LongLane(LongLane.Operation.SUM), rows -> half(rows, false));

        return (groups, counts, totals) -> {
            checkCounts(counts, groups.count(), LOW_HALF);
            long[] highs = longs(groups, high);
            long[] lows = longs(groups, low);
            for (int i = 0; i < groups.count(); i++) {
                totals.set(i, highs[i] + (lows[i] >>> Integer.SIZE), 1L << Integer.SIZE, lows[i] & LOW_HALF, 1);
            }
        };
    }

    /** Values that are all small have no high half to add, and are their own low half. */
    private static Vector @Nullable [] half(Batch rows, boolean isHigh) {
        LongVector values = (LongVector) rows.flat(0);
        if (Vectors.between(values.values(), rows.count(), 0, LOW_HALF, rows.scratch())
                .isAll()) return isHigh ? null : new Vector[] {values};
        return new Vector[] {
            isHigh ? piece(values, Integer.SIZE, -1, rows.scratch()) : piece(values, 0, LOW_HALF, rows.scratch())
        };
    }

    private static LongVector piece(LongVector vector, int shift, long mask, Scratch scratch) {
        long[] values = vector.values();
        long[] pieces = scratch.longs(vector.count());
        for (int i = 0; i < vector.count(); i++) pieces[i] = values[i] >> shift & mask;
        return new LongVector(pieces, null, vector.count());
    }

    private static Totaller ofInt128s(Feed feed, Type resultType) {
        int[] columns = new int[INT128_PIECES];
        for (int piece = 0; piece < INT128_PIECES; piece++) {
            int which = piece;
            columns[piece] = feed.lane("piece " + piece, LongLane.Operation.SUM, rows -> int128Piece(rows, which));
        }
        BigInteger limit = resultType.kind() == Type.Kind.HUGEINT
                ? BigInteger.ONE.shiftLeft(127)
                : BigInteger.TEN.pow(Type.MAX_PRECISION);
        return (groups, counts, totals) -> {
            checkCounts(counts, groups.count(), Integer.MAX_VALUE);
            for (int i = 0; i < groups.count(); i++) {
                BigInteger total = BigInteger.ZERO;
                for (int column : columns)
                    total = total.shiftLeft(Integer.SIZE).add(BigInteger.valueOf(longs(groups, column)[i]));
                if (total.abs().compareTo(limit) >= 0)
                    throw new PdStoreException("A sum overflows " + resultType + "; cast its argument to DOUBLE");
                totals.high[i] = total.shiftRight(Long.SIZE).longValue();
                totals.low[i] = total.longValue();
            }
        };
    }

    /** Piece 0 is the most significant, and carries the sign. */
    private static LongVector int128Piece(Batch rows, int piece) {
        BytesVector values = (BytesVector) rows.flat(0);
        long[] halves = rows.scratch().longs(rows.count());
        for (int i = 0; i < rows.count(); i++) {
            halves[i] = piece < 2
                    ? Int128.high(values.data(), values.starts()[i])
                    : Int128.low(values.data(), values.starts()[i]);
        }
        return piece(
                new LongVector(halves, null, rows.count()),
                piece % 2 == 0 ? Integer.SIZE : 0,
                piece == 0 ? -1 : LOW_HALF,
                rows.scratch());
    }

    private static Evaluator exact(Feed feed, Totaller totaller, double divisor, Type type, boolean isMean) {
        return new Evaluator(Shape.flat(type), groups -> {
            int count = groups.count();
            Scratch scratch = groups.scratch();
            long[] counts = feed.counts(groups).values();
            Totals totals = new Totals(scratch.longs(count), scratch.longs(count));
            totaller.total(groups, counts, totals);
            if (type.isInt128())
                return Vectors.int128s(totals.high, totals.low, count, scratch).withNulls(feed.empty(groups));
            long[] doubles = scratch.longs(count);
            for (int i = 0; i < count; i++) {
                double total = Int128.toDouble(totals.high[i], totals.low[i]);
                doubles[i] = Double.doubleToRawLongBits(total / (isMean ? divisor * (double) counts[i] : divisor));
            }
            return new LongVector(doubles, feed.empty(groups), count);
        });
    }

    private static long[] longs(Batch groups, int column) {
        return ((LongVector) groups.column(column)).values();
    }

    private static void checkCounts(long[] counts, int groups, long limit) {
        if (Kernels.get().max(counts, 0, groups) > limit) {
            throw new PdStoreException("An exact sum takes at most " + limit + " of these values; cast them to DOUBLE");
        }
    }
}
