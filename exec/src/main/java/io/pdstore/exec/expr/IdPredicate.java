package io.pdstore.exec.expr;

import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.IdSet;
import io.pdstore.storage.Column;
import org.jspecify.annotations.Nullable;

/** Passes the rows whose id in a coded column is in a set. */
public final class IdPredicate extends Predicate {
    /** A chunk that more ranges than this fall into is read rather than searched. */
    private static final int MAX_SEARCHES = 16;

    private final int column;
    private final IdSet ids;

    public IdPredicate(int column, IdSet ids) {
        super(Nature.CHEAP);
        this.column = column;
        this.ids = ids;
    }

    int column() {
        return column;
    }

    IdSet ids() {
        return ids;
    }

    @Override
    public Selection test(Batch batch) {
        Selection byNulls = batch instanceof Chunk.Rows stored && stored.rows().isAll()
                ? byNullsAlone(stored.chunk(), batch.scratch())
                : null;
        return byNulls != null ? byNulls : ids.select((IdVector) batch.column(column), batch.scratch());
    }

    /** The passing rows, if the set treats all of the chunk's values alike and storage knows where the NULLs are. */
    private @Nullable Selection byNullsAlone(Chunk chunk, Scratch scratch) {
        Column stored = chunk.columns()[column];
        int index = chunk.index();
        if (!stored.hasNulls(index) || stored.min(index) > stored.max(index)) return null;
        boolean nullPasses = ids.contains(Dictionary.NULL_ID);
        int end = (int) stored.max(index) + 1;
        if (ids.next((int) stored.min(index), nullPasses, end) < end) return null;
        Selection notNull = stored.notNull(index, scratch);
        return notNull != null && nullPasses ? notNull.not(scratch) : notNull;
    }

    @Override
    public Verdict verdict(Chunk chunk) {
        Column stored = chunk.columns()[column];
        int index = chunk.index();
        boolean hasNulls = stored.hasNulls(index);
        boolean nullPasses = hasNulls && ids.contains(Dictionary.NULL_ID);
        if (stored.min(index) > stored.max(index)) return nullPasses ? Verdict.ALL : Verdict.NONE;
        int from = (int) stored.min(index);
        int to = (int) stored.max(index) + 1;
        if (ids.next(from, false, to) == to) return hasNulls && !nullPasses ? Verdict.SOME : Verdict.ALL;
        if (nullPasses) return Verdict.SOME;
        for (int searches = 0; (from = ids.next(from, true, to)) < to; searches++) {
            int end = ids.next(from, false, to);
            if (searches == MAX_SEARCHES || stored.mayContain(index, from, end)) return Verdict.SOME;
            from = end;
        }
        return Verdict.NONE;
    }
}
