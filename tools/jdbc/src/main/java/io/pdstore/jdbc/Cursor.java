package io.pdstore.jdbc;

import io.pdstore.Result;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.vector.FlatVector;
import java.util.List;

/** The rows under a result set: a query's, or a {@link Listing}. */
interface Cursor {
    List<Field> columns();

    boolean next();

    /** Holds the column's value of the current row, at {@link #row}. */
    FlatVector vector(int column);

    int row();

    void close();

    static Cursor of(Result result) {
        return new Cursor() {
            @Override
            public List<Field> columns() {
                return result.columns();
            }

            @Override
            public boolean next() {
                return result.next();
            }

            @Override
            public FlatVector vector(int column) {
                return result.vector(column);
            }

            @Override
            public int row() {
                return result.row();
            }

            @Override
            public void close() {
                result.close();
            }
        };
    }
}
