package io.pdstore.formats.output;

import io.pdstore.Result;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** Streams a result out as UTF-8 text. */
public interface ResultWriter {
    /**
     * Hands {@code out} array-backed pieces that end between characters. Nothing is written before the query has given
     * its first rows or ended, so one that fails early leaves no half of a document.
     *
     * @return the number of rows
     */
    long write(Result result, Consumer<ByteBuffer> out);
}
