package io.pdstore.codec.vector;

import io.pdstore.codec.value.Type;
import java.util.Arrays;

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

    /** Whether looking an id up would first have to decompress its neighbours too. */
    default boolean isCold(int id) {
        return false;
    }

    /** The values from {@code fromId} on, in order: at least one, and none from {@code toId} on. */
    default FlatVector range(int fromId, int toId, Scratch scratch) {
        int count = Math.min(toId - fromId, PAGE_IDS);
        int[] ids = scratch.ints(count);
        for (int i = 0; i < count; i++) ids[i] = fromId + i;
        return values(ids, count, scratch);
    }

    /** The id of a value that is not NULL; if it is absent, the bitwise complement of the first id above it. */
    int search(FlatVector value, int row);

    /** The first id above all strings that start with a prefix, whose own {@link #search} gives the range's start. */
    default int endOfPrefix(BytesVector prefix, int row) {
        // No UTF-8 text holds the byte FF, so this sorts after every string with the prefix.
        byte[] above = Arrays.copyOfRange(prefix.data(), prefix.starts()[row], prefix.ends()[row] + 1);
        above[above.length - 1] = (byte) 0xFF;
        return ~search(new BytesVector(above, new int[] {0}, new int[] {above.length}, null, 1), 0);
    }
}
