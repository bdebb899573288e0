package io.pdstore.exec.cache;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.expr.Chunk;
import io.pdstore.exec.expr.Predicate;
import io.pdstore.exec.expr.Verdict;
import io.pdstore.storage.Table;

/**
 * A costly conjunct, such as a LIKE, that tests no stored row twice, whatever other conjuncts stand beside it. It tests
 * only the rows that it is given, so one that the query excludes can neither cost time nor fail it.
 */
final class CachedConjunct extends Predicate {
    private record Outcome(KeptRows tested, KeptRows passed) {}

    private final Predicate conjunct;
    private final Places<Outcome> outcomes;

    CachedConjunct(Predicate conjunct, String key, Table table, Shelves shelves) {
        super(conjunct);
        this.conjunct = conjunct;
        this.outcomes = new Places<>(shelves, table, _ -> "tested " + key);
    }

    @Override
    public Verdict verdict(Chunk chunk) {
        return conjunct.verdict(chunk);
    }

    @Override
    public Selection test(Batch batch) {
        if (!(batch instanceof Chunk.Rows stored)) return conjunct.test(batch);
        Scratch scratch = batch.scratch();
        Selection rows = stored.rows();
        Places.Place<Outcome> place = outcomes.of(stored.chunk().index(), 0);
        Outcome known = place.get();
        Selection tested = known == null ? Selection.none(rows.total()) : known.tested.selection(scratch);
        Selection passed = known == null ? tested : known.passed.selection(scratch);
        Selection untested = rows.and(tested.not(scratch), scratch);
        if (!untested.isEmpty()) {
            passed = passed.or(
                    untested.narrow(conjunct.test(batch.select(untested.within(rows, scratch))), scratch), scratch);
            Outcome more =
                    new Outcome(KeptRows.of(tested.or(untested, scratch), scratch), KeptRows.of(passed, scratch));
            place.put(more, more.tested.bytes() + more.passed.bytes());
        }
        return passed.within(rows, scratch);
    }
}
