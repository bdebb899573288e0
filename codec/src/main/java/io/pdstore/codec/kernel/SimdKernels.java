package io.pdstore.codec.kernel;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.BIT_COUNT;
import static jdk.incubator.vector.VectorOperators.I2D;
import static jdk.incubator.vector.VectorOperators.I2L;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.MAX;
import static jdk.incubator.vector.VectorOperators.MIN;
import static jdk.incubator.vector.VectorOperators.NE;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.ULE;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on the Vector API, for vectors of 128 to 512 bits. It uses only operations that every such CPU has an
 * instruction for, since the API's own fallback is a hundred times slower than scalar code. A kernel that writes a bit
 * set covers whole words, so it hands arrays too short for that to its twin.
 */
final class SimdKernels extends ScalarKernels {
    private static final VectorSpecies<Integer> INTS =
            IntVector.SPECIES_PREFERRED.vectorBitSize() > 512 ? IntVector.SPECIES_512 : IntVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Long> LONGS = INTS.withLanes(long.class);
    private static final VectorSpecies<Double> DOUBLES = INTS.withLanes(double.class);
    private static final VectorSpecies<Byte> BYTES = INTS.withLanes(byte.class);
    private static final VectorSpecies<Integer> HALF_INTS =
            INTS.withShape(VectorShape.forBitSize(INTS.vectorBitSize() / 2));
    private static final int INT_LANES = INTS.length();
    private static final int LONG_LANES = LONGS.length();
    private static final int BYTE_LANES = BYTES.length();
    private static final int LANE_BITS = (1 << INT_LANES) - 1;
    private static final boolean HAS_COMPRESS = INT_LANES >= 8;
    private static final boolean HAS_LONG_MASKS = LONG_LANES >= 4;
    private static final int GROUP = VerticalPacking.LANES;
    private static final int FEW_BITS = 6;
    private static final long LOW_HALF = 0xFFFF_FFFFL;

    private static final int[] LANE_INDEXES = new int[GROUP];
    private static final int[] LANES_BELOW = new int[GROUP];

    static {
        for (int lane = 0; lane < GROUP; lane++) {
            LANE_INDEXES[lane] = lane;
            LANES_BELOW[lane] = (1 << lane) - 1;
        }
    }

    /** Returns the interface, so that verifying a caller does not load this class in a JVM without the module. */
    static Kernels create() {
        return new SimdKernels();
    }

    private static IntVector ints(int[] array, int at) {
        return IntVector.fromArray(INTS, array, at);
    }

    private static LongVector longs(long[] array, int at) {
        return LongVector.fromArray(LONGS, array, at);
    }

    private static ByteVector bytes(byte[] array, int at) {
        return ByteVector.fromArray(BYTES, array, at);
    }

    private static boolean lacksWholeWords(int length, int count) {
        return length < ((count + Long.SIZE - 1) & -Long.SIZE);
    }

    @Override
    public void unpack(int[] packed, int width, int count, int base, int[] out) {
        int mask = VerticalPacking.mask(width);
        for (int first = 0, bit = 0; first < count; first += GROUP, bit += width) {
            int word = (bit >>> 5) * GROUP;
            for (int lane = 0; lane < GROUP; lane += INT_LANES) {
                IntVector low = ints(packed, word + lane).lanewise(LSHR, bit & 31);
                IntVector high =
                        ints(packed, word + GROUP + lane).lanewise(LSHL, 1).lanewise(LSHL, ~bit & 31);
                low.or(high).and(mask).add(base).intoArray(out, first + lane);
            }
        }
    }

