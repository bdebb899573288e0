package io.pdstore.exec.run;

import io.pdstore.exec.batch.IdSet;
import io.pdstore.exec.batch.Sink;
import io.pdstore.exec.batch.Source;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.schedule.Slot;
import java.util.IdentityHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What each node of a plan has cost, for EXPLAIN ANALYZE. A lazy column is charged to the node that first reads it. */
public final class Profile {
    static final class Costs {
        /** On the clock, before its first row, and without its inputs' openings. */
        long openNanos;

        long peakBytes;
        long spilledBytes;

        /** Summed over slots, with that of the inputs that stream into it. */
        final AtomicLong readNanos = new AtomicLong();

        final AtomicLong rows = new AtomicLong();
    }

    private final IdentityHashMap<Plan, Costs> costs = new IdentityHashMap<>();
    private long openedNanos;
    private long spilledBytes;

    @Nullable
    Costs of(Plan plan) {
        return costs.get(plan);
    }

    Source measure(Plan plan, Job job, Supplier<Source> open) {
        Costs own = costs.computeIfAbsent(plan, _ -> new Costs());
        long start = System.nanoTime();
        long openedBefore = openedNanos;
        Source source = open.get();
        long nanos = System.nanoTime() - start;
        own.openNanos += nanos - (openedNanos - openedBefore);
        openedNanos = openedBefore + nanos;
        own.peakBytes = job.memory().peakBytes();
        own.spilledBytes += job.memory().spilledBytes() - spilledBytes;
        spilledBytes = job.memory().spilledBytes();
        return counted(source, own);
    }

    private static Source counted(Source source, Costs costs) {
        return new Source(source.layout(), source.parts()) {
            @Override
            public void read(int part, Slot slot, Sink sink) {
                long start = System.nanoTime();
                source.read(part, slot, batch -> {
                    costs.rows.addAndGet(batch.count());
                    long handedOver = System.nanoTime();
                    boolean wantsMore = sink.accept(batch);
                    costs.readNanos.addAndGet(handedOver - System.nanoTime());
                    return wantsMore;
                });
                costs.readNanos.addAndGet(System.nanoTime() - start);
            }

            @Override
            public Source restrict(int column, IdSet ids) {
                return counted(source.restrict(column, ids), costs);
            }
        };
    }
}
