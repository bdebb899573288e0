package io.pdstore.exec.plan;

/** One function over the partitions and order of a {@link Plan.Window}. */
public sealed interface WindowCall {
    enum Rank implements WindowCall {
        ROW_NUMBER,
        RANK,
        DENSE_RANK,
        PERCENT_RANK,
        CUME_DIST
    }

    record Tile(long tiles) implements WindowCall {}

    /** LEAD, or LAG with a negative offset. */
    record Shift(Variable value, long offset, Variable otherwise) implements WindowCall {}

    /** The value at a position in the frame: 1 is the first row, -1 the last. */
    record Nth(Variable value, long position, boolean ignoreNulls, Frame frame) implements WindowCall {}

    /** Its arguments are variables or literals, and its filter is a variable. */
    record Aggregated(AggregateCall call, Frame frame) implements WindowCall {}

    record Frame(Bound start, Bound end) {}

    sealed interface Bound {
        /** The start or end of the partition. */
        record Unbounded() implements Bound {}

        /** So many rows after the current one, or before it if negative. */
        record Rows(long offset) implements Bound {}

        /** The first or last row that ties with the current one. */
        record Peers() implements Bound {}

        /** The first or last row within a limit on the only sort key, given per row in that key's type. */
        record Value(Variable limit) implements Bound {}
    }
}
