package io.pdstore.codec.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Holds the SIMD kernels against their twins, and the twins against plain definitions. Also run at forced widths. */
class KernelsTest {
    private static final List<Kernels> BOTH = KernelChoice.hasSimd()
            ? List.of(KernelChoice.scalar(), KernelChoice.simd())
            : List.of(KernelChoice.scalar());
    private static final int SPARE = 80;

    @Test
    void runsTheKernelsThatTheBuildAskedFor() {
        int bits = Integer.getInteger("expected.vector.bits", -1);
        assertThat(KernelChoice.hasSimd()).isEqualTo(bits != 0);
        if (bits != 0) assertThat(Kernels.get()).isInstanceOf(SimdKernels.class);
        if (bits > 0)
            assertThat(jdk.incubator.vector.IntVector.SPECIES_PREFERRED.vectorBitSize())
                    .isLessThanOrEqualTo(bits);
    }

    @Test
    void everyKernelCompilesToCodeThatAllocatesNothing() {
        assertThat(new KernelWarmUp().warm(BOTH.getLast())).isTrue();
    }

    @Property(seed = "1", tries = 300)
    void unpacksWhatWasPacked(
            @ForAll long seed, @ForAll @IntRange(max = 32) int width, @ForAll @IntRange(max = 700) int count) {
        Random random = new Random(seed);
        int base = random.nextInt();
        int[] values = random.ints(count)
                .map(value -> (value & VerticalPacking.mask(width)) + base)
                .toArray();
        int[] packed = Arrays.copyOf(VerticalPacking.pack(values, count, base, width), count + SPARE);
        for (Kernels kernels : BOTH) {
            int[] out = new int[count + SPARE];
            kernels.unpack(packed, width, count, base, out);
            assertThat(Arrays.copyOf(out, count)).isEqualTo(values);
            int[] rows = IntStream.range(0, count)
                    .filter(i -> i < 40 || random.nextInt(3) == 0)
                    .toArray();
            long[] bits = Selection.ofRows(rows, rows.length, count).bits(Scratch.UNPOOLED);
            int end = kernels.unpackMarked(packed, width, count, base, bits, 0, out, 2);
            assertThat(Arrays.copyOfRange(out, 2, end))
                    .isEqualTo(Arrays.stream(rows).map(row -> values[row]).toArray());
        }
    }

    @Property(seed = "2", tries = 300)
    void marksRows(
            @ForAll long seed, @ForAll @IntRange(max = 400) int count, @ForAll @IntRange(min = 1, max = 900) int ids) {
        Random random = new Random(seed);
        int length = count + (random.nextBoolean() ? 0 : SPARE);
        int[] ints = random.ints(length, 0, ids).toArray();
        int[] set = random.ints(SPARE).toArray();
        long[] extremes = {Long.MIN_VALUE, -1, 0, 1, 2, Long.MAX_VALUE};
        long[] left = random.ints(length, 0, 6).mapToLong(i -> extremes[i]).toArray();
        long[] right = random.ints(length, 0, 6).mapToLong(i -> extremes[i]).toArray();
        int min = random.nextInt(ids);
        int max = random.nextInt(8) == 0 ? Integer.MAX_VALUE : random.nextInt(ids);
        long low = extremes[random.nextInt(6)];
        long high = extremes[random.nextInt(6)];
        boolean[] flags = new boolean[length];
        for (int i = 0; i < length; i++) flags[i] = random.nextBoolean();
        for (Kernels k : BOTH) {
            assertMarks(count, bits -> k.unflagged(flags, count, bits), i -> !flags[i]);
            assertMarks(count, bits -> k.between(ints, count, min, max, bits), i -> ints[i] >= min && ints[i] <= max);
            assertMarks(count, bits -> k.between(left, count, low, high, bits), i -> left[i] >= low && left[i] <= high);
            assertMarks(count, bits -> k.less(left, right, count, bits), i -> left[i] < right[i]);
            assertMarks(count, bits -> k.equal(left, right, count, bits), i -> left[i] == right[i]);
            assertMarks(
                    count,
                    bits -> k.member(ints, count, set, ids, bits),
                    i -> (set[ints[i] / 32] >>> ints[i] & 1) != 0);
            assertMarks(count, bits -> k.changes(ints, count, bits), i -> i == 0 || ints[i] != ints[i - 1]);
        }
    }

    private static void assertMarks(int count, Consumer<long[]> kernel, IntPredicate expected) {
        long[] bits = new long[Selection.words(count)];
        kernel.accept(bits);
        assertThat(BitSet.valueOf(bits).get(0, count).stream().toArray())
                .isEqualTo(IntStream.range(0, count).filter(expected).toArray());
    }

