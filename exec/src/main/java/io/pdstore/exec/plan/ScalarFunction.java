package io.pdstore.exec.plan;

import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import java.util.Set;

/**
 * The code of a {@link Expr.Call}, and what the planner may assume of it.
 *
 * @param grainMicros if not 0, the call has one TIMESTAMP argument besides constants, and gives the same result for a
 *     time as for that time rounded down to a multiple of this: a day for {@code year(ts)}, say
 */
public record ScalarFunction(Body body, Set<Trait> traits, long grainMicros) {
    /** Computes a batch of rows. Called by many threads at once. It handles NULL arguments itself. */
    public interface Body {
        /** A constant argument comes repeated {@code count} times. */
        FlatVector apply(FlatVector[] arguments, int count, Scratch scratch);
    }

    public enum Trait {
        /** Some values make it throw, so it must not see rows that a filter or CASE has excluded. */
        MAY_FAIL,
        /** Takes far longer than fetching its arguments, as a regular expression does. */
        COSTLY,
        /** Gives a new result on every row. */
        VOLATILE,
        /** Gives NULL whenever an argument is NULL. */
        STRICT
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }
}
