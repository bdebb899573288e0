package io.pdstore.exec.cache;

import io.pdstore.exec.batch.Source;
import io.pdstore.exec.expr.Compiler;
import io.pdstore.exec.plan.AggregateCall;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.scan.TableScan;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The way into a database's in-memory caches, for the thread that opens one job's plan. */
public final class Cache {
    private final Shelves shelves;
    private final IdentityHashMap<Source, CachedFilter> filters = new IdentityHashMap<>();

    public Cache(Shelves shelves) {
        this.shelves = shelves;
    }

    /** The rows of a whole scan that satisfy a condition. */
    public TableScan where(TableScan rows, Plan.Scan scan, Expr condition, Compiler compiler) {
        CachedFilter filter = CachedFilter.of(condition, scan, compiler, shelves);
        if (filter == null) return rows.where(compiler.predicate(condition));
        TableScan filtered = rows.where(filter);
        filters.put(filtered, filter);
        return filtered;
    }

    /** Null unless the input, opened as {@code rows}, is a table's, and the aggregation's results can be kept. */
    public @Nullable ChunkResults results(Plan input, Source rows, List<Expr> keys, List<AggregateCall> calls) {
        CachedFilter filter = filters.get(rows);
        Plan below = filter != null && input instanceof Plan.Filter node ? node.input() : input;
        if (!(below instanceof Plan.Scan scan) || !(rows instanceof TableScan chunks)) return null;
        for (AggregateCall call : calls) {
            // These hold every value, so their results are no smaller than the chunk.
            AggregateCall.Kind kind = call.kind();
            if (kind == AggregateCall.Kind.ARRAY_AGG
                    || kind == AggregateCall.Kind.QUANTILE_CONT
                    || kind == AggregateCall.Kind.QUANTILE_DISC) return null;
        }
        String key = Keys.of(keys, calls, scan);
        return key == null ? null : new ChunkResults(shelves, chunks, filter, key);
    }
}
