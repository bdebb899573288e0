package io.pdstore.formats;

/** Hears how far an import has come, from one thread at a time. It starts over if late rows change a column's type. */
@FunctionalInterface
public interface ImportProgress {
    /** The bytes are those of the files as stored. */
    void update(long doneBytes, long totalBytes, long rows);
}
