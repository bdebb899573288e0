package io.pdstore.exec.schedule;

import io.pdstore.codec.vector.Scratch;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;

/**
 * The engine's threads. Whoever starts a stage works on it too, so a small one is done before any other thread has
 * woken. Idle threads park. Thread-safe.
 */
public final class Scheduler implements AutoCloseable {
    /** A query's next stage usually follows within this time, and waking a parked thread takes as long. */
    private static final long LINGER_NANOS = 100_000;

    private final Thread[] helpers;
    private final ConcurrentLinkedQueue<Stage> stages = new ConcurrentLinkedQueue<>();
    private final ConcurrentLinkedQueue<Scratch> spareScratches = new ConcurrentLinkedQueue<>();
    private volatile boolean started;
    private volatile boolean closed;

    public Scheduler(int threads) {
        helpers = new Thread[threads - 1];
    }

    int slots() {
        return helpers.length + 1;
    }

    Scratch borrowScratch() {
        Scratch scratch = spareScratches.poll();
        return scratch != null ? scratch : new Scratch();
    }

    void returnScratch(Scratch scratch) {
        scratch.release(0);
        if (spareScratches.size() < slots()) spareScratches.add(scratch);
    }

    void run(Stage stage, int parts, Slot caller) {
        boolean shared = parts > 1 && helpers.length > 0;
        if (shared) {
            if (!started) start();
            stages.add(stage);
            for (Thread helper : helpers) LockSupport.unpark(helper);
        }
        stage.work(caller);
        if (shared) stages.remove(stage);
        stage.finish();
    }

    private synchronized void start() {
        for (int i = 0; i < helpers.length && !started; i++) {
            Slot slot = new Slot(i + 1, new Scratch());
            helpers[i] = new Thread(() -> serve(slot), "pdstore-slot-" + slot.index());
            helpers[i].setDaemon(true);
            helpers[i].start();
        }
        started = true;
    }

    private void serve(Slot slot) {
        long lastWork = System.nanoTime();
        while (!closed) {
            Stage stage = stages.peek();
            if (stage != null) {
                if (stage.hasWork()) stage.help(slot);
                stages.remove(stage);
                lastWork = System.nanoTime();
            } else if (System.nanoTime() - lastWork < LINGER_NANOS) {
                Thread.onSpinWait();
            } else {
                LockSupport.park(this);
            }
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        for (Thread helper : helpers) LockSupport.unpark(helper);
    }
}
