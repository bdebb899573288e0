package io.pdstore.exec.expr;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.ScalarFunction;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * The condition of a TABLESAMPLE. The rows that it takes from a stored chunk follow from the seed and their positions.
 *
 * @param byRuns whether 64 neighbouring rows are taken or left together, which is quicker than deciding on each
 */
public record Sample(double share, long seed, boolean byRuns) implements ScalarFunction.Body {
    public Expr condition() {
        List<Expr> arguments = List.of(new Expr.Literal(Type.DOUBLE, share), new Expr.Literal(Type.BIGINT, seed));
        return new Expr.Call(
                byRuns ? "system_sample" : "bernoulli_sample",
                arguments,
                Type.BOOLEAN,
                new ScalarFunction(this, Set.of(ScalarFunction.Trait.VOLATILE), 0));
    }

    Predicate predicate() {
        return Predicate.of(Predicate.Nature.CHEAP, batch -> {
            if (!(batch instanceof Chunk.Rows stored)) return drawAnew(batch.count(), batch.scratch());
            SplittableRandom random = new SplittableRandom(new SplittableRandom(seed).nextLong()
                            + stored.chunk().index())
                    .split();
            return draw(random, stored.rows().total(), batch.scratch()).within(stored.rows(), batch.scratch());
        });
    }

    @Override
    public FlatVector apply(FlatVector[] arguments, int count, Scratch scratch) {
        return Vectors.booleans(drawAnew(count, scratch), Selection.none(count), scratch);
    }

    private Selection drawAnew(int count, Scratch scratch) {
        return draw(new SplittableRandom(), count, scratch);
    }

    private Selection draw(SplittableRandom random, int count, Scratch scratch) {
        if (share >= 1) return Selection.all(count);
        long[] bits = scratch.longs(Selection.words(count));
        for (int w = 0; w < Selection.words(count); w++)
            bits[w] = !byRuns ? drawWord(random) : random.nextDouble() < share ? -1 : 0;
        return Selection.ofBits(bits, count);
    }

    /** Compares 64 random fractions with the share at once, a binary digit at a time, until each has differed. */
    private long drawWord(SplittableRandom random) {
        long below = 0;
        long undecided = -1;
        for (long digits = (long) Math.scalb(share, 63) << 1; undecided != 0; digits <<= 1) {
            long differ = random.nextLong() & undecided;
            if (digits < 0) below |= differ;
            undecided &= ~differ;
        }
        return below;
    }
}
