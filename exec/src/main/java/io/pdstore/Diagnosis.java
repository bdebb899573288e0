package io.pdstore;

import java.util.List;
import java.util.Locale;

/**
 * Why one job took longer than another.
 *
 * @param findings the weightiest first; none if the log holds nothing that explains a tenth of the difference
 */
public record Diagnosis(JobInfo slow, JobInfo fast, List<Finding> findings) {
    public enum Cause {
        SLOT_CONTENTION,
        MORE_DATA,
        SPILL,
        BATCH_QUEUEING,
        COLD_CACHE;

        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** @param nanos how much of the difference this explains: measured for waits, estimated for the others */
    public record Finding(Cause cause, long nanos, String evidence) {}

    /** One sentence. */
    public String summary() {
        long extra = slow.stats().nanos() - fast.stats().nanos();
        if (extra <= 0) return slow.id() + " was not slower than " + fast.id() + ".";
        String longer = slow.id() + " took " + Units.duration(extra) + " longer than " + fast.id();
        if (!findings.isEmpty())
            return longer + "; the main cause is " + findings.getFirst().cause().label() + ".";
        return longer
                + ", but not for waiting, more data, a spill or a cold cache: compare their SQL and their stages.";
    }
}
