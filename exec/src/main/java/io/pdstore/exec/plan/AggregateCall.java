package io.pdstore.exec.plan;

import io.pdstore.codec.value.Type;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One aggregate of a group or a window frame. The other SQL aggregates are written in terms of these.
 *
 * @param filter the condition of a FILTER clause; the arguments are evaluated only where it is true
 * @param order the order of the elements of ARRAY_AGG; empty for the other kinds
 */
public record AggregateCall(
        Kind kind,
        List<Expr> arguments,
        boolean distinct,
        @Nullable Expr filter,
        List<SortKey> order,
        Type type) {
    public enum Kind {
        /** Without an argument, of rows. */
        COUNT,
        /** Of DOUBLE giving DOUBLE; of BIGINT or HUGEINT giving HUGEINT; of DECIMAL(p,s) giving DECIMAL(38,s). */
        SUM,
        /** Of any number, giving DOUBLE. */
        AVG,
        MIN,
        MAX,
        /** Some value that is not NULL. */
        ANY_VALUE,
        /** The first argument at the least value of the second, among the rows where neither is NULL. */
        ARG_MIN,
        ARG_MAX,
        /** Of DOUBLE. */
        VAR_SAMP,
        VAR_POP,
        /** The second argument is a DOUBLE literal. The call's type is DOUBLE for integers, else the argument's. */
        QUANTILE_CONT,
        QUANTILE_DISC,
        /** Of the hashes of the values to count. */
        APPROX_COUNT_DISTINCT,
        /** Keeps NULLs; gives NULL for no rows. */
        ARRAY_AGG;

        /** Whether it gives 0 for no rows, and not NULL. */
        public boolean counts() {
            return this == COUNT || this == APPROX_COUNT_DISTINCT;
        }
    }

    // Nearly every query compares calls, and linking a record's own methods takes a new process 8 ms.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AggregateCall that && components().equals(that.components());
    }

    @Override
    public int hashCode() {
        return components().hashCode();
    }

    private List<@Nullable Object> components() {
        return Arrays.asList(kind, arguments, distinct, filter, order, type);
    }
}
