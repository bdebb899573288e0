package io.pdstore.jdbc;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Field;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The position and life of a streaming result set. For one thread at a time, except that any thread may close it. */
abstract class CursorResultSet extends ForwardOnlyResultSet {
    private final @Nullable PdStatement statement;
    private final Cursor cursor;
    private final long maxRows;
    private final Map<String, Integer> positions = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private long rowsRead;
    private boolean prefetched;
    private boolean onRow;
    private boolean ended;
    private int fetchSize;
    private volatile boolean closed;

    CursorResultSet(@Nullable PdStatement statement, Cursor cursor, long maxRows) {
        this.statement = statement;
        this.cursor = cursor;
        this.maxRows = maxRows == 0 ? Long.MAX_VALUE : maxRows;
    }

    /** Runs the query as far as its first row. */
    final void prefetch() throws SQLException {
        if (rowsRead == 0 && !prefetched) prefetched = advance();
    }

    @Override
    public boolean next() throws SQLException {
        checkOpen();
        onRow = false;
        onRow = prefetched || advance();
        prefetched = false;
        if (onRow) rowsRead++;
        return onRow;
    }

    private boolean advance() throws SQLException {
        if (ended) return false;
        try {
            ended = rowsRead == maxRows || !cursor.next();
        } catch (PdStoreException failure) {
            close();
            throw Failures.translate(failure);
        }
        if (ended) cursor.close();
        return !ended;
    }

    /** The cursor, once it is certain that it stands on a row. */
    final Cursor current() throws SQLException {
        checkOpen();
        if (!onRow)
            throw new SQLException("There is no current row: call next, and read only while it returns true", "24000");
        return cursor;
    }

    @Override
    public int findColumn(String label) throws SQLException {
        List<Field> columns = cursor.columns();
        if (positions.isEmpty()) {
            for (int i = 0; i < columns.size(); i++)
                positions.putIfAbsent(columns.get(i).name(), i + 1);
        }
        Integer position = positions.get(label);
        if (position == null)
            throw new SQLException("The result has no column '" + label + "'; it has " + positions.keySet(), "42S22");
        return position;
    }

    @Override
    public ResultSetMetaData getMetaData() {
        return new PdResultSetMetaData(cursor.columns());
    }

    @Override
    public @Nullable Statement getStatement() {
        return statement;
    }

    @Override
    public int getRow() {
        return onRow ? Math.clamp(rowsRead, 0, Integer.MAX_VALUE) : 0;
    }

    @Override
    public boolean isBeforeFirst() throws SQLException {
        checkOpen();
        prefetch();
        return prefetched;
    }

    @Override
    public boolean isFirst() {
        return getRow() == 1;
    }

    @Override
    public boolean isAfterLast() {
        return ended && rowsRead > 0;
    }

    @Override
    public int getFetchSize() {
        return fetchSize;
    }

    @Override
    public void setFetchSize(int rows) throws SQLException {
        Failures.checkNotNegative("fetch size", rows);
        fetchSize = rows;
    }

    @Override
    public @Nullable SQLWarning getWarnings() {
        return null;
    }

    @Override
    public void clearWarnings() {}

    @Override
    public boolean isClosed() {
        return closed;
    }

    @Override
    public void close() {
        if (closed) return;
        closed = true;
        cursor.close();
        if (statement != null) statement.resultClosed();
    }

    private void checkOpen() throws SQLException {
        if (closed) throw Failures.closed("result set");
    }
}
