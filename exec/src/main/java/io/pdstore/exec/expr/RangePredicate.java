package io.pdstore.exec.expr;

import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.ValueOrder;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.plan.Comparison;
import io.pdstore.storage.Column;

/** Passes the rows whose long value, as a {@link ValueOrder#key}, is inside a range, or those where it is outside. */
final class RangePredicate extends Predicate {
    static final int NO_COLUMN = -1;

    private final Evaluator operand;
    private final int column;
    private final long min;
    private final long max;
    private final boolean inside;

    private RangePredicate(Evaluator operand, int column, long min, long max, boolean inside, Nature nature) {
        super(nature);
        this.operand = operand;
        this.column = column;
        this.min = min;
        this.max = max;
        this.inside = inside;
    }

    /** @param column where the operand is a column without a dictionary, its position; else {@link #NO_COLUMN} */
    static RangePredicate of(Evaluator operand, int column, Comparison comparison, long key, Nature nature) {
        return switch (comparison) {
            case EQUAL -> new RangePredicate(operand, column, key, key, true, nature);
            case NOT_EQUAL -> new RangePredicate(operand, column, key, key, false, nature);
            case LESS_OR_EQUAL -> new RangePredicate(operand, column, Long.MIN_VALUE, key, true, nature);
            case GREATER -> new RangePredicate(operand, column, Long.MIN_VALUE, key, false, nature);
            case GREATER_OR_EQUAL -> new RangePredicate(operand, column, key, Long.MAX_VALUE, true, nature);
            case LESS -> new RangePredicate(operand, column, key, Long.MAX_VALUE, false, nature);
        };
    }

    @Override
    public Selection test(Batch batch) {
        if (column == NO_COLUMN || min != max || !inside || !(batch instanceof Chunk.Rows stored))
            return testValues(batch);
        Selection candidates =
                stored.chunk().columns()[column].mayEqual(stored.chunk().index(), stored.rows(), min, batch.scratch());
        return candidates.isEmpty()
                ? candidates
                : candidates.narrow(testValues(batch.select(candidates)), batch.scratch());
    }

    private Selection testValues(Batch batch) {
        Scratch scratch = batch.scratch();
        LongVector values = (LongVector) operand.flat(batch);
        long[] keys = ValueOrder.keys(operand.shape().type(), values, scratch);
        Selection within = Vectors.between(keys, batch.count(), min, max, scratch);
        return (inside ? within : within.not(scratch)).and(Vectors.notNull(values, scratch), scratch);
    }

    @Override
    public Verdict verdict(Chunk chunk) {
        if (column == NO_COLUMN) return Verdict.SOME;
        Column stored = chunk.columns()[column];
        long least = stored.min(chunk.index());
        long most = stored.max(chunk.index());
        if (least > most) return Verdict.NONE;
        boolean allInside = least >= min && most <= max;
        if (!allInside && most >= min && least <= max) return Verdict.SOME;
        if (allInside != inside) return Verdict.NONE;
        return stored.hasNulls(chunk.index()) ? Verdict.SOME : Verdict.ALL;
    }
}
