package io.pdstore.oracle;

import io.pdstore.Result;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.function.Casts;
import java.math.BigDecimal;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The whole result of a query, as the objects of {@link JavaValues}. */
public record Answer(List<Field> columns, List<List<Object>> rows) {
    private static final double TOLERANCE = 1e-9;
    private static final int MAX_ROWS = 150_000;

    static Answer of(Result result) {
        List<List<Object>> rows = new ArrayList<>();
        while (result.next())
            rows.add(IntStream.range(0, result.columns().size())
                    .mapToObj(result::get)
                    .toList());
        return new Answer(result.columns(), rows);
    }

    static Answer of(ResultSet result) throws SQLException {
        List<Field> columns = new ArrayList<>();
        for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
            columns.add(new Field(
                    result.getMetaData().getColumnLabel(i),
                    type(result.getMetaData().getColumnTypeName(i))));
        }
        List<List<Object>> rows = new ArrayList<>();
        while (result.next()) {
            if (rows.size() == MAX_ROWS) throw new SQLException("too many rows to compare");
            List<Object> row = new ArrayList<>();
            for (int i = 1; i <= columns.size(); i++) row.add(value(result.getObject(i)));
            rows.add(row);
        }
        return new Answer(columns, rows);
    }

    private static Type type(String name) {
        if (name.endsWith("[]")) return Type.arrayOf(type(name.substring(0, name.length() - 2)));
        String[] parts = name.split("[(,)]");
        Type type = Casts.typeNamed(
                parts[0],
                Arrays.stream(parts)
                        .skip(1)
                        .map(part -> Integer.valueOf(part.strip()))
                        .toList());
        return type == null ? Type.NULL : type;
    }

    private static Object value(Object object) throws SQLException {
        return switch (object) {
            case null -> null;
            case Integer _, Short _, Byte _ -> ((Number) object).longValue();
            case Timestamp time -> time.toLocalDateTime();
            case java.sql.Date date -> date.toLocalDate();
            case Array array -> {
                List<Object> elements = new ArrayList<>();
                for (Object element : (Object[]) array.getArray()) elements.add(value(element));
                yield elements;
            }
            default -> object;
        };
    }

    public List<String> names() {
        return columns.stream().map(Field::name).toList();
    }

    /** How this differs from the expected answer, if it does. Sums of doubles depend on their order, so those need only be close. */
    Optional<String> difference(Answer expected, boolean ordered) {
        List<List<Object>> actualRows = ordered ? rows : sorted(rows);
        List<List<Object>> expectedRows = ordered ? expected.rows : sorted(expected.rows);
        for (int i = 0; i < Math.max(rows.size(), expectedRows.size()); i++) {
            Object actual = i < rows.size() ? actualRows.get(i) : "missing";
            Object wanted = i < expectedRows.size() ? expectedRows.get(i) : "missing";
            if (compare(actual, wanted) != 0) {
                return Optional.of("row %d of %d is %s, but of DuckDB's %d it is %s"
                        .formatted(i + 1, rows.size(), actual, expectedRows.size(), wanted));
            }
        }
        return Optional.empty();
    }

    private static List<List<Object>> sorted(List<List<Object>> rows) {
        return rows.stream().sorted(Answer::compare).toList();
    }

    private static int compare(Object a, Object b) {
        if (a == null || b == null) return Boolean.compare(a == null, b == null);
        if (a instanceof List<?> first && b instanceof List<?> second) {
            for (int i = 0; i < Math.min(first.size(), second.size()); i++) {
                int order = compare(first.get(i), second.get(i));
                if (order != 0) return order;
            }
            return Integer.compare(first.size(), second.size());
        }
        if (a.equals(b)) return 0;
        if (a instanceof Long x && b instanceof Long y) return x.compareTo(y);
        if (a instanceof Double x && b instanceof Double y) {
            return Math.abs(x - y) <= TOLERANCE * Math.max(1, Math.min(Math.abs(x), Math.abs(y)))
                    ? 0
                    : Double.compare(x, y);
        }
        if (a instanceof Number x && b instanceof Number y && !(a instanceof Double) && !(b instanceof Double)) {
            return new BigDecimal(x.toString()).compareTo(new BigDecimal(y.toString()));
        }
        return a.getClass() == b.getClass()
                ? a.toString().compareTo(b.toString())
                : a.getClass().getName().compareTo(b.getClass().getName());
    }
}
