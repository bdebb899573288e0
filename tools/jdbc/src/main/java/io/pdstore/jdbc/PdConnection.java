package io.pdstore.jdbc;

import io.pdstore.Database;
import io.pdstore.Priority;
import io.pdstore.Query;
import java.sql.Array;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Thread-safe: its statements may run at the same time. */
final class PdConnection extends PlainConnection {
    private static final AtomicLong UNNAMED_PROJECTS = new AtomicLong();

    private final String url;
    private final String project;
    private final Priority priority;
    private final SharedDatabase shared;
    private final Set<PdStatement> statements = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile boolean autoCommit = true;
    private volatile boolean readOnly;

    PdConnection(String url, Address address) {
        this.url = url;
        this.project =
                address.project() != null ? address.project() : "connection-" + UNNAMED_PROJECTS.incrementAndGet();
        this.priority = address.priority();
        this.shared = SharedDatabase.acquire(address.engine());
    }

    Database database() throws SQLException {
        checkOpen();
        return shared.database();
    }

    Query prepare(String sql) throws SQLException {
        Database database = database();
        return Failures.translating(() -> database.prepare(sql).project(project).priority(priority));
    }

    /** Tools turn auto-commit off just to read. A change could not be rolled back, so it is refused then. */
    void checkWritable() throws SQLException {
        if (readOnly) throw new SQLException("The connection is read-only", "25006");
        if (!autoCommit)
            throw new SQLException("pdstore has no transactions; turn auto-commit on to change tables", "25000");
    }

    void forget(PdStatement statement) {
        statements.remove(statement);
    }

    @Override
    public Statement createStatement() throws SQLException {
        return remember(new PdStatement(this));
    }

    @Override
    public PreparedStatement prepareStatement(String sql) throws SQLException {
        return remember(new PdPreparedStatement(this, prepare(sql)));
    }

    private <T extends PdStatement> T remember(T statement) throws SQLException {
        checkOpen();
        statements.add(statement);
        return statement;
    }

    @Override
    public DatabaseMetaData getMetaData() throws SQLException {
        checkOpen();
        return new PdDatabaseMetaData(this, url);
    }

    @Override
    public Array createArrayOf(String typeName, @Nullable Object[] elements) throws SQLException {
        return new PdArray(JdbcType.typeNamed(typeName), Arrays.asList(elements.clone()));
    }

    @Override
    public boolean getAutoCommit() throws SQLException {
        checkOpen();
        return autoCommit;
    }

    @Override
    public void setAutoCommit(boolean autoCommit) throws SQLException {
        checkOpen();
        this.autoCommit = autoCommit;
    }

    @Override
    public void commit() throws SQLException {
        checkOpen();
    }

    @Override
    public void rollback() throws SQLException {
        if (getAutoCommit()) throw new SQLException("Nothing can be rolled back while auto-commit is on", "25000");
    }

    @Override
    public boolean isReadOnly() throws SQLException {
        checkOpen();
        return readOnly;
    }

    @Override
    public void setReadOnly(boolean readOnly) throws SQLException {
        checkOpen();
        this.readOnly = readOnly;
    }

    @Override
    public boolean isValid(int timeoutSeconds) throws SQLException {
        Failures.checkNotNegative("timeout", timeoutSeconds);
        return !isClosed();
    }

    @Override
    public boolean isClosed() {
        return closed.get();
    }

    @Override
    public void abort(Executor executor) {
        executor.execute(this::close);
    }

    @Override
    public void close() {
        if (closed.getAndSet(true)) return;
        statements.forEach(PdStatement::close);
        shared.release();
    }

    private void checkOpen() throws SQLException {
        if (isClosed()) throw new SQLException("The connection is closed", "08003");
    }
}
