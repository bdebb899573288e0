package io.pdstore.jdbc;

import java.sql.Blob;
import java.sql.CallableStatement;
import java.sql.Clob;
import java.sql.Connection;
import java.sql.NClob;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.SQLXML;
import java.sql.Savepoint;
import java.sql.Statement;
import java.sql.Struct;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The optional parts of a connection, of which there are none: no procedures, savepoints, schemas or cursors. */
abstract class PlainConnection extends Unwrappable implements Connection {
    @Override
    public Statement createStatement(int type, int concurrency) throws SQLException {
        return createStatement(type, concurrency, getHoldability());
    }

    @Override
    public Statement createStatement(int type, int concurrency, int holdability) throws SQLException {
        checkResultSet(type, concurrency, holdability);
        return createStatement();
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int type, int concurrency) throws SQLException {
        return prepareStatement(sql, type, concurrency, getHoldability());
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int type, int concurrency, int holdability)
            throws SQLException {
        checkResultSet(type, concurrency, holdability);
        return prepareStatement(sql);
    }

    private void checkResultSet(int type, int concurrency, int holdability) throws SQLException {
        if (!getMetaData().supportsResultSetConcurrency(type, concurrency)) {
            throw Failures.unsupported("A result set that scrolls or can be changed");
        }
        setHoldability(holdability);
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int generatedKeys) throws SQLException {
        return prepareStatement(sql);
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int[] keyColumns) throws SQLException {
        return prepareStatement(sql);
    }

    @Override
    public PreparedStatement prepareStatement(String sql, String[] keyColumns) throws SQLException {
        return prepareStatement(sql);
    }

    @Override
    public String nativeSQL(String sql) {
        return sql;
    }

    @Override
    public int getHoldability() {
        return ResultSet.HOLD_CURSORS_OVER_COMMIT;
    }

    @Override
    public void setHoldability(int holdability) throws SQLException {
        if (holdability != getHoldability()) throw Failures.unsupported("Closing result sets at a commit");
    }

    @Override
    public int getTransactionIsolation() {
        return TRANSACTION_NONE;
    }

    @Override
    public void setTransactionIsolation(int level) throws SQLException {
        // Each statement sees one committed snapshot, which is all that these levels promise.
        if (level > TRANSACTION_READ_COMMITTED) throw Failures.unsupported("Isolation across statements");
    }

    @Override
    public @Nullable String getCatalog() {
        return null;
    }

    @Override
    public void setCatalog(@Nullable String catalog) {
        // JDBC asks a driver without catalogs to ignore this.
    }

    @Override
    public @Nullable String getSchema() {
        return null;
    }

    @Override
    public void setSchema(@Nullable String schema) {
        // JDBC asks a driver without schemas to ignore this.
    }

    @Override
    public @Nullable SQLWarning getWarnings() {
        return null;
    }

    @Override
    public void clearWarnings() {}

    @Override
    public Map<String, Class<?>> getTypeMap() {
        return new HashMap<>();
    }

    @Override
    public @Nullable String getClientInfo(String name) {
        return null;
    }

    @Override
    public Properties getClientInfo() {
        return new Properties();
    }

    @Override
    public void setClientInfo(String name, @Nullable String value) {
        // Names that a driver does not list are to be passed over, and this one lists none.
    }

    @Override
    public void setClientInfo(Properties properties) {}

    @Override
    public int getNetworkTimeout() {
        return 0;
    }

    @Override
    public void setNetworkTimeout(Executor executor, int milliseconds) throws SQLException {
        throw Failures.unsupported("A network timeout");
    }

    @Override
    public void setTypeMap(Map<String, Class<?>> types) throws SQLException {
        throw Failures.unsupported("A type map");
    }

    @Override
    public CallableStatement prepareCall(String sql) throws SQLException {
        throw Failures.unsupported("A stored procedure");
    }

    @Override
    public CallableStatement prepareCall(String sql, int type, int concurrency) throws SQLException {
        throw Failures.unsupported("A stored procedure");
    }

    @Override
    public CallableStatement prepareCall(String sql, int type, int concurrency, int holdability) throws SQLException {
        throw Failures.unsupported("A stored procedure");
    }

    @Override
    public Savepoint setSavepoint() throws SQLException {
        throw Failures.unsupported("A savepoint");
    }

    @Override
    public Savepoint setSavepoint(String name) throws SQLException {
        throw Failures.unsupported("A savepoint");
    }

    @Override
    public void rollback(Savepoint savepoint) throws SQLException {
        throw Failures.unsupported("A savepoint");
    }

    @Override
    public void releaseSavepoint(Savepoint savepoint) throws SQLException {
        throw Failures.unsupported("A savepoint");
    }

    @Override
    public Clob createClob() throws SQLException {
        throw Failures.unsupported("A large object");
    }

    @Override
    public NClob createNClob() throws SQLException {
        throw Failures.unsupported("A large object");
    }

    @Override
    public Blob createBlob() throws SQLException {
        throw Failures.unsupported("A large object");
    }

    @Override
    public SQLXML createSQLXML() throws SQLException {
        throw Failures.unsupported("XML");
    }

    @Override
    public Struct createStruct(String typeName, Object[] attributes) throws SQLException {
        throw Failures.unsupported("A struct");
    }
}
