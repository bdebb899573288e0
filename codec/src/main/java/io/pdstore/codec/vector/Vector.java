package io.pdstore.codec.vector;

/**
 * Some rows of one column. Its arrays may be longer than {@link #count}, are never written once the vector exists, and
 * usually belong to a {@link Scratch}: whoever keeps rows longer copies them.
 */
public sealed interface Vector permits FlatVector, IdVector {
    int count();

    /** The values themselves, looked up in the dictionary if need be. */
    FlatVector flatten(Scratch scratch);

    /** The given rows, in the given order. Rows may repeat. */
    Vector take(int[] rows, int count, Scratch scratch);
}
