package io.pdstore.formats.batch;

import io.pdstore.codec.PdStoreException;

/** The sizes past which input is refused. */
public final class Limits {
    public static final int ROW_BYTES = 64 << 20;
    public static final int COLUMNS = 20_000;
    public static final int DEPTH = 100;
    /** The keys that the objects in the lists of one JSON row lack, in all. */
    public static final int LIST_GAPS = 20_000_000;

    private Limits() {}

    public static void checkColumns(int count) {
        if (count > COLUMNS) {
            throw new PdStoreException("The input has more than " + COLUMNS + " columns, which is the limit. Check the"
                    + " delimiter, or whether JSON keys hold data such as ids");
        }
    }
}