    @Override
    public int unpackMarked(
            int[] packed, int width, int count, int base, long[] bits, int firstWord, int[] out, int at) {
        if (!HAS_COMPRESS) return super.unpackMarked(packed, width, count, base, bits, firstWord, out, at);
        int mask = VerticalPacking.mask(width);
        for (int first = 0, bit = 0; first < count; first += GROUP, bit += width) {
            int word = (bit >>> 5) * GROUP;
            for (int lane = 0; lane < GROUP; lane += INT_LANES) {
                int marks = (int) (bits[firstWord + (first >>> 6)] >>> (first + lane)) & LANE_BITS;
                IntVector low = ints(packed, word + lane).lanewise(LSHR, bit & 31);
                IntVector high =
                        ints(packed, word + GROUP + lane).lanewise(LSHL, 1).lanewise(LSHL, ~bit & 31);
                low.or(high)
                        .and(mask)
                        .add(base)
                        .compress(VectorMask.fromLong(INTS, marks))
                        .intoArray(out, at);
                at += Integer.bitCount(marks);
            }
        }
        return at;
    }

    @Override
    public void expandRuns(int[] values, long[] starts, int count, int[] out) {
        if (!HAS_COMPRESS) {
            super.expandRuns(values, starts, count, out);
            return;
        }
        IntVector below = ints(LANES_BELOW, 0);
        for (int i = 0, run = -1; i < count; i += INT_LANES) {
            int marks = (int) (starts[i >>> 6] >>> i) & LANE_BITS;
            below.and(marks >>> 1)
                    .lanewise(BIT_COUNT)
                    .selectFrom(ints(values, run + (marks & 1)))
                    .intoArray(out, i);
            run += Integer.bitCount(marks);
        }
    }

    @Override
    public void expandExceptions(int[] values, long[] exceptions, int common, int count, int[] out) {
        if (!HAS_COMPRESS) {
            super.expandExceptions(values, exceptions, common, count, out);
            return;
        }
        for (int i = 0, next = 0; i < count; i += INT_LANES) {
            int marks = (int) (exceptions[i >>> 6] >>> i) & LANE_BITS;
            ints(values, next)
                    .sub(common)
                    .expand(VectorMask.fromLong(INTS, marks))
                    .add(common)
                    .intoArray(out, i);
            next += Integer.bitCount(marks);
        }
    }

    @Override
    public void between(int[] values, int count, int min, int max, long[] bits) {
        if (min > max || lacksWholeWords(values.length, count)) {
            super.between(values, count, min, max, bits);
            return;
        }
        IntVector span = IntVector.broadcast(INTS, max - min);
        for (int first = 0; first < count; first += Long.SIZE) {
            long word = 0;
            for (int i = 0; i < Long.SIZE; i += INT_LANES) {
                word |= ints(values, first + i).sub(min).compare(ULE, span).toLong() << i;
            }
            bits[first >>> 6] = word;
        }
    }

    @Override
    public void between(long[] values, int count, long min, long max, long[] bits) {
        if (!HAS_LONG_MASKS || min > max || lacksWholeWords(values.length, count)) {
            super.between(values, count, min, max, bits);
            return;
        }
        LongVector span = LongVector.broadcast(LONGS, max - min);
        for (int first = 0; first < count; first += Long.SIZE) {
            long word = 0;
            for (int i = 0; i < Long.SIZE; i += LONG_LANES) {
                word |= longs(values, first + i).sub(min).compare(ULE, span).toLong() << i;
            }
            bits[first >>> 6] = word;
        }
    }

    @Override
    public void less(long[] left, long[] right, int count, long[] bits) {
        if (!HAS_LONG_MASKS || lacksWholeWords(Math.min(left.length, right.length), count)) {
            super.less(left, right, count, bits);
            return;
        }
        for (int first = 0; first < count; first += Long.SIZE) {
            long word = 0;
            for (int i = 0; i < Long.SIZE; i += LONG_LANES) {
                word |= longs(left, first + i).lt(longs(right, first + i)).toLong() << i;
            }
            bits[first >>> 6] = word;
        }
    }

