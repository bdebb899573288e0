package io.pdstore.exec.spool;

import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Source;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.schedule.PerSlot;
import io.pdstore.exec.schedule.Slot;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.LongFunction;

/** Copies batches into pages of a job's memory. Each slot writes to pages of its own. */
public final class Spool {
    /** The size past which a batch is cut short of its usual number of rows. */
    public static final long BATCH_BYTES = 8 << 20;

    private static final long FIRST_PAGE_BYTES = 64 << 10;
    private static final long LARGEST_PAGE_BYTES = 2 << 20;

    private final class Pages implements LongFunction<MemorySegment> {
        private final List<MemorySegment> all = new ArrayList<>();
        private MemorySegment page = MemorySegment.NULL;
        private long used;

        @Override
        public MemorySegment apply(long bytes) {
            if (used + bytes > page.byteSize()) {
                long size = Math.clamp(4 * page.byteSize(), FIRST_PAGE_BYTES, LARGEST_PAGE_BYTES);
                page = job.memory().allocate(Math.max(size, Long.highestOneBit(2 * bytes - 1)));
                all.add(page);
                used = 0;
            }
            MemorySegment memory = page.asSlice(used, bytes);
            used += (bytes + 7) & -8;
            return memory;
        }
    }

    private final Job job;
    private final PerSlot<Pages> pages;

    public Spool(Job job) {
        this.job = job;
        this.pages = new PerSlot<>(job, Pages::new);
    }

    /** There must be at least one row. */
    public Slice write(Vector[] columns, int count, Slot slot) {
        SpooledVector[] written = new SpooledVector[columns.length];
        for (int i = 0; i < written.length; i++) {
            int mark = slot.scratch().mark();
            written[i] = SpooledVector.write(columns[i], pages.get(slot), slot.scratch());
            slot.scratch().release(mark);
        }
        return new Slice(written, 0, count);
    }

    /** All rows of a source, in order. */
    public List<Slice> writeAll(Source source) {
        return write(source, 0, source.parts(), Long.MAX_VALUE);
    }

    /** Reads some parts in parallel, and gives their rows in order: of each part, at most the first {@code limit}. */
    public List<Slice> write(Source source, int fromPart, int toPart, long limit) {
        List<List<Slice>> byPart = new ArrayList<>(Collections.nCopies(toPart - fromPart, List.of()));
        job.forEach(toPart - fromPart, (part, slot) -> {
            List<Slice> slices = new ArrayList<>();
            long[] wanted = {limit};
            source.read(fromPart + part, slot, batch -> {
                Batch kept = batch.count() > wanted[0] ? batch.slice(0, (int) wanted[0]) : batch;
                slices.add(write(kept.columns(), kept.count(), slot));
                wanted[0] -= kept.count();
                return wanted[0] > 0;
            });
            byPart.set(part, slices);
        });
        List<Slice> all = new ArrayList<>();
        for (List<Slice> slices : byPart) all.addAll(slices);
        return all;
    }

    /** Ends the life of every slice written so far. Only between stages. */
    public void clear() {
        for (Pages ofSlot : pages.drain()) {
            for (MemorySegment page : ofSlot.all) job.memory().free(page);
        }
    }
}
