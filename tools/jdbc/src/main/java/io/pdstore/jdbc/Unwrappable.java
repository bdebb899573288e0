package io.pdstore.jdbc;

import java.sql.SQLException;
import java.sql.Wrapper;

/** Nothing in this driver wraps another driver's object. */
abstract class Unwrappable implements Wrapper {
    @Override
    public <T> T unwrap(Class<T> type) throws SQLException {
        if (!isWrapperFor(type)) throw new SQLException("This is not a " + type.getName());
        return type.cast(this);
    }

    @Override
    public boolean isWrapperFor(Class<?> type) {
        return type.isInstance(this);
    }
}
