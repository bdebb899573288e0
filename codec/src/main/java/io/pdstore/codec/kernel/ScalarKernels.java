package io.pdstore.codec.kernel;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** The kernels in plain Java: what a cold process and a JVM without the Vector API run, and the tests' reference. */
class ScalarKernels implements Kernels {
    /** Adding its bits to an integer below 2^51 gives the bits of their sum: a conversion that any CPU does quickly. */
    static final double CONVERTER = 0x1.8p52;

    private static final int LANES = VerticalPacking.LANES;
    private static final long EACH_BYTE = 0x0101_0101_0101_0101L;
    private static final long LOW_SEVEN_BITS = 0x7F * EACH_BYTE;
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    @Override
    public void unpack(int[] packed, int width, int count, int base, int[] out) {
        for (int first = 0, bit = 0; first < count; first += LANES, bit += width) {
            unpackGroup(packed, bit, width, base, out, first);
        }
    }

    @Override
    public int unpackMarked(
            int[] packed, int width, int count, int base, long[] bits, int firstWord, int[] out, int at) {
        int mask = VerticalPacking.mask(width);
        for (int first = 0, bit = 0; first < count; first += LANES, bit += width) {
            int marks = (int) (bits[firstWord + (first >>> 6)] >>> first) & 0xFFFF;
            int word = (bit >>> 5) * LANES;
            if (marks == 0xFFFF) {
                unpackGroup(packed, bit, width, base, out, at);
                at += LANES;
                continue;
            }
            for (; marks != 0; marks &= marks - 1) {
                int lane = word + Integer.numberOfTrailingZeros(marks);
                out[at++] = ((packed[lane] >>> bit | packed[lane + LANES] << 1 << ~bit) & mask) + base;
            }
        }
        return at;
    }

    /** Two values at a time, as the JIT's first tier, which is all that a short process gets, unrolls nothing. */
    private static void unpackGroup(int[] packed, int bit, int width, int base, int[] out, int at) {
        int mask = VerticalPacking.mask(width);
        int word = (bit >>> 5) * LANES;
        if ((bit & 31) + width <= Integer.SIZE) {
            for (int end = at + LANES; at < end; at += 2, word += 2) {
                out[at] = (packed[word] >>> bit & mask) + base;
                out[at + 1] = (packed[word + 1] >>> bit & mask) + base;
            }
        } else {
            for (int end = at + LANES; at < end; at += 2, word += 2) {
                out[at] = ((packed[word] >>> bit | packed[word + LANES] << -bit) & mask) + base;
                out[at + 1] = ((packed[word + 1] >>> bit | packed[word + LANES + 1] << -bit) & mask) + base;
            }
        }
    }

    @Override
    public void expandRuns(int[] values, long[] starts, int count, int[] out) {
        for (int first = 0, run = -1; first < count; first += Long.SIZE) {
            long word = starts[first >>> 6];
            int end = Math.min(count, first + Long.SIZE);
            if (word == 0) {
                Arrays.fill(out, first, end, values[run]);
                continue;
            }
            for (int i = first; i < end; i++, word >>>= 1) {
                run += (int) word & 1;
                out[i] = values[run];
            }
        }
    }

    @Override
    public void expandExceptions(int[] values, long[] exceptions, int common, int count, int[] out) {
        Arrays.fill(out, 0, count, common);
        for (int first = 0, next = 0; first < count; first += Long.SIZE) {
            for (long word = exceptions[first >>> 6]; word != 0; word &= word - 1) {
                out[first + Long.numberOfTrailingZeros(word)] = values[next++];
            }
        }
    }

    @Override
    public void between(int[] values, int count, int min, int max, long[] bits) {
        for (int first = 0; first < count; first += Long.SIZE)
            bits[first >>> 6] = ~outside(values, first, Math.min(count, first + Long.SIZE), min, max);
    }

    private static long outside(int[] values, int from, int to, long min, long max) {
        long word = 0;
        for (int i = from; i < to; i++) {
            long value = values[i];
            word = word >>> 1 | (((value - min) | (max - value)) & Long.MIN_VALUE);
        }
        return word >>> (from - to);
    }

