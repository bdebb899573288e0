package io.pdstore.codec.kernel;

/**
 * Bit packing in 16 lanes of 32-bit words. Value i goes to lane i mod 16, and each lane is a little-endian bit stream,
 * so every lane of a vector needs the same shift: one loop unpacks any width with any vector size.
 *
 * <pre>
 * words  0..15   | v32 v16 v0 | v33 v17 v1 | ... | v47 v31 v15 |    at width 10, with two bits of v48..v63 on top
 * words 16..31   the rest of v48..v63, then v64..v79, ...
 * </pre>
 */
public final class VerticalPacking {
    public static final int LANES = 16;

    private VerticalPacking() {}

    /** The bits needed for values from 0 to {@code range}, taken as unsigned. */
    public static int width(int range) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(range);
    }

    public static int words(int count, int width) {
        return Math.ceilDiv(Math.ceilDiv(count, LANES) * width, Integer.SIZE) * LANES;
    }

    public static int mask(int width) {
        return (int) ((1L << width) - 1);
    }

    /** Packs each value less {@code base}. The result has 16 spare words. */
    public static int[] pack(int[] values, int count, int base, int width) {
        int[] packed = new int[words(count, width) + LANES];
        if (width == 0) return packed;
        for (int lane = 0; lane < LANES; lane++) packLane(values, count, base, width, lane, packed);
        return packed;
    }

    private static void packLane(int[] values, int count, int base, int width, int lane, int[] packed) {
        long pending = 0;
        int pendingBits = 0;
        int word = lane;
        for (int i = lane; i < count; i += LANES) {
            pending |= Integer.toUnsignedLong(values[i] - base) << pendingBits;
            pendingBits += width;
            if (pendingBits >= Integer.SIZE) {
                packed[word] = (int) pending;
                word += LANES;
                pending >>>= Integer.SIZE;
                pendingBits -= Integer.SIZE;
            }
        }
        packed[word] = (int) pending;
    }
}
