package io.pdstore.jdbc;

import io.pdstore.CancelledException;
import io.pdstore.QueueFullException;
import io.pdstore.codec.PdStoreException;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLTimeoutException;
import java.sql.SQLTransientException;
import java.util.function.Supplier;

/** Turns failures into the exceptions and SQL states that JDBC tools know. */
final class Failures {
    private Failures() {}

    static <T> T translating(Supplier<T> engineCall) throws SQLException {
        try {
            return engineCall.get();
        } catch (PdStoreException failure) {
            throw translate(failure);
        }
    }

    static SQLException translate(PdStoreException failure) {
        if (failure instanceof QueueFullException)
            return new SQLTransientException(failure.getMessage(), "53000", failure);
        if (!(failure instanceof CancelledException cancelled)) return new SQLException(failure.getMessage(), failure);
        return cancelled.timedOut()
                ? new SQLTimeoutException(failure.getMessage(), "HYT00", failure)
                : new SQLException(failure.getMessage(), "HY008", failure);
    }

    static SQLFeatureNotSupportedException unsupported(String feature) {
        return new SQLFeatureNotSupportedException(feature + " is not supported by pdstore", "0A000");
    }

    static SQLException closed(String what) {
        return new SQLException("The " + what + " is closed", "HY010");
    }

    /** Checks a position that counts from 1, and returns it counted from 0. */
    static int index(String what, int position, int count) throws SQLException {
        if (position < 1 || position > count) {
            throw new SQLException(
                    "There is no " + what + " " + position + " among " + count + ", counting from 1", "07009");
        }
        return position - 1;
    }

    static void checkNotNegative(String what, long value) throws SQLException {
        if (value < 0) throw new SQLException("The " + what + " must not be negative, but is " + value, "HY024");
    }
}
