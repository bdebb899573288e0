package io.pdstore.exec.sql;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A query as written. */
public sealed interface Query {
    int position();

    record Select(
            boolean distinct,
            List<Expression> distinctOn,
            List<Item> items,
            @Nullable From from,
            @Nullable Expression where,
            @Nullable GroupBy groupBy,
            @Nullable Expression having,
            Map<String, Over> windows,
            @Nullable Expression qualify,
            int position)
            implements Query {}

    record Item(Expression expression, @Nullable String alias) {}

    /** Each set holds indexes into the keys. GROUP BY ALL has no sets. */
    record GroupBy(List<Expression> keys, List<List<Integer>> sets) {
        public boolean isAll() {
            return sets.isEmpty();
        }
    }

    record Values(List<List<Expression>> rows, int position) implements Query {}

    /** Only a UNION has more than two operands. */
    record SetOperation(SetOperator operator, boolean all, List<Query> operands, int position) implements Query {}

    enum SetOperator {
        UNION,
        INTERSECT,
        EXCEPT
    }

    record With(List<Definition> definitions, Query body, int position) implements Query {}

    record Definition(String name, List<String> columns, Query query, int position) {}

    record Ordered(Query body, List<Ordering> order, int position) implements Query {}

    /** ORDER BY ALL has a star as its expression. */
    record Ordering(Expression expression, boolean descending, boolean nullsFirst) {}

    record Limited(
            Query body,
            @Nullable Expression limit,
            @Nullable Expression offset,
            int position) implements Query {}
}
