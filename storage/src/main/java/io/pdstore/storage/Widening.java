package io.pdstore.storage;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;

/** Settles an append in which a column has another type than in the table. Called from several threads. */
public interface Widening {
    /** Refuses every difference. */
    Widening NONE = new Widening() {
        @Override
        public Type commonType(String column, Type stored, Type appended) {
            throw new PdStoreException("Column \"" + column + "\" is " + stored + " in the table but " + appended
                    + " in the new rows. Give it the table's type, or replace the table.");
        }

        @Override
        public FlatVector convert(FlatVector values, Type from, Type to, Scratch scratch) {
            throw new IllegalStateException("no common type was given for " + from + " and " + to);
        }
    };

    /** The type that the column gets. The two differ, and neither is the type of a bare NULL. */
    Type commonType(String column, Type stored, Type appended);

    /** Converts stored or appended values to the common type. An exception leaves the table as it was. */
    FlatVector convert(FlatVector values, Type from, Type to, Scratch scratch);
}
