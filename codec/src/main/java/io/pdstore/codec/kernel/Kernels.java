package io.pdstore.codec.kernel;

/**
 * Loops over primitive arrays. Unless it says otherwise a kernel works on the first {@code count} elements and touches
 * no others. Bit sets hold row i in bit {@code i % 64} of word {@code i / 64}; kernels that write one leave the bits
 * past {@code count} in its last word arbitrary.
 */
public interface Kernels {
    /** The SIMD kernels where the JVM has the Vector API and they have been switched on, else the scalar ones. */
    static Kernels get() {
        return KernelChoice.current();
    }

    /** 1 if a is less than b, without a branch to mispredict. */
    static long lessBit(long a, long b) {
        long difference = a - b;
        return (difference ^ ((a ^ b) & (difference ^ a))) >>> 63;
    }

    /** Undoes {@link VerticalPacking#pack}, and adds {@code base}. Needs 16 spare elements in both arrays. */
    void unpack(int[] packed, int width, int count, int base, int[] out);

    /**
     * Unpacks only the values that are marked in {@code bits} from word {@code firstWord} on, to {@code out} from {@code at}
     * on, and returns where they end. No bit past {@code count} may be set. Needs 16 spare elements in both arrays.
     */
    int unpackMarked(int[] packed, int width, int count, int base, long[] bits, int firstWord, int[] out, int at);

    /** Repeats {@code values[k]} from the k-th set bit up to the next. Needs 16 spare elements in both arrays. */
    void expandRuns(int[] values, long[] starts, int count, int[] out);

    /** Puts {@code values[k]} at the k-th set bit and {@code common} elsewhere. Needs 16 spare elements in both. */
    void expandExceptions(int[] values, long[] exceptions, int common, int count, int[] out);

    /** Marks the values in {@code min..max}, both included. */
    void between(int[] values, int count, int min, int max, long[] bits);

    void between(long[] values, int count, long min, long max, long[] bits);

    void less(long[] left, long[] right, int count, long[] bits);

    void equal(long[] left, long[] right, int count, long[] bits);

    /** Marks the ids whose bit is set in {@code set}, which has 32 to a word and covers the ids below {@code ids}. */
    void member(int[] values, int count, int[] set, int ids, long[] bits);

    /** Marks the flags that are false. */
    void unflagged(boolean[] flags, int count, long[] bits);

    /** Marks the values that differ from the one before them, and the first. */
    void changes(int[] values, int count, long[] bits);

    /** Lists the set bits among the first {@code count}, after which none may be set. Needs 16 spare elements. */
    void positions(long[] bits, int count, int[] out);

    /** Keeps the marked values; no bit past {@code count} may be set. Needs 16 spare elements in both arrays. */
    void compress(int[] values, long[] bits, int count, int[] out);

    /** {@code out[i] = table[indexes[i]]}, for a table of {@code tableSize} entries. {@code out} may be {@code indexes}. */
    void gather(int[] table, int tableSize, int[] indexes, int count, int[] out);

    /** {@code out[i] = base + values[i] * step}. */
    void widen(int[] values, int count, long base, long step, long[] out);

    /** {@code out[i]} gets the bits of {@code (base + values[i] * step) / divisor}, for whole numbers below 2^53. */
    void widenToDoubles(int[] values, int count, double base, double step, double divisor, long[] out);

    /** {@code out[i]} gets the bits of {@code (double) values[i]}. The arrays must differ. */
    void toDoubles(long[] values, int count, long[] out);

    /** IEEE arithmetic on doubles given as their bits. The operator is one of {@code + - * /}. */
    void calculate(char operator, long[] left, long[] right, int count, long[] out);

    /** {@code out[i] = (values[i] + add) / divisor}, where no sum is negative or overflows. */
    void divide(int[] values, int count, int add, int divisor, int[] out);

    /** The sum of values that are not negative. */
    long sum(int[] values, int from, int to);

    /** Wraps around on overflow. */
    long sum(long[] values, int from, int to);

    /** Adds doubles given as their bits, in any order. */
    double sumDoubles(long[] values, int from, int to);

    int min(int[] values, int from, int to);

    int max(int[] values, int from, int to);

    long min(long[] values, int from, int to);

    long max(long[] values, int from, int to);

    /** The first position in {@code from..to} at which a needle that is not empty lies whole, or -1. */
    int indexOf(byte[] data, int from, int to, byte[] needle);
}
