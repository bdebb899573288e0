package io.pdstore.codec.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs every branch of every kernel on made-up data until the JIT has compiled it. Vector API code allocates an object
 * per operation until then, and for ever if the CPU lacks an instruction for it, so a kernel is ready once it stops.
 */
final class KernelWarmUp {
    private static final long SHORT_LIFE_NANOS = 1_000_000_000;
    private static final long PAUSE_NANOS = 1_000_000;
    private static final int MAX_PASSES = 200;
    private static final int ROUNDS_PER_PASS = 80;

    /** By now the JIT has been asked to compile, and more calls would only compete with it. */
    private static final int EAGER_PASSES = 10;

    private static final int ROOM = 1024;

    private interface Exercise {
        void run(int count, int round);
    }

    private final int[] small = new int[ROOM];
    private final int[] ints = new int[ROOM];
    private final long[] longs = new long[ROOM];
    private final long[] out = new long[ROOM];
    private final boolean[] flags = new boolean[ROOM];
    private final long[] oneBit = {1, 0, 0};
    private final long[] mixedBits = {1, 0, -1, 0x5555_0000_FFFF_1234L, -1, 0, 0x0123_4567_89AB_CDEFL, 3, 0};
    private final byte[] text = "a warm kernel knows its work ".repeat(160).getBytes(UTF_8);
    private final byte[][] needles = {
        {'?', '?', 'r'}, {'w', 'o', 'r', 'k'}, {'?'}, {'k', '?', 'r', 'n', 'e', 'l'}, {'k', 'n', 'o', 'w', 's'}
    };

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

    /** Returns false if some kernel never became ready. */
    boolean warm(Kernels kernels) {
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        List<Exercise> cold = new ArrayList<>(exercises(kernels));
        for (int pass = 0; pass < MAX_PASSES && !cold.isEmpty(); pass++) {
            cold.removeIf(exercise -> !allocates(exercise, threads));
            if (pass >= EAGER_PASSES) LockSupport.parkNanos(PAUSE_NANOS * (pass - EAGER_PASSES));
        }
        return cold.isEmpty();
    }

    private static boolean allocates(Exercise exercise, ThreadMXBean threads) {
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int round = 0; round < ROUNDS_PER_PASS; round++)
            exercise.run(round % 9 == 0 ? 2 + round : 450 + round % 63, round);
        return threads.getCurrentThreadAllocatedBytes() > before;
    }

    private long[] marks(int count) {
        return count < 450 ? oneBit : mixedBits;
    }

    private List<Exercise> exercises(Kernels kernels) {
        return List.of(
                (count, round) -> kernels.unpack(small, 1 + round % 32, count, 1, ints),
                (count, round) -> kernels.unpackMarked(small, 1 + round % 32, count, 1, marks(count), 0, ints, 0),
                (count, _) -> kernels.expandRuns(small, marks(count), count, ints),
                (count, _) -> kernels.expandExceptions(small, marks(count), 0, count, ints),
                (count, round) -> kernels.between(small, count, 1, round % 20, out),
                (count, round) -> kernels.between(longs, count, 1, round, out),
                (count, _) -> kernels.less(longs, longs, count, out),
                (count, _) -> kernels.equal(longs, longs, count, out),
                (count, round) -> kernels.member(small, count, ints, 3 << (round % 5 * 3), out),
                (count, _) -> kernels.unflagged(flags, count, out),
                (count, _) -> kernels.changes(small, count, out),
                (count, _) -> kernels.positions(marks(count), count, ints),
                (count, _) -> kernels.compress(small, marks(count), count, ints),
                (count, round) -> kernels.gather(small, 3 << (round % 5), small, count, ints),
                (count, round) -> kernels.widen(small, count, 1, 1L << round, out),
                (count, round) -> kernels.widenToDoubles(small, count, 1, 2, 1 + round % 2, out),
                (count, _) -> kernels.toDoubles(longs, count, out),
                (count, round) -> kernels.calculate("+-*/".charAt(round % 4), out, out, count, out),
                (count, _) -> kernels.divide(small, count, 1, 7, ints),
                (count, _) -> out[0] = kernels.sum(small, 1, count),
                (count, _) -> out[0] = kernels.sum(longs, 1, count),
                (count, _) -> out[0] = (long) kernels.sumDoubles(out, 1, count),
                (count, _) -> out[0] = kernels.min(small, 1, count),
                (count, _) -> out[0] = kernels.max(small, 1, count),
                (count, _) -> out[0] = kernels.min(longs, 1, count),
                (count, _) -> out[0] = kernels.max(longs, 1, count),
                (count, round) ->
                        out[0] = kernels.indexOf(text, round % 29, 29 + 8 * count, needles[round % needles.length]));
    }
}
