package io.pdstore.codec.vector;

import io.pdstore.codec.value.Type;

/**
 * A global dictionary: distinct values in SQL's order, with the id as the rank. Id 0 is always NULL. It may hold values
 * that no row has, and never holds -0.0 or a second NaN, so equal ids mean equal values. Thread-safe.
 */
public interface Dictionary {
    int NULL_ID = 0;

    /** An in-order pass is quickest when its ranges start at id 1 plus a multiple of this. */
    int PAGE_IDS = 1024;

    Type type();

    /** The number of ids, NULL's included. */
    int size();

    /** The mean length of a value, for sizing batches. */
    int meanBytes();

    FlatVector values(int[] ids, int count, Scratch scratch);

    /** The values from {@code fromId} on, in order: at least one, and none from {@code toId} on. */
    default FlatVector range(int fromId, int toId, Scratch scratch) {
        int count = Math.min(toId - fromId, PAGE_IDS);
        int[] ids = scratch.ints(count);
        for (int i = 0; i < count; i++) ids[i] = fromId + i;
        return values(ids, count, scratch);
    }

    /** The id of a value that is not NULL; if it is absent, the bitwise complement of the first id above it. */
    int search(FlatVector value, int row);
}
