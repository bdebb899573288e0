package io.pdstore.exec.joblog;

import io.pdstore.JobInfo;
import java.io.ByteArrayOutputStream;
import java.util.concurrent.locks.LockSupport;
import org.jctools.queues.atomic.MpscAtomicArrayQueue;

/** Writes entries a moment after they were added, on a thread that parks while there are none. Thread-safe. */
final class LogWriter implements Runnable {
    private static final long DELAY_NANOS = 100_000_000;
    private static final int MAX_PENDING = 8192;

    private final LogFiles files;

    /** Its one consumer is whoever holds this object's lock. */
    private final MpscAtomicArrayQueue<JobInfo> pending = new MpscAtomicArrayQueue<>(MAX_PENDING);

    private final Thread thread = new Thread(null, this, "pdstore-job-log", 0, false);
    private volatile boolean idle;
    private volatile boolean stopped;

    LogWriter(LogFiles files) {
        this.files = files;
    }

    void start() {
        thread.setDaemon(true);
        thread.start();
    }

    /** Drops the entry if too many are waiting. */
    void add(JobInfo job) {
        if (pending.offer(job) && idle) LockSupport.unpark(thread);
    }

    @Override
    public void run() {
        while (!stopped) {
            LockSupport.parkNanos(this, DELAY_NANOS);
            flush();
            idle = true;
            while (pending.isEmpty() && !stopped) LockSupport.park(this);
            idle = false;
        }
    }

    synchronized void flush() {
        ByteArrayOutputStream entries = new ByteArrayOutputStream();
        for (int left = pending.size(); left > 0; left--) {
            entries.writeBytes(Entries.encode(pending.remove()));
            if (left == 1 || entries.size() > LogFiles.FILE_BYTES / 16) {
                files.append(entries.toByteArray());
                entries.reset();
            }
        }
    }

    void stop() {
        stopped = true;
        LockSupport.unpark(thread);
        flush();
    }
}
