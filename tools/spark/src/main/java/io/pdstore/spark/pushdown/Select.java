package io.pdstore.spark.pushdown;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.connector.expressions.NullOrdering;
import org.apache.spark.sql.connector.expressions.SortDirection;
import org.apache.spark.sql.connector.expressions.SortOrder;
import org.jspecify.annotations.Nullable;

/** The query that every task of a scan runs on its slice. It grows as Spark offers one clause after another. */
public final class Select {
    private final String table;
    private final List<Term> conditions = new ArrayList<>();
    private List<Term> outputs = List.of();
    private @Nullable List<Term> keys;
    private List<String> order = List.of();
    private long limit = Long.MAX_VALUE;

    public Select(String table) {
        this.table = table;
    }

    public void where(Term condition) {
        conditions.add(condition);
    }

    public void output(List<Term> terms) {
        outputs = terms;
    }

    public void group(List<Term> groupKeys, List<Term> aggregates) {
        keys = groupKeys;
        outputs = Stream.concat(groupKeys.stream(), aggregates.stream()).toList();
    }

    /** Returns false if the rows cannot be ordered by these terms, which stand for Spark's sort keys. */
    public boolean orderBy(List<Term> terms, SortOrder[] orders) {
        if (isGrouped() && !outputs.containsAll(terms)) return false;
        order = IntStream.range(0, orders.length)
                .mapToObj(i -> (isGrouped()
                                ? String.valueOf(outputs.indexOf(terms.get(i)) + 1)
                                : terms.get(i).sql())
                        + (orders[i].direction() == SortDirection.ASCENDING ? "" : " DESC")
                        + (orders[i].nullOrdering() == NullOrdering.NULLS_FIRST ? " NULLS FIRST" : " NULLS LAST"))
                .toList();
        return true;
    }

    public void limit(long rows) {
        limit = rows;
    }

    public long limit() {
        return limit;
    }

    public List<Term> outputs() {
        return outputs;
    }

    public boolean isGrouped() {
        return keys != null;
    }

    public List<Term> keys() {
        return keys == null ? List.of() : keys;
    }

    public boolean isFiltered() {
        return !conditions.isEmpty();
    }

    /** The same rows before any grouping or limit, without columns. */
    public String filterSql() {
        return "SELECT true" + from();
    }

    public String sql() {
        StringBuilder sql =
                new StringBuilder(outputs.isEmpty() ? filterSql() : "SELECT " + Term.join(outputs, ", ") + from());
        for (int i = 1; i <= keys().size(); i++)
            sql.append(i == 1 ? " GROUP BY " : ", ").append(i);
        if (!order.isEmpty()) sql.append(" ORDER BY ").append(String.join(", ", order));
        if (limit != Long.MAX_VALUE) sql.append(" LIMIT ").append(limit);
        return sql.toString();
    }

    private String from() {
        return " FROM " + Term.quote(table) + (isFiltered() ? " WHERE " + Term.join(conditions, " AND ") : "");
    }
}