    @Property(seed = "3", tries = 300)
    void movesMarkedRows(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 400) int count,
            @ForAll @IntRange(max = 20) int density) {
        Random random = new Random(seed);
        int[] values = random.ints(count + SPARE).toArray();
        int[] rows = IntStream.range(0, count)
                .filter(i -> i == 0 || random.nextInt(20) < density)
                .toArray();
        long[] bits = Selection.ofRows(rows, rows.length, count).bits(Scratch.UNPOOLED);
        for (Kernels k : BOTH) {
            assertInts(rows.length, out -> k.positions(bits, count, out), i -> rows[i]);
            assertInts(rows.length, out -> k.compress(values, bits, count, out), i -> values[rows[i]]);
            assertInts(rows.length, out -> k.gather(values, count, rows, rows.length, out), i -> values[rows[i]]);
            assertInts(count, out -> k.expandRuns(values, bits, count, out), i -> {
                int at = Arrays.binarySearch(rows, i);
                return values[at >= 0 ? at : ~at - 1];
            });
            assertInts(count, out -> k.expandExceptions(values, bits, 7, count, out), i -> {
                int at = Arrays.binarySearch(rows, i);
                return at >= 0 ? values[at] : 7;
            });
            int[] few = random.ints(count, 0, 4).toArray();
            assertInts(count, out -> k.gather(values, 4, few, count, out), i -> values[few[i]]);
        }
    }

    private static void assertInts(int count, Consumer<int[]> kernel, IntUnaryOperator expected) {
        int[] out = new int[count + SPARE];
        kernel.accept(out);
        assertThat(Arrays.copyOf(out, count))
                .isEqualTo(IntStream.range(0, count).map(expected).toArray());
    }

    @Property(seed = "4", tries = 300)
    void computes(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 300) int count,
            @ForAll @IntRange(min = 1) int divisor) {
        Random random = new Random(seed);
        int[] ints = random.ints(count, 0, Integer.MAX_VALUE - 5).toArray();
        ints[0] = Integer.MAX_VALUE - 5;
        int shift = random.nextInt(30);
        long[] longs = random.longs(count).map(value -> value >> shift).toArray();
        long[] quarters = Arrays.stream(ints)
                .mapToLong(value -> Double.doubleToLongBits(value / 4.0))
                .toArray();
        int from = random.nextInt(count);
        for (Kernels k : BOTH) {
            assertInts(count, out -> k.divide(ints, count, 5, divisor, out), i -> (ints[i] + 5) / divisor);
            long[] out = new long[count];
            k.widen(ints, count, -9, seed, out);
            assertThat(out)
                    .isEqualTo(Arrays.stream(ints)
                            .mapToLong(value -> value * seed - 9)
                            .toArray());
            k.widen(ints, count, seed, -divisor, out);
            assertThat(out)
                    .isEqualTo(Arrays.stream(ints)
                            .mapToLong(value -> seed - (long) value * divisor)
                            .toArray());
            k.widenToDoubles(ints, count, -9, 1000, 1 + count % 2 * 99, out);
            assertThat(out)
                    .isEqualTo(Arrays.stream(ints)
                            .mapToLong(value ->
                                    Double.doubleToLongBits((double) (value * 1000L - 9) / (1 + count % 2 * 99)))
                            .toArray());
            k.toDoubles(longs, count, out);
            assertThat(out)
                    .isEqualTo(Arrays.stream(longs)
                            .map(value -> Double.doubleToLongBits((double) value))
                            .toArray());
            for (char operator : "+-*/".toCharArray()) {
                long[] results = new long[count];
                k.calculate(operator, quarters, out, count, results);
                for (int i = 0; i < count; i++) {
                    double a = ints[i] / 4.0;
                    double b = (double) longs[i];
                    double[] all = {a + b, a - b, a * b, a / b};
                    assertThat(Double.longBitsToDouble(results[i])).isEqualTo(all["+-*/".indexOf(operator)]);
                }
            }
            long sum = Arrays.stream(ints, from, count).asLongStream().sum();
            assertThat(k.sum(ints, from, count)).isEqualTo(sum);
            assertThat(k.sumDoubles(quarters, from, count)).isEqualTo((double) sum / 4);
            assertThat(k.sum(longs, from, count))
                    .isEqualTo(Arrays.stream(longs, from, count).sum());
            assertThat(k.min(ints, from, count))
                    .isEqualTo(Arrays.stream(ints, from, count).min().orElseThrow());
            assertThat(k.max(ints, from, count))
                    .isEqualTo(Arrays.stream(ints, from, count).max().orElseThrow());
            assertThat(k.min(longs, from, count))
                    .isEqualTo(Arrays.stream(longs, from, count).min().orElseThrow());
            assertThat(k.max(longs, from, count))
                    .isEqualTo(Arrays.stream(longs, from, count).max().orElseThrow());
        }
    }

    @Property(seed = "5", tries = 500)
    void findsNeedles(
            @ForAll long seed,
            @ForAll @IntRange(max = 400) int length,
            @ForAll @IntRange(min = 1, max = 8) int needleLength) {
        Random random = new Random(seed);
        String text = letters(random, length);
        String needle = letters(random, needleLength);
        int to = random.nextInt(length + 1);
        int from = random.nextInt(to + 1);
        for (Kernels kernels : BOTH) {
            assertThat(kernels.indexOf(text.getBytes(UTF_8), from, to, needle.getBytes(UTF_8)))
                    .isEqualTo(text.indexOf(needle, from, to));
        }
    }

    private static String letters(Random random, int length) {
        return new String(random.ints(length, 'a', 'c').toArray(), 0, length);
    }
}
