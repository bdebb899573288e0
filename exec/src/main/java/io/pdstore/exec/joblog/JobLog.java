package io.pdstore.exec.joblog;

import io.pdstore.JobInfo;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The jobs that have ended. A query only puts its entry in a queue; a background thread writes it a moment later, or
 * {@link #close} does. What cannot be queued or written is dropped, because the log must never fail or delay a query.
 * Thread-safe.
 */
public final class JobLog implements AutoCloseable {
    private static final long DELAY_NANOS = 100_000_000;

    private final LogFiles files;
    private final Backlog pending = new Backlog();
    private final Thread writer = new Thread(null, new Writer(), "pdstore-job-log", 0, false);
    private volatile boolean writerIdle;
    private volatile boolean closed;

    public JobLog(Path database) {
        files = new LogFiles(database);
        writer.setDaemon(true);
    }

    public void append(JobInfo job) {
        if (pending.add(job)) writer.start();
        else if (writerIdle) LockSupport.unpark(writer);
    }

    /** The last {@code limit} jobs of all processes. Those that ended before {@code since} may be left out. */
    public List<JobInfo> read(int limit, Instant since) {
        flush();
        List<JobInfo> jobs = new ArrayList<>();
        for (Path file : files.newestFirst(since)) {
            if (jobs.size() >= limit) break;
            jobs.addAll(Entries.decode(LogFiles.read(file), limit - jobs.size()));
        }
        return jobs;
    }

    public @Nullable JobInfo find(String id) {
        flush();
        for (Path file : files.newestFirst(Instant.EPOCH)) {
            for (JobInfo job : Entries.decode(LogFiles.read(file), Integer.MAX_VALUE)) {
                if (job.id().equals(id)) return job;
            }
        }
        return null;
    }

    private synchronized void flush() {
        ByteArrayOutputStream entries = new ByteArrayOutputStream();
        for (JobInfo job : pending.drain()) {
            entries.writeBytes(Entries.encode(job));
            if (entries.size() > LogFiles.FILE_BYTES / 16) write(entries);
        }
        if (entries.size() > 0) write(entries);
    }

    private void write(ByteArrayOutputStream entries) {
        files.append(entries.toByteArray());
        entries.reset();
    }

    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(writer);
        flush();
    }

    private final class Writer implements Runnable {
        @Override
        public void run() {
            while (!closed) {
                LockSupport.parkNanos(this, DELAY_NANOS);
                flush();
                writerIdle = true;
                while (pending.isEmpty() && !closed) LockSupport.park(this);
                writerIdle = false;
            }
        }
    }
}
