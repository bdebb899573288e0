package io.pdstore.jdbc;

import io.pdstore.codec.PdStoreException;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.Properties;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Connects to {@code jdbc:pdstore:DB[?cache=off&threads=N&memory=1g]}. Registers itself with {@link DriverManager}. */
public final class PdDriver implements Driver {
    static final int MAJOR_VERSION = 0;
    static final int MINOR_VERSION = 1;
    static final String VERSION = MAJOR_VERSION + "." + MINOR_VERSION;

    static {
        try {
            DriverManager.registerDriver(new PdDriver());
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    @Override
    public @Nullable Connection connect(String url, @Nullable Properties properties) throws SQLException {
        if (!acceptsURL(url)) return null;
        try {
            return new PdConnection(url, Address.parse(url, properties));
        } catch (PdStoreException failure) {
            throw new SQLException(failure.getMessage(), "08001", failure);
        }
    }

    @Override
    public boolean acceptsURL(String url) {
        return url.startsWith(Address.PREFIX);
    }

    @Override
    public DriverPropertyInfo[] getPropertyInfo(String url, @Nullable Properties properties) {
        return new DriverPropertyInfo[] {
            describe("cache", "on or off: whether work done for earlier queries is used again"),
            describe("threads", "The number of threads that run queries"),
            describe("memory", "The memory that queries may use before they spill to disk, such as 1g"),
            describe("project", "Whose share of the threads the queries use; by default each connection has its own"),
            describe("priority", "interactive or batch")
        };
    }

    private static DriverPropertyInfo describe(String name, String description) {
        DriverPropertyInfo property = new DriverPropertyInfo(name, null);
        property.description = description;
        return property;
    }

    @Override
    public int getMajorVersion() {
        return MAJOR_VERSION;
    }

    @Override
    public int getMinorVersion() {
        return MINOR_VERSION;
    }

    @Override
    public boolean jdbcCompliant() {
        return false;
    }

    @Override
    public Logger getParentLogger() throws SQLFeatureNotSupportedException {
        throw Failures.unsupported("Logging");
    }
}
