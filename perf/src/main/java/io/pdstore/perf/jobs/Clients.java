package io.pdstore.perf.jobs;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;

/** Threads that each repeat a step until this is closed, which passes on the first failure. */
public final class Clients implements AutoCloseable {
    private final List<CompletableFuture<Void>> threads = new ArrayList<>();
    private volatile boolean closed;

    /** The step is told how often it has run, plus the number of its client. */
    public Clients start(int count, IntConsumer step) {
        for (int client = 0; client < count; client++) {
            int first = client;
            Runnable loop = () -> {
                for (int round = first; !closed; round++) step.accept(round);
            };
            threads.add(CompletableFuture.runAsync(
                    loop, task -> Thread.ofPlatform().daemon().start(task)));
        }
        return this;
    }

    public static void pause(Duration time) {
        long end = System.nanoTime() + time.toNanos();
        for (long left; (left = end - System.nanoTime()) > 0; ) LockSupport.parkNanos(left);
    }

    @Override
    public void close() {
        closed = true;
        threads.forEach(CompletableFuture::join);
    }
}
