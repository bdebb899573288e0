package io.pdstore.jdbc;

import static java.util.Objects.requireNonNull;

import io.pdstore.Query;
import io.pdstore.Result;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** For one thread at a time, except that any thread may cancel or close it. */
class PdStatement extends PlainStatement {
    private final PdConnection connection;
    private volatile @Nullable Query running;
    private volatile @Nullable PdResultSet resultSet;
    private volatile boolean closed;
    private boolean closeOnCompletion;
    private int updateCount = -1;
    private int timeoutSeconds;
    private long maxRows;

    PdStatement(PdConnection connection) {
        this.connection = connection;
    }

    Query prepare(String sql) throws SQLException {
        return connection.prepare(sql);
    }

    @Override
    public boolean execute(String sql) throws SQLException {
        return run(prepare(sql), List.of());
    }

    @Override
    public ResultSet executeQuery(String sql) throws SQLException {
        return runQuery(prepare(sql), List.of());
    }

    @Override
    public int executeUpdate(String sql) throws SQLException {
        return runUpdate(prepare(sql), List.of());
    }

    final ResultSet runQuery(Query query, List<@Nullable Object> parameters) throws SQLException {
        if (!query.returnsRows()) throw new SQLException("The statement returns no rows; run it with executeUpdate");
        run(query, parameters);
        return requireNonNull(resultSet);
    }

    final int runUpdate(Query query, List<@Nullable Object> parameters) throws SQLException {
        if (query.returnsRows()) throw new SQLException("The statement returns rows; run it with executeQuery");
        run(query, parameters);
        return updateCount;
    }

    final boolean run(Query query, List<@Nullable Object> parameters) throws SQLException {
        checkOpen();
        dropResult();
        if (!query.returnsRows()) connection.checkWritable();
        query.timeout(Duration.ofSeconds(timeoutSeconds));
        running = query;
        Result result = Failures.translating(() -> query.start(parameters));
        if (!query.returnsRows()) {
            result.close();
            updateCount = 0;
            return false;
        }
        PdResultSet rows = new PdResultSet(this, Cursor.of(result), maxRows);
        resultSet = rows;
        // Tools time, cancel and report errors around execute, so the query's work belongs here and not in next.
        rows.prefetch();
        return true;
    }

    private void dropResult() {
        PdResultSet previous = resultSet;
        resultSet = null;
        updateCount = -1;
        if (previous != null) previous.close();
    }

    final void resultClosed() {
        if (closeOnCompletion && resultSet != null) close();
    }

    @Override
    public @Nullable ResultSet getResultSet() throws SQLException {
        checkOpen();
        return resultSet;
    }

    @Override
    public int getUpdateCount() throws SQLException {
        checkOpen();
        return updateCount;
    }

    @Override
    public boolean getMoreResults() throws SQLException {
        checkOpen();
        dropResult();
        return false;
    }

    @Override
    public long getLargeMaxRows() {
        return maxRows;
    }

    @Override
    public void setLargeMaxRows(long rows) throws SQLException {
        Failures.checkNotNegative("row limit", rows);
        maxRows = rows;
    }

    @Override
    public int getQueryTimeout() {
        return timeoutSeconds;
    }

    @Override
    public void setQueryTimeout(int seconds) throws SQLException {
        Failures.checkNotNegative("timeout", seconds);
        timeoutSeconds = seconds;
    }

    @Override
    public void cancel() {
        Query query = running;
        if (query != null) query.cancel();
    }

    @Override
    public Connection getConnection() {
        return connection;
    }

    @Override
    public void closeOnCompletion() {
        closeOnCompletion = true;
    }

    @Override
    public boolean isCloseOnCompletion() {
        return closeOnCompletion;
    }

    @Override
    public boolean isClosed() {
        return closed;
    }

    @Override
    public void close() {
        closed = true;
        cancel();
        dropResult();
        connection.forget(this);
    }

    final void checkOpen() throws SQLException {
        if (closed) throw Failures.closed("statement");
    }
}
