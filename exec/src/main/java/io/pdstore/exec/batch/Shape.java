package io.pdstore.exec.batch;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.storage.Column;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a column before any row is read. With a dictionary its vectors are all {@link IdVector}s of that
 * dictionary; without one they are all flat.
 *
 * @param origin the stored column that holds every value of this one, if there is such a column
 */
public record Shape(
        Type type,
        @Nullable Dictionary dictionary,
        boolean nullable,
        @Nullable Column origin) {
    public static Shape flat(Type type) {
        return new Shape(type, null, true, null);
    }

    public static Shape coded(Dictionary dictionary, boolean nullable) {
        return new Shape(dictionary.type(), dictionary, nullable, null);
    }

    public boolean isCoded() {
        return dictionary != null;
    }

    public Shape flattened() {
        return new Shape(type, null, nullable, origin);
    }

    public Shape withNullable(boolean nullable) {
        return new Shape(type, dictionary, nullable, origin);
    }

    /** Whether equal ids mean equal values in both. */
    @SuppressWarnings("ReferenceEquality") // Two stored dictionaries are not worth comparing by content.
    public boolean sharesDictionary(Shape other) {
        return dictionary != null && dictionary == other.dictionary;
    }
}
