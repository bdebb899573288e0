package io.pdstore.jdbc;

import io.pdstore.codec.value.Type;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An array whose elements are what {@code getObject} gives for their type. */
record PdArray(Type element, List<@Nullable Object> elements) implements Array {
    @Override
    public String getBaseTypeName() {
        return element.toString();
    }

    @Override
    public int getBaseType() {
        return JdbcType.of(element).code();
    }

    @Override
    public Object getArray() {
        return elements.toArray();
    }

    @Override
    public Object getArray(Map<String, Class<?>> types) {
        return getArray();
    }

    @Override
    public Object getArray(long index, int count) throws SQLException {
        Failures.checkNotNegative("number of elements", count);
        int from = Failures.index("element", Math.clamp(index, 0, Integer.MAX_VALUE), elements.size());
        return elements.stream().skip(from).limit(count).toArray();
    }

    @Override
    public Object getArray(long index, int count, Map<String, Class<?>> types) throws SQLException {
        return getArray(index, count);
    }

    @Override
    public ResultSet getResultSet() throws SQLException {
        throw Failures.unsupported("Reading an array as a result set");
    }

    @Override
    public ResultSet getResultSet(Map<String, Class<?>> types) throws SQLException {
        return getResultSet();
    }

    @Override
    public ResultSet getResultSet(long index, int count) throws SQLException {
        return getResultSet();
    }

    @Override
    public ResultSet getResultSet(long index, int count, Map<String, Class<?>> types) throws SQLException {
        return getResultSet();
    }

    @Override
    public void free() {}

    @Override
    public String toString() {
        return elements.toString();
    }
}
