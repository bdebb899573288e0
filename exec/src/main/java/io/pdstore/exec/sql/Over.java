package io.pdstore.exec.sql;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The window of a call, or of a WINDOW clause.
 *
 * @param base the named window that this one adds to
 */
public record Over(
        @Nullable String base,
        List<Expression> partition,
        List<Query.Ordering> order,
        @Nullable Frame frame,
        int position) {
    /** Its offsets count rows, or else are distances in the sort key. */
    public record Frame(boolean rows, Edge start, Edge end) {}

    public record Edge(Side side, @Nullable Expression offset) {}

    /** In order from the start of the partition to its end. */
    public enum Side {
        UNBOUNDED_PRECEDING,
        PRECEDING,
        CURRENT_ROW,
        FOLLOWING,
        UNBOUNDED_FOLLOWING
    }
}
