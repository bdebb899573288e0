package io.pdstore.formats.batch;

import io.pdstore.codec.PdStoreException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A row that cannot be imported.
 *
 * @param position orders the rows of one input
 * @param place names the file and line; finding the line may mean reading the file again
 * @param text the row as it was written, or null if it cannot be set aside
 */
public record BadRow(long position, Supplier<String> place, String problem, byte @Nullable [] text) {
    public PdStoreException toException() {
        String advice = text == null ? "" : ". To import the other rows, use --skip-bad-rows FILE";
        return new PdStoreException(place.get() + ": " + problem + advice);
    }
}