    @Override
    public void equal(long[] left, long[] right, int count, long[] bits) {
        if (!HAS_LONG_MASKS || lacksWholeWords(Math.min(left.length, right.length), count)) {
            super.equal(left, right, count, bits);
            return;
        }
        for (int first = 0; first < count; first += Long.SIZE) {
            long word = 0;
            for (int i = 0; i < Long.SIZE; i += LONG_LANES) {
                word |= longs(left, first + i).eq(longs(right, first + i)).toLong() << i;
            }
            bits[first >>> 6] = word;
        }
    }

    /** A set that fits one register is looked up by a permutation. A gather instruction is no faster than the twin. */
    @Override
    public void member(int[] values, int count, int[] set, int ids, long[] bits) {
        if (ids > Integer.SIZE * INT_LANES || set.length < INT_LANES || lacksWholeWords(values.length, count)) {
            super.member(values, count, set, ids, bits);
            return;
        }
        IntVector words = ints(set, 0);
        for (int first = 0; first < count; first += Long.SIZE) {
            long word = 0;
            for (int i = 0; i < Long.SIZE; i += INT_LANES) {
                IntVector id = ints(values, first + i);
                IntVector found = id.lanewise(LSHR, 5)
                        .selectFrom(words)
                        .lanewise(LSHR, id)
                        .and(1);
                word |= found.compare(NE, 0).toLong() << i;
            }
            bits[first >>> 6] = word;
        }
    }

    @Override
    public void unflagged(boolean[] flags, int count, long[] bits) {
        if (lacksWholeWords(flags.length, count)) {
            super.unflagged(flags, count, bits);
            return;
        }
        for (int first = 0; first < count; first += Long.SIZE) {
            long word = 0;
            for (int i = 0; i < Long.SIZE; i += BYTE_LANES)
                word |= VectorMask.fromArray(BYTES, flags, first + i).toLong() << i;
            bits[first >>> 6] = ~word;
        }
    }

    @Override
    public void changes(int[] values, int count, long[] bits) {
        if (lacksWholeWords(values.length - 1, count)) {
            super.changes(values, count, bits);
            return;
        }
        long carry = 1;
        for (int first = 0; first < count; first += Long.SIZE) {
            long beforeChange = 0;
            for (int i = 0; i < Long.SIZE; i += INT_LANES) {
                beforeChange |= ints(values, first + i)
                                .compare(NE, ints(values, first + i + 1))
                                .toLong()
                        << i;
            }
            bits[first >>> 6] = beforeChange << 1 | carry;
            carry = beforeChange >>> 63;
        }
    }

    @Override
    public void positions(long[] bits, int count, int[] out) {
        IntVector lanes = ints(LANE_INDEXES, 0);
        for (int first = 0, next = 0; first < count; first += Long.SIZE) {
            long word = bits[first >>> 6];
            if (!HAS_COMPRESS || Long.bitCount(word) < FEW_BITS) {
                for (; word != 0; word &= word - 1) out[next++] = first + Long.numberOfTrailingZeros(word);
                continue;
            }
            for (int i = 0; i < Long.SIZE; i += INT_LANES) {
                int marks = (int) (word >>> i) & LANE_BITS;
                lanes.add(first + i).compress(VectorMask.fromLong(INTS, marks)).intoArray(out, next);
                next += Integer.bitCount(marks);
            }
        }
    }

    @Override
    public void compress(int[] values, long[] bits, int count, int[] out) {
        if (!HAS_COMPRESS) {
            super.compress(values, bits, count, out);
            return;
        }
        for (int i = 0, next = 0; i < count; i += INT_LANES) {
            int marks = (int) (bits[i >>> 6] >>> i) & LANE_BITS;
            ints(values, i).compress(VectorMask.fromLong(INTS, marks)).intoArray(out, next);
            next += Integer.bitCount(marks);
        }
    }

    @Override
    public void gather(int[] table, int tableSize, int[] indexes, int count, int[] out) {
        int i = 0;
        if (tableSize <= INT_LANES && table.length >= INT_LANES) {
            IntVector entries = ints(table, 0);
            for (; i < INTS.loopBound(count); i += INT_LANES) {
                ints(indexes, i).selectFrom(entries).intoArray(out, i);
            }
        }
        for (; i < count; i++) out[i] = table[indexes[i]];
    }

