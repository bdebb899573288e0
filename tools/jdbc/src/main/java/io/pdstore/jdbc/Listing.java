package io.pdstore.jdbc;

import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows of metadata that the driver makes up itself. */
final class Listing implements Cursor {
    private final List<Field> columns = new ArrayList<>();
    private final List<@Nullable Object[]> rows = new ArrayList<>();
    private int current = -1;

    /** The header lists the columns' names. A number's ends in {@code #}, a boolean's in {@code ?}; the rest are text. */
    Listing(String header) {
        for (String name : header.strip().split("\\s+", -1)) {
            Type type = name.endsWith("#") ? Type.BIGINT : name.endsWith("?") ? Type.BOOLEAN : Type.VARCHAR;
            columns.add(new Field(name.replaceAll("[#?]", ""), type));
        }
    }

    /** Adds a row that starts with these values, and is NULL after them. */
    Listing add(@Nullable Object... values) {
        rows.add(Arrays.copyOf(values, columns.size()));
        return this;
    }

    /** Sets a value of the row that was added last. */
    Listing set(String column, Object value) {
        rows.getLast()[columns.stream().map(Field::name).toList().indexOf(column)] = value;
        return this;
    }

    ResultSet toResultSet() {
        return new PdResultSet(null, this, 0);
    }

    @Override
    public List<Field> columns() {
        return columns;
    }

    @Override
    public boolean next() {
        return ++current < rows.size();
    }

    @Override
    public FlatVector vector(int column) {
        Object value = rows.get(current)[column];
        if (value instanceof Integer number) value = number.longValue();
        return JavaValues.vector(columns.get(column).type(), Collections.singletonList(value));
    }

    @Override
    public int row() {
        return 0;
    }

    @Override
    public void close() {}
}
