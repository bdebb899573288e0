package io.pdstore.storage;

import io.pdstore.codec.PdStoreException;
import java.util.List;

/**
 * @param partitionKeys if empty, those of the table that is appended to, else chosen from the data
 * @param chunkRows the most rows in a chunk
 */
public record WriteOptions(Mode mode, List<String> partitionKeys, int chunkRows) {
    public static final int DEFAULT_CHUNK_ROWS = 32_768;
    public static final int MAX_CHUNK_ROWS = 65_536;

    /** What to do if the table exists. Every mode creates one that does not. */
    public enum Mode {
        /** Refuse. */
        CREATE,
        APPEND,
        REPLACE
    }

    public WriteOptions {
        partitionKeys = List.copyOf(partitionKeys);
        if (chunkRows < 1 || chunkRows > MAX_CHUNK_ROWS) {
            throw new PdStoreException("A chunk holds 1 to " + MAX_CHUNK_ROWS + " rows, not " + chunkRows);
        }
    }

    public WriteOptions(Mode mode) {
        this(mode, List.of(), DEFAULT_CHUNK_ROWS);
    }
}