    @Override
    public void between(long[] values, int count, long min, long max, long[] bits) {
        for (int first = 0; first < count; first += Long.SIZE)
            bits[first >>> 6] =
                    min > max ? 0 : ~outside(values, first, Math.min(count, first + Long.SIZE), min, max - min);
    }

    /** A value is outside if taking its unsigned distance from the span borrows. */
    private static long outside(long[] values, int from, int to, long min, long span) {
        long word = 0;
        for (int i = from; i < to; i++) {
            long distance = values[i] - min;
            word = word >>> 1 | (((~span & distance) | (~(span ^ distance) & (span - distance))) & Long.MIN_VALUE);
        }
        return word >>> (from - to);
    }

    @Override
    public void less(long[] left, long[] right, int count, long[] bits) {
        for (int first = 0; first < count; first += Long.SIZE) {
            long word = 0;
            for (int i = Math.min(count, first + Long.SIZE) - 1; i >= first; i--) {
                word = word << 1 | Kernels.lessBit(left[i], right[i]);
            }
            bits[first >>> 6] = word;
        }
    }

    @Override
    public void equal(long[] left, long[] right, int count, long[] bits) {
        for (int first = 0; first < count; first += Long.SIZE) {
            long differing = 0;
            for (int i = Math.min(count, first + Long.SIZE) - 1; i >= first; i--) {
                long difference = left[i] ^ right[i];
                differing = differing << 1 | (difference | -difference) >>> 63;
            }
            bits[first >>> 6] = ~differing;
        }
    }

    @Override
    public void member(int[] values, int count, int[] set, int ids, long[] bits) {
        for (int first = 0; first < count; first += Long.SIZE) {
            long word = 0;
            for (int i = Math.min(count, first + Long.SIZE) - 1; i >= first; i--) {
                word = word << 1 | (set[values[i] >>> 5] >>> values[i] & 1);
            }
            bits[first >>> 6] = word;
        }
    }

    @Override
    public void unflagged(boolean[] flags, int count, long[] bits) {
        for (int first = 0; first < count; first += Long.SIZE) {
            long word = 0;
            for (int i = Math.min(count, first + Long.SIZE) - 1; i >= first; i--) word = word << 1 | (flags[i] ? 1 : 0);
            bits[first >>> 6] = ~word;
        }
    }

    @Override
    public void changes(int[] values, int count, long[] bits) {
        for (int first = 0; first < count; first += Long.SIZE) {
            long word = first == 0 ? 1 : 0;
            for (int i = Math.max(first, 1), end = Math.min(count, first + Long.SIZE); i < end; i++) {
                int difference = values[i] ^ values[i - 1];
                word |= (long) ((difference | -difference) >>> 31) << i;
            }
            bits[first >>> 6] = word;
        }
    }

    @Override
    public void positions(long[] bits, int count, int[] out) {
        for (int first = 0, next = 0; first < count; first += Long.SIZE) {
            for (long word = bits[first >>> 6]; word != 0; word &= word - 1) {
                out[next++] = first + Long.numberOfTrailingZeros(word);
            }
        }
    }

    @Override
    public void compress(int[] values, long[] bits, int count, int[] out) {
        for (int first = 0, next = 0; first < count; first += Long.SIZE) {
            long word = bits[first >>> 6];
            if (word == -1) {
                System.arraycopy(values, first, out, next, Long.SIZE);
                next += Long.SIZE;
            } else {
                for (; word != 0; word &= word - 1) out[next++] = values[first + Long.numberOfTrailingZeros(word)];
            }
        }
    }

    @Override
    public void gather(int[] table, int tableSize, int[] indexes, int count, int[] out) {
        for (int i = 0; i < count; i++) out[i] = table[indexes[i]];
    }

    @Override
    public void widen(int[] values, int count, long base, long step, long[] out) {
        for (int i = 0; i < count; i++) out[i] = base + values[i] * step;
    }

    @Override
    public void widenToDoubles(int[] values, int count, double base, double step, double divisor, long[] out) {
        long converter = Double.doubleToRawLongBits(CONVERTER);
        for (int i = 0; i < count; i++) {
            // The instruction for a cast would wait for the result of the row before.
            double whole = base + (Double.longBitsToDouble(converter + values[i]) - CONVERTER) * step;
            out[i] = Double.doubleToRawLongBits(divisor == 1 ? whole : whole / divisor);
        }
    }

