package io.pdstore.perf.compare;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of a result, as JDBC gave them. */
public record Answer(List<List<@Nullable Object>> rows) {
    /** Sums of doubles depend on the order of their terms. */
    private static final double TOLERANCE = 1e-9;

    /** The first difference from what was expected, if any. Without {@code ordered} the rows may come in any order. */
    public Optional<String> difference(Answer expected, boolean ordered) {
        if (rows.size() != expected.rows.size())
            return Optional.of(rows.size() + " rows instead of " + expected.rows.size());
        for (int row = 0; row < rows.size(); row++) {
            if (same(rows.get(row), expected.rows.get(row))) continue;
            if (!ordered) return sorted().difference(expected.sorted(), true);
            return Optional.of(rows.get(row) + " instead of " + expected.rows.get(row));
        }
        return Optional.empty();
    }

    private Answer sorted() {
        return new Answer(rows.stream().sorted(Answer::compare).toList());
    }

    private static int compare(List<@Nullable Object> left, List<@Nullable Object> right) {
        for (int column = 0; column < left.size(); column++) {
            Object a = left.get(column);
            Object b = right.get(column);
            int order = a == null || b == null
                    ? Boolean.compare(a == null, b == null)
                    : a instanceof Number x && b instanceof Number y
                            ? compareNumbers(x, y)
                            : a.toString().compareTo(b.toString());
            if (order != 0) return order;
        }
        return 0;
    }

    /** Doubles are compared coarsely, so that rounding seldom decides the order. */
    private static int compareNumbers(Number a, Number b) {
        if (isInexact(a) || isInexact(b)) return Float.compare(a.floatValue(), b.floatValue());
        if (a instanceof Long x && b instanceof Long y) return x.compareTo(y);
        return new BigDecimal(a.toString()).compareTo(new BigDecimal(b.toString()));
    }

    private static boolean same(@Nullable Object actual, @Nullable Object expected) {
        if (Objects.equals(actual, expected)) return true;
        if (actual instanceof List<?> a && expected instanceof List<?> b) {
            return a.size() == b.size() && IntStream.range(0, a.size()).allMatch(i -> same(a.get(i), b.get(i)));
        }
        if (actual instanceof LocalDate date && expected instanceof LocalDateTime time)
            return date.atStartOfDay().equals(time);
        if (!(actual instanceof Number a && expected instanceof Number b)) return false;
        if (!isInexact(a) && !isInexact(b)) return compareNumbers(a, b) == 0;
        return Double.isFinite(b.doubleValue())
                && Math.abs(a.doubleValue() - b.doubleValue()) <= TOLERANCE * Math.max(Math.abs(b.doubleValue()), 1e-3);
    }

    private static boolean isInexact(Number number) {
        return number instanceof Double || number instanceof Float;
    }
}
