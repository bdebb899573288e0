package io.pdstore;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A job that takes one slot, on a thread of its own, and keeps it until this is closed. */
public final class Occupant implements AutoCloseable {
    private final CountDownLatch release = new CountDownLatch(1);
    private final Result result;
    private final CompletableFuture<Void> done;
    private volatile boolean seated;

    public Occupant(Database database, String project, Priority priority) {
        result =
                database.prepare("SELECT 1").project(project).priority(priority).start(List.of());
        done = inThread(() -> result.forEachBatch(_ -> sit(), _ -> {}));
    }

    public static CompletableFuture<Void> inThread(Runnable work) {
        return CompletableFuture.runAsync(
                work, task -> Thread.ofPlatform().daemon().start(task));
    }

    public static void await(BooleanSupplier condition) {
        for (long start = System.nanoTime(); !condition.getAsBoolean(); pause(1)) {
            if (System.nanoTime() - start > TimeUnit.MINUTES.toNanos(1))
                throw new AssertionError("It never came to pass");
        }
    }

    public static void pause(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private boolean sit() {
        seated = true;
        try {
            return release.await(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    public Occupant awaitSlot() {
        await(() -> seated);
        return this;
    }

    public Occupant awaitQueue() {
        await(() -> isQueued());
        return this;
    }

    /** Until it has been admitted, and has gone without a slot. */
    public Occupant awaitContention() {
        await(() -> result.info().slotWaitNanos() > 0);
        return this;
    }

    public boolean hasSlot() {
        return seated;
    }

    public boolean isQueued() {
        return result.info().state() == JobInfo.State.QUEUED;
    }

    public String id() {
        return result.jobId();
    }

    public CompletableFuture<Void> done() {
        return done;
    }

    @Override
    public void close() {
        release.countDown();
        done.exceptionally(_ -> null).join();
    }
}
