package io.pdstore.exec.expr;

import io.pdstore.codec.vector.Selection;
import io.pdstore.exec.batch.Batch;
import java.util.List;
import java.util.function.Function;

/** Selects rows. SQL's third truth value is settled when it is compiled, so here a row passes or it does not. */
public abstract class Predicate {
    /** How a predicate may be scheduled among others, from the least constrained to the most. */
    enum Nature {
        /** A SIMD pass over a column: quicker on all rows than picking out the remaining ones would be. */
        CHEAP,
        COSTLY,
        /** Sees only the rows that all others have passed, so that a value which the query excludes cannot fail it. */
        MAY_FAIL
    }

    private final Nature nature;

    Predicate(Nature nature) {
        this.nature = nature;
    }

    /** One that stands in for another, and is scheduled as that would be. */
    protected Predicate(Predicate like) {
        this(like.nature);
    }

    public final boolean isCheap() {
        return nature == Nature.CHEAP;
    }

    static Predicate of(Nature nature, Function<Batch, Selection> test) {
        return new Predicate(nature) {
            @Override
            public Selection test(Batch batch) {
                return test.apply(batch);
            }
        };
    }

    static Predicate constant(boolean passes) {
        Predicate all = new Conjunction(List.of());
        return passes ? all : all.complement();
    }

    public abstract Selection test(Batch batch);

    public Verdict verdict(Chunk chunk) {
        return Verdict.SOME;
    }

    /** As {@link #test}, but without reading a stored chunk whose verdict settles it. */
    public final Selection testSkipping(Batch batch) {
        return switch (verdict(batch)) {
            case NONE -> Selection.none(batch.count());
            case SOME -> test(batch);
            case ALL -> Selection.all(batch.count());
        };
    }

    final Verdict verdict(Batch batch) {
        return batch instanceof Chunk.Rows stored ? verdict(stored.chunk()) : Verdict.SOME;
    }

    public final Predicate and(Predicate other) {
        return Conjunction.of(List.of(this, other));
    }

    final Nature nature() {
        return nature;
    }

    /** Passes exactly the rows that this one does not. */
    Predicate complement() {
        Predicate inner = this;
        return new Predicate(nature) {
            @Override
            public Selection test(Batch batch) {
                return inner.test(batch).not(batch.scratch());
            }

            @Override
            public Verdict verdict(Chunk chunk) {
                return inner.verdict(chunk).complement();
            }

            @Override
            Predicate complement() {
                return inner;
            }
        };
    }
}
