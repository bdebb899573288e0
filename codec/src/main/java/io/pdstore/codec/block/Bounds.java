package io.pdstore.codec.block;

import io.pdstore.codec.kernel.VerticalPacking;

/** The least and the greatest of some ints; both are 0 if there are none. */
public record Bounds(int min, int max) {
    /** The JIT vectorizes a loop that finds both, though not one that finds either. */
    public static Bounds of(int[] values, int count) {
        int min = count == 0 ? 0 : values[0];
        int max = min;
        for (int i = 0; i < count; i++) {
            min = Math.min(min, values[i]);
            max = Math.max(max, values[i]);
        }
        return new Bounds(min, max);
    }

    /** The bits that a value's distance from the least needs. */
    public int width() {
        return VerticalPacking.width(max - min);
    }
}
