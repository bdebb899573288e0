package io.pdstore.exec.sql;

import io.pdstore.exec.plan.JoinKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A source of rows in a FROM clause. */
public sealed interface From {
    int position();

    /** A qualified name keeps its dots. */
    record Named(String name, Alias alias, int position) implements From {}

    record Derived(Query query, Alias alias, int position) implements From {}

    record Generated(Expression.Call call, Alias alias, int position) implements From {}

    /** Without a condition, USING or NATURAL, it is a cross join. */
    record Join(
            JoinKind kind,
            From left,
            From right,
            @Nullable Expression condition,
            List<String> using,
            boolean natural,
            int position)
            implements From {}

    /** @param amount a percentage, or for RESERVOIR a number of rows */
    record Sampled(
            From source,
            Method method,
            double amount,
            @Nullable Long seed,
            int position) implements From {
        public enum Method {
            SYSTEM,
            BERNOULLI,
            RESERVOIR
        }
    }

    /** New names for a source and for its first columns. */
    record Alias(@Nullable String name, List<String> columns) {}
}
