package io.pdstore.storage.stage;

import io.pdstore.codec.vector.Scratch;

/** An int for each row, in blocks of at most a chunk's size. Several threads may read at once. */
public interface Plane {
    /** The array must not be written to. */
    int[] read(int block, Scratch scratch);
}
