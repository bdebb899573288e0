package io.pdstore.exec.joblog;

import io.pdstore.JobInfo;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The jobs that have ended. A query only puts its entry in the queue of a {@link LogWriter}. What cannot be queued or
 * written is dropped, because the log must never fail a query. Thread-safe.
 */
public final class JobLog implements AutoCloseable {
    private final LogFiles files;
    private volatile @Nullable LogWriter writer;
    private boolean hadFirst;
    private boolean closed;

    public JobLog(Path database) {
        files = new LogFiles(database);
    }

    public void append(JobInfo job) {
        LogWriter running = writer;
        if (running != null) running.add(job);
        else appendEarly(job);
    }

    /** Many processes run one query, and writing its entry takes less time than starting a writer. */
    private synchronized void appendEarly(JobInfo job) {
        if (!hadFirst || closed) {
            hadFirst = true;
            files.append(Entries.encode(job));
            return;
        }
        LogWriter running = writer;
        if (running == null) {
            running = new LogWriter(files);
            running.start();
            writer = running;
        }
        running.add(job);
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

    private void flush() {
        LogWriter running = writer;
        if (running != null) running.flush();
    }

    @Override
    public synchronized void close() {
        closed = true;
        LogWriter running = writer;
        if (running != null) running.stop();
    }
}
