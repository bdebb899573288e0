package io.pdstore;

import io.pdstore.codec.PdStoreException;
import io.pdstore.exec.joblog.Causes;
import io.pdstore.exec.joblog.JobLog;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A database's jobs: those in progress in this process, and those that any process has logged. Thread-safe. */
public final class Jobs {
    private static final Comparator<JobInfo> NEWEST_FIRST = new Comparator<>() {
        @Override
        public int compare(JobInfo one, JobInfo other) {
            return other.created().compareTo(one.created());
        }
    };

    private final JobLog log;
    private final Map<String, Result> open = new ConcurrentHashMap<>();

    Jobs(JobLog log) {
        this.log = log;
    }

    /** All jobs in progress and the last {@code limit} that have ended, newest first. */
    public List<JobInfo> list(int limit) {
        return read(limit, Instant.EPOCH);
    }

    public @Nullable JobInfo find(String id) {
        Result result = open.get(id);
        return result != null ? result.info() : log.find(id);
    }

    /** Returns once the job has let go of everything; false if it is not in progress in this process. */
    public boolean cancel(String id) {
        Result result = open.get(id);
        if (result != null) result.cancel();
        return result != null;
    }

    /** A row for each second and project that held a slot, oldest first. */
    public List<SlotUse> timeline(Instant since) {
        record Key(Instant second, String reservation, String project) {}
        Map<Key, Double> slots = new TreeMap<>(Comparator.comparing(Key::second)
                .thenComparing(Key::reservation)
                .thenComparing(Key::project));
        for (JobInfo job : read(Integer.MAX_VALUE, since)) {
            for (SlotUse use : job.timeline()) {
                if (use.second().getEpochSecond() < since.getEpochSecond()) continue;
                slots.merge(new Key(use.second(), use.reservation(), use.project()), use.slots(), Double::sum);
            }
        }
        List<SlotUse> uses = new ArrayList<>();
        slots.forEach((key, sum) -> uses.add(new SlotUse(key.second, key.project, key.reservation, sum)));
        return uses;
    }

    public Diagnosis compare(String slowId, String fastId) {
        return Causes.diagnose(require(slowId), require(fastId));
    }

    private JobInfo require(String id) {
        JobInfo job = find(id);
        if (job == null)
            throw new PdStoreException(
                    "There is no job '" + id + "' in the log; 'pdstore jobs DB' lists those that are");
        return job;
    }

    /** A job is logged before it ceases to be open, so in this order none is missed. */
    private List<JobInfo> read(int limit, Instant since) {
        Map<String, JobInfo> byId = new HashMap<>();
        for (Result result : open.values()) byId.put(result.jobId(), result.info());
        for (JobInfo job : log.read(limit, since)) byId.put(job.id(), job);
        List<JobInfo> jobs = new ArrayList<>(byId.values());
        jobs.sort(NEWEST_FIRST);
        return jobs;
    }

    boolean anyRunning() {
        return !open.isEmpty();
    }

    void started(Result result) {
        open.put(result.jobId(), result);
    }

    void ended(JobInfo job) {
        log.append(job);
        open.remove(job.id());
    }

    void close() {
        for (Result result : open.values()) result.cancel();
        log.close();
    }
}
