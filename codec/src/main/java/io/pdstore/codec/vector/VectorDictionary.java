package io.pdstore.codec.vector;

import io.pdstore.codec.value.Type;

/** A small dictionary on the heap. Row 0 of {@code entries} is NULL, and the others ascend strictly. */
public record VectorDictionary(Type type, FlatVector entries) implements Dictionary {
    @Override
    public int size() {
        return entries.count();
    }

    @Override
    public int meanBytes() {
        return entries instanceof BytesVector bytes ? bytes.data().length / size() : Long.BYTES;
    }

    @Override
    public FlatVector values(int[] ids, int count, Scratch scratch) {
        return entries.withNulls(null).take(ids, count, scratch).withNulls(Nulls.ofIds(ids, count, scratch));
    }

    @Override
    public int search(FlatVector value, int row) {
        int low = 1;
        for (int high = size() - 1; low <= high; ) {
            int middle = (low + high) >>> 1;
            int order = ValueOrder.compare(type, entries, middle, value, row);
            if (order == 0) return middle;
            if (order < 0) low = middle + 1;
            else high = middle - 1;
        }
        return ~low;
    }
}
