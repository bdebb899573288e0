package io.pdstore.spark.pushdown;

import io.pdstore.codec.value.Type;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An expression in pdstore's SQL.
 *
 * @param magnitude for an exact number, a bound on its absolute value, if one is known
 * @param column the stored column, if the expression is nothing more
 */
public record Term(
        String sql,
        Type type,
        @Nullable BigDecimal magnitude,
        @Nullable String column) {
    Term(String sql, Type type) {
        this(sql, type, null, null);
    }

    static String join(List<Term> terms, String separator) {
        return terms.stream().map(Term::sql).collect(Collectors.joining(separator));
    }

    static String quote(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    /** Both systems order and group such values alike, NaN and the two zeros included. Arrays' NULLs they order apart. */
    boolean isComparable() {
        return switch (type.kind()) {
            case BOOLEAN, BIGINT, DECIMAL, DOUBLE, DATE, TIMESTAMP, VARCHAR -> true;
            case NULL, HUGEINT, INTERVAL, ARRAY -> false;
        };
    }
}