    @Override
    public void toDoubles(long[] values, int count, long[] out) {
        for (int i = 0; i < count; i++) out[i] = Double.doubleToRawLongBits((double) values[i]);
    }

    @Override
    public void calculate(char operator, long[] left, long[] right, int count, long[] out) {
        calculate(operator, left, right, 0, count, out);
    }

    static void calculate(char operator, long[] left, long[] right, int from, int to, long[] out) {
        for (int i = from; i < to; i++) {
            double a = Double.longBitsToDouble(left[i]);
            double b = Double.longBitsToDouble(right[i]);
            out[i] = Double.doubleToRawLongBits(
                    operator == '+' ? a + b : operator == '-' ? a - b : operator == '*' ? a * b : a / b);
        }
    }

    @Override
    public void divide(int[] values, int count, int add, int divisor, int[] out) {
        int shift = reciprocalShift(divisor);
        long reciprocal = Math.ceilDiv(1L << shift, divisor);
        for (int i = 0; i < count; i++) out[i] = (int) ((((long) values[i] + add) * reciprocal) >>> shift);
    }

    /** The precision at which multiplying by a rounded-up reciprocal divides every 31-bit number exactly. */
    static int reciprocalShift(int divisor) {
        return 31 + VerticalPacking.width(divisor - 1);
    }

    @Override
    public long sum(int[] values, int from, int to) {
        long sum = 0;
        for (int i = from; i < to; i++) sum += values[i];
        return sum;
    }

    @Override
    public long sum(long[] values, int from, int to) {
        long sum = 0;
        for (int i = from; i < to; i++) sum += values[i];
        return sum;
    }

    @Override
    public double sumDoubles(long[] values, int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) sum += Double.longBitsToDouble(values[i]);
        return sum;
    }

    @Override
    public int min(int[] values, int from, int to) {
        int min = Integer.MAX_VALUE;
        for (int i = from; i < to; i++) min = Math.min(min, values[i]);
        return min;
    }

    @Override
    public int max(int[] values, int from, int to) {
        int max = Integer.MIN_VALUE;
        for (int i = from; i < to; i++) max = Math.max(max, values[i]);
        return max;
    }

    @Override
    public long min(long[] values, int from, int to) {
        long min = Long.MAX_VALUE;
        for (int i = from; i < to; i++) min = Math.min(min, values[i]);
        return min;
    }

    @Override
    public long max(long[] values, int from, int to) {
        long max = Long.MIN_VALUE;
        for (int i = from; i < to; i++) max = Math.max(max, values[i]);
        return max;
    }

    /** Eight places at a time: only where the needle's first and last bytes both fit is the rest compared. */
    @Override
    public int indexOf(byte[] data, int from, int to, byte[] needle) {
        int last = needle.length - 1;
        int at = from;
        for (; at + last + Long.BYTES <= to; at += Long.BYTES) {
            long candidates = equalBytes(word(data, at), needle[0]) & equalBytes(word(data, at + last), needle[last]);
            for (; candidates != 0; candidates &= candidates - 1) {
                int start = at + (Long.numberOfTrailingZeros(candidates) >>> 3);
                if (liesAt(data, start, needle)) return start;
            }
        }
        for (; at + last < to; at++) {
            if (data[at] == needle[0] && liesAt(data, at, needle)) return at;
        }
        return -1;
    }

    static boolean liesAt(byte[] data, int start, byte[] needle) {
        return Arrays.equals(data, start, start + needle.length, needle, 0, needle.length);
    }

    private static long word(byte[] data, int at) {
        return (long) WORDS.get(data, at);
    }

    /** Sets the top bit of exactly those bytes that equal {@code wanted}. */
    private static long equalBytes(long word, byte wanted) {
        long difference = word ^ (wanted & 0xFF) * EACH_BYTE;
        return ~(((difference & LOW_SEVEN_BITS) + LOW_SEVEN_BITS) | difference | LOW_SEVEN_BITS);
    }
}
