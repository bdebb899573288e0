package io.pdstore.exec.batch;

import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;

/** Some of the ids of a global dictionary: what any condition on one coded column comes down to. Thread-safe. */
public sealed interface IdSet permits IdRanges, IdBits {
    boolean contains(int id);

    /** The first id from {@code id} on that is in the set, or that is not; {@code limit} if none comes before that. */
    int next(int id, boolean inSet, int limit);

    Selection select(int[] ids, int count, Scratch scratch);

    default Selection select(IdVector vector, Scratch scratch) {
        return Vectors.where(vector, (ids, count) -> select(ids, count, scratch), scratch);
    }
}
