package io.pdstore.formats.batch;

import java.util.List;

/** Some consecutive rows, valid until the sink returns. No two column names differ in case alone. */
public record Batch(int rows, List<InputColumn> columns, Origin origin) {
    private static final int MAX_ROWS = 4096;
    private static final int MAX_CELLS = 1 << 19;

    /** Traces a row back to its input. */
    public interface Origin {
        BadRow badRow(int row, String problem);
    }

    /** How many rows a batch of this many columns may have. */
    public static int maxRows(int columns) {
        return Math.clamp(MAX_CELLS / Math.max(columns, 1), 1, MAX_ROWS);
    }
}
