package io.pdstore;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one run of a statement, so far or in the end.
 *
 * @param queueNanos the wait to be admitted
 * @param bytesProcessed the stored size of the columns read, times the share of their rows that was scanned
 * @param cacheMissBytes what had to be made while the job ran because a cache lacked it, also for other jobs
 * @param timeline only the seconds in which the job held a slot
 */
public record JobInfo(
        String id,
        String sql,
        String project,
        String reservation,
        Priority priority,
        State state,
        Instant created,
        long queueNanos,
        long bytesProcessed,
        long cacheMissBytes,
        Stats stats,
        List<String> tables,
        @Nullable String error,
        List<StageInfo> stages,
        List<SlotUse> timeline) {
    public enum State {
        QUEUED,
        RUNNING,
        DONE,
        FAILED,
        CANCELLED;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** On the clock, outside the queue. */
    public long runNanos() {
        return Math.max(0, stats.nanos() - queueNanos);
    }

    public long slotNanos() {
        long nanos = 0;
        for (StageInfo stage : stages) nanos += stage.slotNanos();
        return nanos;
    }

    /** How much of the run time was lost for want of slots. */
    public long slotWaitNanos() {
        long nanos = 0;
        for (StageInfo stage : stages) nanos += stage.slotWaitNanos();
        return nanos;
    }
}
