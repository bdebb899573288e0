package io.pdstore.exec.joblog;

import static io.pdstore.Units.bytes;
import static io.pdstore.Units.count;
import static io.pdstore.Units.duration;
import static io.pdstore.Units.percent;

import io.pdstore.Diagnosis;
import io.pdstore.Diagnosis.Cause;
import io.pdstore.Diagnosis.Finding;
import io.pdstore.JobInfo;
import io.pdstore.Priority;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Divides the difference between two jobs' times among its causes. The waits are measured. Of the extra work, more
 * data explains as much as the fast job's pace predicts, and a spill or a cold cache the rest.
 */
public final class Causes {
    /** Of the difference in time, or of the rows. */
    private static final double NOTABLE_SHARE = 0.1;

    private static final double NOTABLE_GROWTH = 1.2;

    private final JobInfo slow;
    private final JobInfo fast;
    private final List<Finding> findings = new ArrayList<>();

    private Causes(JobInfo slow, JobInfo fast) {
        this.slow = slow;
        this.fast = fast;
    }

    public static Diagnosis diagnose(JobInfo slow, JobInfo fast) {
        Causes causes = new Causes(slow, fast);
        long extraNanos = slow.stats().nanos() - fast.stats().nanos();
        if (extraNanos > 0) {
            causes.waits();
            causes.work();
        }
        causes.findings.removeIf(finding -> finding.nanos() < NOTABLE_SHARE * extraNanos);
        causes.findings.sort(Comparator.comparingLong(Finding::nanos).reversed());
        return new Diagnosis(slow, fast, List.copyOf(causes.findings));
    }

    private void waits() {
        long queued = batchQueueNanos(slow);
        findings.add(new Finding(
                Cause.BATCH_QUEUEING,
                queued - batchQueueNanos(fast),
                "it was queued behind other batch jobs for " + duration(queued) + ", against "
                        + duration(batchQueueNanos(fast))));
        long lost = contentionNanos(slow);
        findings.add(new Finding(
                Cause.SLOT_CONTENTION,
                lost - contentionNanos(fast),
                "it lost " + duration(lost) + " while other jobs held the slots, against "
                        + duration(contentionNanos(fast))));
    }

    private void work() {
        // Time that took no slot time was spent waiting for the result's reader.
        long extraNanos = Math.min(workNanos(slow) - workNanos(fast), slow.slotNanos() - fast.slotNanos());
        if (extraNanos <= 0) return;
        double growth = (double) rows(slow) / Math.max(1, rows(fast));
        if (rowBytes(fast) > 0) growth *= Math.max(1, rowBytes(slow) / rowBytes(fast));
        if (growth > NOTABLE_GROWTH) {
            long nanos = Math.min(extraNanos, (long) (workNanos(fast) * (growth - 1)));
            findings.add(new Finding(Cause.MORE_DATA, nanos, "it needed " + data(slow) + ", against " + data(fast)));
            extraNanos -= nanos;
        }
        long spilled = slow.stats().spilledBytes();
        boolean spills = spilled > NOTABLE_GROWTH * fast.stats().spilledBytes();
        String coldness = coldness();
        if (spills && coldness != null) extraNanos /= 2;
        if (spills) {
            findings.add(new Finding(
                    Cause.SPILL,
                    extraNanos,
                    "it spilled " + bytes(spilled) + " to disk, against "
                            + bytes(fast.stats().spilledBytes())));
        }
        if (coldness != null) findings.add(new Finding(Cause.COLD_CACHE, extraNanos, coldness));
    }

    private @Nullable String coldness() {
        if (rows(slow) > 0 && cachedShare(fast) - cachedShare(slow) > NOTABLE_SHARE) {
            return percent(slow.stats().rowsCached(), rows(slow)) + " of the rows it needed were cached, against "
                    + percent(fast.stats().rowsCached(), rows(fast));
        }
        if (slow.cacheMissBytes() <= 2 * fast.cacheMissBytes()) return null;
        return "the caches lacked " + bytes(slow.cacheMissBytes()) + " while it ran, against "
                + bytes(fast.cacheMissBytes());
    }

    private static long batchQueueNanos(JobInfo job) {
        return job.priority() == Priority.BATCH ? job.queueNanos() : 0;
    }

    private static long contentionNanos(JobInfo job) {
        return job.slotWaitNanos() + job.queueNanos() - batchQueueNanos(job);
    }

    private static long workNanos(JobInfo job) {
        return job.runNanos() - job.slotWaitNanos();
    }

    /** Those that could not be skipped. */
    private static long rows(JobInfo job) {
        return job.stats().rowsScanned() + job.stats().rowsCached();
    }

    /** Unknown, and 0, if none was scanned. */
    private static double rowBytes(JobInfo job) {
        return (double) job.bytesProcessed() / Math.max(1, job.stats().rowsScanned());
    }

    private static double cachedShare(JobInfo job) {
        return (double) job.stats().rowsCached() / Math.max(1, rows(job));
    }

    private static String data(JobInfo job) {
        return count(rows(job), "row") + " and read " + bytes(job.bytesProcessed());
    }
}