    @Override
    public void widen(int[] values, int count, long base, long step, long[] out) {
        // Without AVX-512 only the product of two widened ints is a single instruction.
        LongVector factor =
                (LongVector) IntVector.broadcast(HALF_INTS, (int) step).convertShape(I2L, LONGS, 0);
        int i = 0;
        for (int end = step == (int) step ? LONGS.loopBound(count) : 0; i < end; i += LONG_LANES) {
            LongVector wide =
                    (LongVector) IntVector.fromArray(HALF_INTS, values, i).convertShape(I2L, LONGS, 0);
            wide.mul(factor).add(base).intoArray(out, i);
        }
        for (; i < count; i++) out[i] = base + values[i] * step;
    }

    @Override
    public void widenToDoubles(int[] values, int count, double base, double step, double divisor, long[] out) {
        int i = 0;
        for (; i < LONGS.loopBound(count); i += LONG_LANES) {
            DoubleVector wide =
                    (DoubleVector) IntVector.fromArray(HALF_INTS, values, i).convertShape(I2D, DOUBLES, 0);
            if (divisor == 1) wide.mul(step).add(base).reinterpretAsLongs().intoArray(out, i);
            else wide.mul(step).add(base).div(divisor).reinterpretAsLongs().intoArray(out, i);
        }
        for (; i < count; i++) out[i] = Double.doubleToRawLongBits((base + values[i] * step) / divisor);
    }

    @Override
    public void toDoubles(long[] values, int count, long[] out) {
        LongVector tooLarge = LongVector.zero(LONGS);
        int i = 0;
        for (; i < LONGS.loopBound(count); i += LONG_LANES) {
            LongVector value = longs(values, i);
            tooLarge = tooLarge.or(value.add(1L << 51).lanewise(LSHR, 52));
            DoubleVector converted =
                    value.add(Double.doubleToRawLongBits(CONVERTER)).reinterpretAsDoubles();
            converted.sub(CONVERTER).reinterpretAsLongs().intoArray(out, i);
        }
        if (tooLarge.reduceLanes(OR) != 0) i = 0;
        for (; i < count; i++) out[i] = Double.doubleToRawLongBits((double) values[i]);
    }

    @Override
    public void calculate(char operator, long[] left, long[] right, int count, long[] out) {
        int i = 0;
        for (; i < LONGS.loopBound(count); i += LONG_LANES) {
            DoubleVector a = longs(left, i).reinterpretAsDoubles();
            DoubleVector b = longs(right, i).reinterpretAsDoubles();
            // Each branch stores its own result: a vector that depends on the branch taken would be boxed.
            if (operator == '+') a.add(b).reinterpretAsLongs().intoArray(out, i);
            else if (operator == '-') a.sub(b).reinterpretAsLongs().intoArray(out, i);
            else if (operator == '*') a.mul(b).reinterpretAsLongs().intoArray(out, i);
            else a.div(b).reinterpretAsLongs().intoArray(out, i);
        }
        calculate(operator, left, right, i, count, out);
    }

    @Override
    public void divide(int[] values, int count, int add, int divisor, int[] out) {
        int shift = reciprocalShift(divisor);
        LongVector reciprocal =
                LongVector.broadcast(LONGS, Math.ceilDiv(1L << shift, divisor)).and(LOW_HALF);
        int i = 0;
        for (; i < INTS.loopBound(count); i += INT_LANES) {
            LongVector pairs = ints(values, i).add(add).reinterpretAsLongs();
            LongVector even = pairs.and(LOW_HALF).mul(reciprocal).lanewise(LSHR, shift);
            LongVector odd = pairs.lanewise(LSHR, 32).mul(reciprocal).lanewise(LSHR, shift);
            even.or(odd.lanewise(LSHL, 32)).reinterpretAsInts().intoArray(out, i);
        }
        for (; i < count; i++) out[i] = (values[i] + add) / divisor;
    }

