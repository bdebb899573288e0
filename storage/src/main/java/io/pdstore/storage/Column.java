package io.pdstore.storage;

import io.pdstore.codec.value.Field;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One column of a {@link Table}, valid until that is closed. Chunks are numbered across all segments, and ids are
 * those of the one global dictionary. Thread-safe, without locks.
 */
public interface Column {
    Field field();

    /** Null for a plain column, whose chunks hold the values themselves. */
    @Nullable
    Dictionary dictionary();

    long nullCount();

    /** The number of distinct values, without NULL. */
    long distinctCount();

    /** If not, {@link #distinctCount} is an estimate that is usually within a tenth. */
    boolean isDistinctCountExact();

    /** The size on disk, dictionaries included. */
    long bytes();

    /** For people: the kind of global dictionary, then the layouts found in a sample of the chunks. */
    List<String> encodings();

    int chunkCount();

    boolean hasNulls(int chunk);

    /**
     * The least among the rows that are not NULL, and above {@link #max} if there is none: a global id, or in a plain
     * column a value ({@code Doubles.key} of a double).
     */
    long min(int chunk);

    long max(int chunk);

    /**
     * Whether a row may have a global id from {@code fromId} up to, but not including, {@code toId}. Exact where the
     * chunk has a chunk dictionary, and always true in a plain column.
     */
    boolean mayContain(int chunk, int fromId, int toId);

    /**
     * Of the given rows, at least those whose value in a plain column is {@code value}, as a selection among them. It reads
     * half as much as {@link #read}. In another column they are all.
     */
    Selection mayEqual(int chunk, Selection rows, long value, Scratch scratch);

    /** The rows of a chunk that are not NULL, if they can be told without reading any value; else null. */
    @Nullable
    Selection notNull(int chunk, Scratch scratch);

    /** An {@code IdVector}, or for a plain column a {@code LongVector}. */
    Vector read(int chunk, Selection rows, Scratch scratch);
}
