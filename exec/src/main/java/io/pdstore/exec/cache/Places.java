package io.pdstore.exec.cache;

import io.pdstore.storage.Table;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds where one query's results for a chunk are kept. Shelves go by segment, which is why they outlast an append. Each
 * is asked for once, so that {@link Shelves} counts queries and not chunks.
 */
final class Places<T> {
    record Place<T>(Shelf<T> shelf, int index) {
        @Nullable
        T get() {
            return shelf.get(index);
        }

        void put(T value, long arrayBytes) {
            shelf.put(index, value, arrayBytes);
        }
    }

    private final Shelves shelves;
    private final Table table;
    private final IntFunction<String> keyOfVariant;
    private final Map<Long, Shelf<T>> found = new ConcurrentHashMap<>();

    Places(Shelves shelves, Table table, IntFunction<String> keyOfVariant) {
        this.shelves = shelves;
        this.table = table;
        this.keyOfVariant = keyOfVariant;
    }

    Place<T> of(int chunk, int variant) {
        int segment = segmentOf(chunk);
        int first = table.firstChunk(segment);
        Long both = (long) segment << Integer.SIZE | variant;
        Shelf<T> shelf = found.get(both);
        if (shelf == null) {
            shelf = found.computeIfAbsent(
                    both,
                    _ -> shelves.shelf(
                            keyOfVariant.apply(variant) + " in " + table.segmentId(segment),
                            table.firstChunk(segment + 1) - first));
        }
        return new Place<>(shelf, chunk - first);
    }

    private int segmentOf(int chunk) {
        int low = 0;
        for (int high = table.segmentCount() - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (table.firstChunk(middle) <= chunk) low = middle;
            else high = middle - 1;
        }
        return low;
    }
}
