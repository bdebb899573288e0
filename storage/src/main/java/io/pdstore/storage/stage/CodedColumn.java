package io.pdstore.storage.stage;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.storage.column.EncodedChunk;
import io.pdstore.storage.column.IdChunks;
import io.pdstore.storage.column.PlainChunk;
import io.pdstore.storage.dictionary.DictionaryKind;
import io.pdstore.storage.dictionary.StoredDictionary;
import java.util.List;

/**
 * A column whose dictionary is final, so that only ints are left to arrange.
 *
 * @param planes the global ids, or the {@link LongPlanes} of a plain column
 * @param free gives back the memory behind the planes
 */
public record CodedColumn(Field field, StoredDictionary dictionary, List<? extends Plane> planes, Runnable free) {
    /** The plane that best tells values apart. */
    public Plane finestPlane() {
        return planes.getLast();
    }

    /** Encodes a block as a chunk, with its rows in the given order. */
    public EncodedChunk encode(int block, int[] order, int count, Scratch scratch) {
        int[][] ordered = new int[planes.size()][];
        for (int i = 0; i < ordered.length; i++) {
            ordered[i] = scratch.ints(count);
            Kernels.get().gather(planes.get(i).read(block, scratch), count, order, count, ordered[i]);
        }
        return dictionary.kind() == DictionaryKind.PLAIN
                ? PlainChunk.encode(field.type(), LongPlanes.join(field.type(), ordered, count, scratch), scratch)
                : IdChunks.encode(ordered[0], count, dictionary.kind().isListed(), scratch);
    }
}
