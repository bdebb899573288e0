package io.pdstore.perf.jmh;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.cli.demo.Draws;
import io.pdstore.codec.kernel.KernelChoice;
import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.kernel.VerticalPacking;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Each kernel on one batch of values, SIMD beside its scalar twin. */
public class KernelBenchmark extends Timed {
    private static final int COUNT = 8192;
    private static final int SPARE = 64;
    private static final int WIDTH = 11;
    private static final int IDS = 1 << WIDTH;

    @Param({"scalar", "simd"})
    public String twin = "";

    private final Random random = new Random(1);
    private final int[] ids = random.ints(COUNT + SPARE, 0, IDS).toArray();
    private final int[] packed = VerticalPacking.pack(ids, COUNT, 0, WIDTH);
    private final int[] table = random.ints(IDS).toArray();
    private final long[] longs = random.longs(COUNT + SPARE, 0, 1_000_000).toArray();
    private final long[] marks = random.longs(COUNT / Long.SIZE).toArray();
    private final byte[] text = IntStream.range(0, COUNT)
            .mapToObj(Draws::word)
            .collect(Collectors.joining("/"))
            .getBytes(UTF_8);
    private final byte[] needle = "/baxa".getBytes(UTF_8);
    private final int[] out = new int[COUNT + SPARE];
    private final long[] longsOut = new long[COUNT + SPARE];
    private final long[] bits = new long[text.length / Long.SIZE + SPARE];
    private Kernels kernels = KernelChoice.scalar();

    @Setup
    public void choose() {
        marks[0] |= 1;
        if (twin.equals("simd")) kernels = KernelChoice.simd();
    }

    @Benchmark
    public void unpack() {
        kernels.unpack(packed, WIDTH, COUNT, 0, out);
    }

    @Benchmark
    public void expandRuns() {
        kernels.expandRuns(ids, marks, COUNT, out);
    }

    @Benchmark
    public void filterRange() {
        kernels.between(ids, COUNT, IDS / 4, IDS / 2, bits);
    }

    @Benchmark
    public void filterLongRange() {
        kernels.between(longs, COUNT, 1_000, 500_000, bits);
    }

    @Benchmark
    public void filterSet() {
        kernels.member(ids, COUNT, table, IDS, bits);
    }

    @Benchmark
    public void positions() {
        kernels.positions(marks, COUNT, out);
    }

    @Benchmark
    public void compress() {
        kernels.compress(ids, marks, COUNT, out);
    }

    @Benchmark
    public void gather() {
        kernels.gather(table, IDS, ids, COUNT, out);
    }

    @Benchmark
    public void widen() {
        kernels.widen(ids, COUNT, 5, 1_000, longsOut);
    }

    @Benchmark
    public long sum() {
        return kernels.sum(ids, 0, COUNT);
    }

    @Benchmark
    public long maximum() {
        return kernels.max(longs, 0, COUNT);
    }

    @Benchmark
    public long substring() {
        return kernels.indexOf(text, 0, text.length, needle);
    }
}
