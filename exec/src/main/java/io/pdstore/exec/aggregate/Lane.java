package io.pdstore.exec.aggregate;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;

/** One partial result per group, on the heap, for one thread. Adding a lane's state to another merges the two. */
interface Lane {
    /** The number of vectors in its state. */
    int width();

    /** Makes room for more groups, which start empty. */
    void grow(int groups);

    /** Empties the first groups. */
    void clear(int groups);

    /** Takes rows, none of them NULL, or the {@link #state} of groups of another such lane. */
    void add(Groups groups, Vector[] input, Scratch scratch);

    /** Merges group {@code from[i]} into group {@code into[i]}, for one i after the other. */
    void combine(int[] from, int[] into, int count);

    Vector state(int vector, int[] groups, int count, Scratch scratch);

    /** What it holds beyond a fixed amount per group. */
    default long variableBytes() {
        return 0;
    }
}
