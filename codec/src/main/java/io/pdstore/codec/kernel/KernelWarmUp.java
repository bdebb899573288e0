package io.pdstore.codec.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.concurrent.locks.LockSupport;

/** Runs every branch of every kernel on made-up data, so that the JIT compiles them whole before a query needs them. */
final class KernelWarmUp {
    private static final long SHORT_LIFE_NANOS = 1_000_000_000;
    private static final long PATIENCE_NANOS = 20_000_000_000L;
    private static final long PAUSE_NANOS = 2_000_000;
    private static final int LEAST_ROUNDS = 700;
    private static final int ROOM = 1024;

    private final int[] small = new int[ROOM];
    private final int[] ints = new int[ROOM];
    private final boolean[] flags = new boolean[ROOM];
    private final long[] longs = new long[ROOM];
    private final long[] longsOut = new long[ROOM];
    private final long[] doublesOut = new long[ROOM];
    private final long[] mixedBits = {1, 0, -1, 0x5555_0000_FFFF_1234L, -1, 0, 0x0123_4567_89AB_CDEFL, 3, 0};
    private final long[] bitsOut = new long[ROOM / Long.SIZE];
    private final byte[] text = "a warm kernel knows its work ".repeat(40).getBytes(UTF_8);
    private final byte[][] needles = {{'k', '?', 'r'}, {'w', 'o', 'r', 'k'}, {'?'}};

    KernelWarmUp() {
        for (int i = 0; i < ROOM; i++) {
            small[i] = i * i % 3;
            longs[i] = i;
        }
    }

    /** A process that ends sooner than this would pay for the compiling and gain nothing. */
    static void awaitLongLife() {
        LockSupport.parkNanos(SHORT_LIFE_NANOS);
    }

    void runUntilFaster(Kernels simd, Kernels scalar) {
        long start = System.nanoTime();
        for (int round = 0; round < LEAST_ROUNDS; round++) run(simd, round);
        for (int round = 0; System.nanoTime() - start < PATIENCE_NANOS; round++) {
            if (nanos(simd, round) < nanos(scalar, round)) return;
            LockSupport.parkNanos(PAUSE_NANOS);
        }
    }

    private long nanos(Kernels kernels, int round) {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 8; i++) {
            long start = System.nanoTime();
            run(kernels, round + i);
            least = Math.min(least, System.nanoTime() - start);
        }
        return least;
    }

    private void run(Kernels kernels, int round) {
        int count = round % 16 == 0 ? 2 + round / 16 % 70 : 450 + round % 63;
        long[] marked = count < 450 ? new long[] {1, 0, 0} : mixedBits;
        kernels.unpack(small, 1 + round % 32, count, 1, ints);
        kernels.unpackMarked(small, 1 + round % 32, count, 1, marked, 0, ints, 0);
        kernels.expandRuns(small, marked, count, ints);
        kernels.expandExceptions(small, marked, 0, count, ints);
        kernels.between(small, count, 1, 2, bitsOut);
        kernels.between(longs, count, 1, 200, bitsOut);
        kernels.less(longs, longsOut, count, bitsOut);
        kernels.equal(longs, longsOut, count, bitsOut);
        kernels.member(small, count, ints, 3 << (round % 5 * 3), bitsOut);
        kernels.unflagged(flags, count, bitsOut);
        kernels.changes(small, count, bitsOut);
        kernels.positions(marked, count, ints);
        kernels.compress(small, marked, count, ints);
        kernels.gather(small, 3 << round % 5, small, count, ints);
        kernels.widen(small, count, 1, 1 + round % 2, longsOut);
        kernels.toDoubles(longs, count, 1 + round % 2, longsOut);
        kernels.calculate("+-*/".charAt(round % 4), longsOut, longsOut, count, doublesOut);
        kernels.divide(small, count, 1, 7, ints);
        long sink = kernels.sum(small, 1, count) + kernels.sum(longs, 1, count);
        sink += (long) kernels.sumDoubles(longsOut, 1, count);
        sink += (long) kernels.min(small, 1, count) + kernels.max(small, 1, count);
        sink += kernels.min(longs, 1, count) + kernels.max(longs, 1, count);
        sink += kernels.indexOf(text, round % 29, 29 + count, needles[round % 3]);
        kernels.matchBytes(text, 1, count, (byte) ' ', (byte) 'a', (byte) 'k', (byte) sink, bitsOut);
    }
}
