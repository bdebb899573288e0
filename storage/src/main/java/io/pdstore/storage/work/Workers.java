package io.pdstore.storage.work;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.vector.Scratch;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The threads of one write. Loops may nest: threads that run out of outer work join an inner loop. */
public final class Workers implements AutoCloseable {
    /** What it takes from the scratch is taken back when it returns. */
    public interface Task {
        void run(int index, Scratch scratch);
    }

    public interface Producer<T> {
        T produce(int index, Scratch scratch);
    }

    private final int threads;
    private final ThreadPoolExecutor pool;

    public Workers(int threads) {
        this.threads = threads;
        this.pool =
                new ThreadPoolExecutor(threads, threads, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Worker::new);
    }

    public int threads() {
        return threads;
    }

    /** Starts the tasks in order. Even if one fails or the caller is interrupted, none is running when this ends. */
    public void forEach(int count, Task task) {
        Loop loop = new Loop(count, task);
        boolean nested = Thread.currentThread() instanceof Worker;
        for (int i = nested ? 1 : 0; i < Math.min(threads, count); i++) pool.execute(loop);
        if (nested) {
            loop.run();
            // A call for help that nobody was free to take would keep the loop's results on the heap.
            pool.getQueue().removeIf(loop::equals);
        }
        loop.await();
    }

    public <T> List<T> map(int count, Producer<T> producer) {
        AtomicReferenceArray<T> results = new AtomicReferenceArray<>(count);
        forEach(count, (index, scratch) -> results.set(index, producer.produce(index, scratch)));
        return IntStream.range(0, count).mapToObj(results::get).toList();
    }

    @Override
    public void close() {
        pool.shutdown();
    }

    private static final class Worker extends Thread {
        final Scratch scratch = new Scratch();

        Worker(Runnable work) {
            super(work, "pdstore-writer");
            setDaemon(true);
        }
    }

    private static final class Loop implements Runnable {
        private final int count;
        private final Task task;
        private final AtomicInteger next = new AtomicInteger();
        private final CountDownLatch unfinished;
        private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

        Loop(int count, Task task) {
            this.count = count;
            this.task = task;
            this.unfinished = new CountDownLatch(count);
        }

        @Override
        public void run() {
            Scratch scratch = ((Worker) Thread.currentThread()).scratch;
            for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                int mark = scratch.mark();
                try {
                    if (failure.get() == null) task.run(index, scratch);
                    scratch.release(mark);
                } catch (RuntimeException | Error e) {
                    failure.compareAndSet(null, e);
                } finally {
                    unfinished.countDown();
                }
            }
        }

        void await() {
            boolean interrupted = false;
            while (true) {
                try {
                    unfinished.await();
                    break;
                } catch (InterruptedException e) {
                    interrupted = true;
                    failure.compareAndSet(null, new PdStoreException("The write was interrupted", e));
                }
            }
            if (interrupted) Thread.currentThread().interrupt();
            if (failure.get() instanceof RuntimeException e) throw e;
            if (failure.get() instanceof Error e) throw e;
        }
    }
}
