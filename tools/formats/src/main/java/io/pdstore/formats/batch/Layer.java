package io.pdstore.formats.batch;

import io.pdstore.codec.value.OrderedBytes;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import org.jspecify.annotations.Nullable;

/** One level of lists: list i holds the items {@code offsets[i] .. offsets[i + 1]} of the level below. */
public record Layer(int[] offsets, boolean @Nullable [] nulls, int count) {
    FlatVector toArrays(Type itemType, FlatVector items, Scratch scratch) {
        VectorBuilder arrays = new VectorBuilder(Type.arrayOf(itemType), count, scratch);
        for (int list = 0; list < count; list++) {
            if (nulls != null && nulls[list]) {
                arrays.addNull();
                continue;
            }
            for (int item = offsets[list]; item < offsets[list + 1]; item++) {
                OrderedBytes.append(itemType, items, item, arrays);
            }
            arrays.endValue();
        }
        return arrays.build();
    }

    int listOf(int item) {
        int list = 0;
        while (offsets[list + 1] <= item) list++;
        return list;
    }
}
