package io.pdstore.exec.run;

import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Source;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.spool.Slice;
import io.pdstore.exec.spool.Spool;
import java.util.List;

/**
 * Reads a source in order, several parts at a time, so that whoever stops early has caused little needless work. The
 * waves grow while they bring few rows.
 */
final class Waves {
    private static final int PARTS_PER_SLOT = 4;

    private final Source source;
    private final Spool spool;
    private final int slots;
    private int nextPart;
    private long size;

    Waves(Source source, Spool spool, Job job) {
        this.source = source;
        this.spool = spool;
        this.slots = job.slots();
        this.size = slots;
    }

    boolean hasNext() {
        return nextPart < source.parts();
    }

    /** @param limit how many rows at most are wanted of any one part */
    List<Slice> next(long limit) {
        int from = nextPart;
        nextPart = (int) Math.min(source.parts(), from + size);
        List<Slice> slices = spool.write(source, from, nextPart, limit);
        size = Slice.count(slices) < (long) slots * Batch.ROWS
                ? Math.min(4 * size, Integer.MAX_VALUE)
                : (long) PARTS_PER_SLOT * slots;
        return slices;
    }
}
