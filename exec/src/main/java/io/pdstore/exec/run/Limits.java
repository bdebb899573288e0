package io.pdstore.exec.run;

import io.pdstore.exec.batch.Source;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.spool.Slice;
import io.pdstore.exec.spool.Spool;
import java.util.ArrayList;
import java.util.List;

/** LIMIT and OFFSET. */
final class Limits {
    private Limits() {}

    static Source limit(Source input, long limit, long offset, Job job) {
        return limit == Plan.NO_LIMIT && offset == 0
                ? input
                : Slice.source(input.layout(), first(input, limit, offset, job));
    }

    static List<Slice> first(Source input, long limit, long offset, Job job) {
        long end = limit > Long.MAX_VALUE - offset ? Long.MAX_VALUE : offset + limit;
        List<Slice> kept = new ArrayList<>();
        Waves waves = new Waves(input, new Spool(job), job);
        for (long row = 0; limit > 0 && row < end && waves.hasNext(); ) {
            for (Slice slice : waves.next(end - row)) {
                long from = Math.max(0, offset - row);
                long to = Math.min(slice.count(), end - row);
                if (from < to) kept.add(slice.slice((int) from, (int) to));
                row += slice.count();
            }
        }
        return kept;
    }
}
