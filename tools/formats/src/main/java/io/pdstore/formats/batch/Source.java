package io.pdstore.formats.batch;

import io.pdstore.codec.vector.Scratch;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One input, open for one pass. Threads take its pieces in turn, and then read them at the same time. */
public interface Source extends Closeable {
    /** A run of whole rows. Whatever it holds is borrowed from the scratch that it was taken with. */
    interface Piece {
        void read(Sink sink);
    }

    interface Sink {
        void accept(Batch batch);

        boolean skipsBadRows();

        /** Returns only if bad rows are being skipped. */
        void reject(BadRow row);

        /** Tells the user of something that the reader decided. */
        void note(String note);
    }

    /** The next piece, or null at the end. */
    @Nullable
    Piece next(Scratch scratch) throws IOException;

    /** How far into the file, as stored, reading has come. */
    long bytesRead();
}
