package io.pdstore.exec.cache;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.expr.Compiler;
import io.pdstore.exec.expr.Evaluator;
import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.scan.ScanCounts;
import io.pdstore.exec.scan.TableScan;
import io.pdstore.exec.schedule.Job;
import io.pdstore.storage.Column;
import io.pdstore.storage.Table;
import io.pdstore.storage.VirtualColumns;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Computes and stores a virtual column once that pays: when this query, with the earlier ones of the process, has asked
 * for the expression on half of the rows that have a value. By then they have done about as much work without it.
 */
final class VirtualColumnMaker {
    private static final double ENOUGH_DEMAND = 0.5;
    private static final int SAMPLED_CHUNKS = 16;
    private static final int PART_IDS = 4 * Dictionary.PAGE_IDS;

    private final @Nullable Shelves shelves;
    private final Job job;

    VirtualColumnMaker(@Nullable Shelves shelves, Job job) {
        this.shelves = shelves;
        this.job = job;
    }

    /** @param reaching the conjuncts that rows pass before the expression sees them */
    void offer(String key, Expr expr, Variable source, Plan.Scan scan, List<Expr> reaching) {
        Table table = scan.table();
        if (!table.isWhole()) return;
        Shelf<Double> demands = shelves == null ? null : shelves.shelf("demand " + key + " in " + table.commitId(), 1);
        Double earlier = demands == null ? null : demands.get(0);
        double demand = earlier == null ? 0 : earlier;
        if (demand < 0) return;
        int position = scan.columns().get(scan.output().indexOf(source));
        Column column = table.column(position);
        String outer = job.nameStages("VirtualColumn");
        demand += (double) estimateRows(scan, reaching) / (double) Math.max(1, table.rowCount() - column.nullCount());
        if (demand >= ENOUGH_DEMAND) {
            boolean isPossible = table.virtualColumns()
                    .store(
                            new Field(key, expr.type()),
                            Plans.describe(expr),
                            position,
                            job.slots(),
                            results -> compute(expr, source, column, results));
            job.checkCancelled();
            demand = isPossible ? 0 : -1;
        }
        job.nameStages(outer);
        if (demands != null) demands.put(0, demand, 0);
    }

    /** From evenly spaced chunks; 0 if the conjuncts cannot be tried yet. */
    private long estimateRows(Plan.Scan scan, List<Expr> conjuncts) {
        Table table = scan.table();
        if (conjuncts.isEmpty()) return table.rowCount();
        if (Keys.of(Conditions.and(conjuncts), scan) == null) return 0;
        ScanCounts counts = new ScanCounts();
        TableScan all = TableScan.of(scan, counts);
        TableScan rows = all.where(new Compiler(all.layout(), job.memory()).predicate(Conditions.and(conjuncts)));
        int samples = Math.min(SAMPLED_CHUNKS, table.chunkCount());
        AtomicLong passed = new AtomicLong();
        try {
            job.forEach(
                    samples,
                    (sample, slot) ->
                            rows.read((int) ((2L * sample + 1) * table.chunkCount() / (2L * samples)), slot, batch -> {
                                passed.addAndGet(batch.count());
                                return true;
                            }));
        } catch (PdStoreException _) {
            // Without the costly conjuncts, one that can fail sees rows that the query may exclude.
            job.checkCancelled();
            return 0;
        }
        return (long) ((double) passed.get()
                / (double) (counts.rowsScanned() + counts.rowsSkipped())
                * (double) table.rowCount());
    }

    private void compute(Expr expr, Variable source, Column column, VirtualColumns.Results results) {
        Dictionary dictionary = requireNonNull(column.dictionary());
        Evaluator function =
                new Compiler(new Layout(List.of(source), List.of(Shape.flat(source.type()))), null).value(expr);
        job.forEach(Math.ceilDiv(dictionary.size() - 1, PART_IDS), (part, slot) -> {
            Scratch scratch = slot.scratch();
            if (part == 0) {
                // Where no row is NULL, another id stands in, so that the new dictionary gets no value that no row has.
                FlatVector entry = dictionary.values(
                        Vectors.repeat(column.nullCount() > 0 ? Dictionary.NULL_ID : 1, 1, scratch), 1, scratch);
                results.add(Dictionary.NULL_ID, function.flat(Batch.of(new Vector[] {entry}, 1, scratch)), scratch);
            }
            int end = Math.min(dictionary.size(), 1 + (part + 1) * PART_IDS);
            for (int id = 1 + part * PART_IDS, mark = scratch.mark(); id < end; scratch.release(mark)) {
                FlatVector entries = dictionary.range(id, end, scratch);
                results.add(id, function.flat(Batch.of(new Vector[] {entries}, entries.count(), scratch)), scratch);
                id += entries.count();
            }
        });
    }
}
