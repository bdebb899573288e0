package io.pdstore.exec.cache;

import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.scan.TableScan;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.schedule.Slot;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Reads a scan for an aggregation, and keeps each chunk's partial result under the aggregation and the chunk's open
 * conjuncts. A chunk that the filter covers has none, so its result serves every filter that covers it.
 */
public final class ChunkResults {
    public interface Aggregation {
        /** Adds rows, and puts their groups in the result too, or abandons it. */
        void add(Batch rows, @Nullable ChunkResult result, Slot slot);

        void merge(ChunkResult.Groups groups, Slot slot);
    }

    /** Results up to this size cost next to nothing. A larger one is kept only when a second query wants it. */
    private static final int FEW_GROUPS = 128;

    private static final int ROWS_PER_GROUP = 4;

    /** A first query stops trying once it has had this many more results that were too large than not. */
    private static final int PATIENCE = 4;

    private final Shelves shelves;
    private final TableScan scan;
    private final @Nullable CachedFilter filter;
    private final String aggregationKey;
    private final AtomicInteger patience = new AtomicInteger(PATIENCE);

    ChunkResults(Shelves shelves, TableScan scan, @Nullable CachedFilter filter, String aggregationKey) {
        this.shelves = shelves;
        this.scan = scan;
        this.filter = filter;
        this.aggregationKey = aggregationKey;
    }

    /**
     * Reads all chunks in parallel.
     *
     * @param form with the shapes of the keys and arguments, all that decides what the ids and states in a result mean
     */
    public void drain(String form, List<Shape> shapes, Aggregation aggregation, Job job) {
        String key = "groups " + aggregationKey + form + Fingerprints.of(shapes, scan.table());
        Places<ChunkResult> results =
                new Places<>(shelves, scan.table(), open -> filter == null ? key : key + filter.key(open));
        job.forEach(scan.parts(), (chunk, slot) -> read(chunk, results, aggregation, slot));
    }

    private void read(int chunk, Places<ChunkResult> results, Aggregation aggregation, Slot slot) {
        int rows = scan.table().chunkRows(chunk);
        int open = filter == null ? 0 : filter.open(scan.chunk(chunk));
        if (open == CachedFilter.SKIPPED) {
            scan.counts().skipped(1, rows);
            return;
        }
        if (filter != null && filter.isKnownEmpty(chunk, open)) {
            scan.counts().cached(rows);
            return;
        }
        Places.Place<ChunkResult> place = results.of(chunk, open);
        ChunkResult known = place.get();
        if (known != null && known.isComplete()) {
            for (ChunkResult.Groups groups : known.groups()) aggregation.merge(groups, slot);
            scan.counts().cached(rows);
            return;
        }
        boolean isWanted = place.shelf().wasAskedAgain();
        int maxGroups = Math.ceilDiv(rows, ROWS_PER_GROUP);
        ChunkResult result = known == null && (isWanted || patience.get() > 0)
                ? new ChunkResult(isWanted ? maxGroups : Math.min(FEW_GROUPS, maxGroups))
                : null;
        scan.read(chunk, slot, batch -> {
            aggregation.add(batch, result, slot);
            return true;
        });
        if (result == null) return;
        // An abandoned result is kept too, and spares later queries the attempt.
        if (result.isComplete() || isWanted) place.put(result, result.bytes());
        patience.addAndGet(result.isComplete() ? 1 : -1);
    }
}
