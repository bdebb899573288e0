package io.pdstore.exec.expr;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LinearDictionary;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Variable;
import io.pdstore.storage.Column;
import org.jspecify.annotations.Nullable;

/** Rounds times down to whole minutes, hours or days, as ids in a computed dictionary of those. */
final class TimeBuckets {
    private static final int MAX_BUCKETS = 1 << 16;

    /** The grain of an expression without variables, which every grain is a divisor of. */
    private static final long ANY = 0;

    private TimeBuckets() {}

    /** The coarsest rounding of its one variable that does not change an expression's result, in microseconds. */
    static long grain(Expr expr) {
        if (expr instanceof Variable) return 1;
        long grain = ANY;
        for (Expr child : Exprs.children(expr)) {
            boolean isRounded = child instanceof Variable
                    && expr instanceof Expr.Call call
                    && call.function().grainMicros() > 0;
            grain = Coding.gcd(isRounded ? ((Expr.Call) expr).function().grainMicros() : grain(child), grain);
        }
        return grain;
    }

    /** Null if the range of the times is not known, or has too many buckets. */
    static @Nullable Evaluator of(Evaluator times, long grain) {
        LongVector range = grain > 1 ? range(times.shape()) : null;
        if (range == null) return null;
        long min = range.values()[0];
        long first = Math.floorDiv(min, grain);
        long buckets = Math.floorDiv(range.values()[1], grain) - first + 1;
        if (buckets < 1 || buckets >= MAX_BUCKETS || min < Long.MIN_VALUE + grain) return null;
        long origin = first * grain;
        Dictionary target = new LinearDictionary(Type.TIMESTAMP, origin, grain, (int) buckets + 1, 0);
        boolean nullable = times.shape().nullable();
        Shape shape = Shape.coded(target, nullable);
        if (times.shape().dictionary() instanceof LinearDictionary linear
                && grain % linear.step() == 0
                && linear.size() + 2 * (grain / linear.step()) < Integer.MAX_VALUE) {
            int divisor = (int) (grain / linear.step());
            int add = (int) ((min - origin) / linear.step()) + divisor - 1;
            return new Evaluator(
                    shape,
                    batch -> ((IdVector) times.evaluate(batch))
                            .map(
                                    target,
                                    (ids, count) -> divide(ids, count, add, divisor, nullable, batch.scratch()),
                                    batch.scratch()));
        }
        return new Evaluator(shape, batch -> {
            LongVector values = (LongVector) times.flat(batch);
            return new IdVector(target, buckets(values, origin, grain, batch.scratch()), batch.count());
        });
    }

    private static @Nullable LongVector range(Shape shape) {
        Dictionary dictionary = shape.dictionary();
        if (dictionary != null) {
            return (LongVector) dictionary.values(new int[] {1, dictionary.size() - 1}, 2, Scratch.UNPOOLED);
        }
        Column stored = shape.origin();
        if (stored == null || stored.dictionary() != null) return null;
        long[] range = {Long.MAX_VALUE, Long.MIN_VALUE};
        for (int chunk = 0; chunk < stored.chunkCount(); chunk++) {
            if (stored.min(chunk) > stored.max(chunk)) continue;
            range[0] = Math.min(range[0], stored.min(chunk));
            range[1] = Math.max(range[1], stored.max(chunk));
        }
        return new LongVector(range, null, 2);
    }

    private static int[] divide(int[] ids, int count, int add, int divisor, boolean nullable, Scratch scratch) {
        int[] buckets = scratch.ints(count);
        Kernels.get().divide(ids, count, add, divisor, buckets);
        if (nullable) {
            for (int i = 0; i < count; i++) buckets[i] &= -ids[i] >> 31;
        }
        return buckets;
    }

    private static int[] buckets(LongVector times, long origin, long grain, Scratch scratch) {
        long[] values = times.values();
        int[] buckets = scratch.ints(times.count());
        long reciprocal = Long.divideUnsigned(-1, grain);
        for (int i = 0; i < times.count(); i++) {
            // The estimate is the quotient or one less.
            long estimate = Math.unsignedMultiplyHigh(values[i] - origin, reciprocal);
            long isExact = (values[i] - origin - estimate * grain - grain) >> 63;
            buckets[i] = (int) (estimate + isExact) + 2;
        }
        boolean[] nulls = times.nulls();
        if (nulls != null) {
            for (int i = 0; i < times.count(); i++) buckets[i] = nulls[i] ? Dictionary.NULL_ID : buckets[i];
        }
        return buckets;
    }
}
