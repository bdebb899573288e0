package io.pdstore.storage.column;

/** A chunk's entry, and those of its blocks that have yet to be written. */
public record EncodedChunk(ChunkEntry entry, byte[] elements, byte[] dictionary) {
    static final byte[] NO_BLOCK = {};

    public static EncodedChunk of(ChunkEntry entry) {
        return new EncodedChunk(entry, NO_BLOCK, NO_BLOCK);
    }
}
