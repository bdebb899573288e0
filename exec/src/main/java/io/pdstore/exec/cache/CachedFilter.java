package io.pdstore.exec.cache;

import io.pdstore.codec.vector.Selection;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.expr.Chunk;
import io.pdstore.exec.expr.Compiler;
import io.pdstore.exec.expr.Predicate;
import io.pdstore.exec.expr.Verdict;
import io.pdstore.exec.plan.Conditions;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Plan;
import io.pdstore.storage.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A scan's filter that keeps the rows it selects in each chunk. They are kept under the chunk's <i>open</i> conjuncts,
 * those that its dictionaries do not settle, so filters that differ only in conjuncts which cover the chunk share them.
 */
final class CachedFilter extends Predicate {
    /** For {@link #open}: no row of the chunk passes. */
    static final int SKIPPED = -1;

    private static final int MAX_CONJUNCTS = 30;

    /** Added to what {@link #open} gives, so that 0 stands for unknown. */
    private static final int BIAS = 2;

    private final Predicate whole;
    private final List<Predicate> conjuncts;
    private final List<String> keys;
    private final Places<KeptRows> selections;
    private final int[] openByChunk;

    private CachedFilter(Shelves shelves, Table table, Predicate whole, List<Predicate> conjuncts, List<String> keys) {
        super(whole);

        this.whole = whole;
        this.conjuncts = conjuncts;
        this.keys = keys;
        this.selections = new Places<>(shelves, table, open -> "rows " + key(open));
        this.openByChunk = new int[table.chunkCount()];
    }

    /** Null for a condition that has no key. */
    static @Nullable CachedFilter of(Expr condition, Plan.Scan scan, Compiler compiler, Shelves shelves) {
        List<Expr> exprs = Conditions.conjuncts(condition);
        if (exprs.size() > MAX_CONJUNCTS) return null;
        List<String> keys = new ArrayList<>();
        for (Expr expr : exprs) {
            String key = Keys.of(expr, scan);
            if (key == null) return null;
            keys.add(key);
        }
        List<Predicate> conjuncts = new ArrayList<>();
        for (int i = 0; i < exprs.size(); i++) {
            Predicate conjunct = compiler.predicate(exprs.get(i));
            conjuncts.add(
                    conjunct.isCheap() ? conjunct : new CachedConjunct(conjunct, keys.get(i), scan.table(), shelves));
        }
        return new CachedFilter(shelves, scan.table(), Compiler.allOf(conjuncts), conjuncts, keys);
    }

    /** A bit for each conjunct that has to be tested on the chunk's rows, or {@link #SKIPPED}. */
    int open(Chunk chunk) {
        int known = openByChunk[chunk.index()];
        if (known != 0) return known - BIAS;
        Verdict verdict = whole.verdict(chunk);
        int open = verdict == Verdict.NONE ? SKIPPED : 0;
        for (int i = 0; i < conjuncts.size() && verdict == Verdict.SOME; i++) {
            if (conjuncts.size() == 1 || conjuncts.get(i).verdict(chunk) != Verdict.ALL) open |= 1 << i;
        }
        openByChunk[chunk.index()] = open + BIAS;
        return open;
    }

    /** The same in whichever order the conjuncts were written. */
    String key(int open) {
        Set<String> sorted = new TreeSet<>();
        for (int i = 0; i < keys.size(); i++) {
            if ((open >>> i & 1) != 0) sorted.add(keys.get(i));
        }
        return String.join(" and ", sorted);
    }

    /** Whether an earlier query found that no row passes, in a chunk with these open conjuncts. */
    boolean isKnownEmpty(int chunk, int open) {
        KeptRows kept = open == 0 ? null : selections.of(chunk, open).get();
        return kept != null && kept.count() == 0;
    }

    @Override
    public Verdict verdict(Chunk chunk) {
        int open = open(chunk);
        return open == SKIPPED ? Verdict.NONE : open == 0 ? Verdict.ALL : Verdict.SOME;
    }

    @Override
    public Selection test(Batch batch) {
        if (!(batch instanceof Chunk.Rows stored) || !stored.rows().isAll() || verdict(stored.chunk()) != Verdict.SOME)
            return whole.test(batch);
        Places.Place<KeptRows> place = selections.of(stored.chunk().index(), open(stored.chunk()));
        KeptRows kept = place.get();
        if (kept != null) return kept.selection(batch.scratch());
        Selection passed = whole.test(batch);
        kept = KeptRows.of(passed, batch.scratch());
        place.put(kept, kept.bytes());
        return passed;
    }
}