    @Override
    public long sum(int[] values, int from, int to) {
        LongVector sums = LongVector.zero(LONGS);
        int i = from;
        for (; i <= to - INT_LANES; i += INT_LANES) {
            LongVector pairs = ints(values, i).reinterpretAsLongs();
            sums = sums.add(pairs.and(LOW_HALF).add(pairs.lanewise(LSHR, 32)));
        }
        return sums.reduceLanes(ADD) + super.sum(values, i, to);
    }

    @Override
    public long sum(long[] values, int from, int to) {
        LongVector sums = LongVector.zero(LONGS);
        int i = from;
        for (; i <= to - LONG_LANES; i += LONG_LANES) sums = sums.add(longs(values, i));
        return sums.reduceLanes(ADD) + super.sum(values, i, to);
    }

    @Override
    public double sumDoubles(long[] values, int from, int to) {
        DoubleVector sums = DoubleVector.zero(DOUBLES);
        int i = from;
        for (; i <= to - LONG_LANES; i += LONG_LANES)
            sums = sums.add(longs(values, i).reinterpretAsDoubles());
        return sums.reduceLanes(ADD) + super.sumDoubles(values, i, to);
    }

    @Override
    public int min(int[] values, int from, int to) {
        IntVector least = IntVector.broadcast(INTS, Integer.MAX_VALUE);
        int i = from;
        for (; i <= to - INT_LANES; i += INT_LANES) least = least.min(ints(values, i));
        return Math.min(least.reduceLanes(MIN), super.min(values, i, to));
    }

    @Override
    public int max(int[] values, int from, int to) {
        IntVector most = IntVector.broadcast(INTS, Integer.MIN_VALUE);
        int i = from;
        for (; i <= to - INT_LANES; i += INT_LANES) most = most.max(ints(values, i));
        return Math.max(most.reduceLanes(MAX), super.max(values, i, to));
    }

    /** Only AVX-512 and SVE can reduce longs to their least or greatest. */
    @Override
    public long min(long[] values, int from, int to) {
        if (!HAS_LONG_MASKS || to - from < GROUP) return super.min(values, from, to);
        LongVector least = longs(values, to - LONG_LANES);
        for (int i = from; i < to - LONG_LANES; i += LONG_LANES) least = least.min(longs(values, i));
        if (LONG_LANES > 4) return least.reduceLanes(MIN);
        return Math.min(Math.min(least.lane(0), least.lane(1)), Math.min(least.lane(2), least.lane(3)));
    }

    @Override
    public long max(long[] values, int from, int to) {
        if (!HAS_LONG_MASKS || to - from < GROUP) return super.max(values, from, to);
        LongVector most = longs(values, to - LONG_LANES);
        for (int i = from; i < to - LONG_LANES; i += LONG_LANES) most = most.max(longs(values, i));
        if (LONG_LANES > 4) return most.reduceLanes(MAX);
        return Math.max(Math.max(most.lane(0), most.lane(1)), Math.max(most.lane(2), most.lane(3)));
    }

    /** Four bytes of the needle are tested at all places at once, which are all of a short one. */
    @Override
    public int indexOf(byte[] data, int from, int to, byte[] needle) {
        int last = needle.length - 1;
        int second = needle.length / 3;
        int third = 2 * needle.length / 3;
        int at = from;
        for (; at <= to - last - BYTE_LANES; at += BYTE_LANES) {
            long candidates = bytes(data, at)
                    .eq(needle[0])
                    .and(bytes(data, at + second).eq(needle[second]))
                    .and(bytes(data, at + third).eq(needle[third]))
                    .and(bytes(data, at + last).eq(needle[last]))
                    .toLong();
            for (; candidates != 0; candidates &= candidates - 1) {
                int start = at + Long.numberOfTrailingZeros(candidates);
                if (last < 4 || liesAt(data, start, needle)) return start;
            }
        }
        return super.indexOf(data, at, to, needle);
    }
}
