package io.pdstore.codec.vector;

/** Moves bits between bit sets, a word at a time. The arrays need a spare word. */
final class Bits {
    private Bits() {}

    /** The bits of {@code source} where {@code mask} has a 1, closed up. */
    static long[] extract(long[] source, long[] mask, int words, Scratch scratch) {
        long[] out = scratch.longs(words);
        long open = 0;
        int at = 0;
        for (int w = 0; w < words; w++) {
            long taken = Long.compress(source[w], mask[w]);
            int next = at + Long.bitCount(mask[w]);
            open |= taken << at;
            out[at >>> 6] = open;
            long filled = (long) (at >>> 6) - (next >>> 6);
            // The shift is split in two so that it is by 64, not 0, where the bits start on a word.
            open = (open & ~filled) | (taken >>> 1 >>> ~at & filled);
            at = next;
        }
        out[at >>> 6] = open;
        return out;
    }

    /** Undoes {@link #extract}: the k-th bit of {@code source} goes where {@code mask} has its k-th 1. */
    static long[] deposit(long[] source, long[] mask, int words, Scratch scratch) {
        long[] out = scratch.longs(words);
        for (int w = 0, at = 0; w < words; w++) {
            out[w] = Long.expand(source[at >>> 6] >>> at | source[(at >>> 6) + 1] << 1 << ~at, mask[w]);
            at += Long.bitCount(mask[w]);
        }
        return out;
    }

    /** Sets each bit that differs from the one before it. */
    static long[] toggles(long[] source, int words, Scratch scratch) {
        long[] out = scratch.longs(words);
        long before = 0;
        for (int w = 0; w < words; w++) {
            out[w] = source[w] ^ (source[w] << 1 | before);
            before = source[w] >>> 63;
        }
        return out;
    }

    /** Undoes {@link #toggles}, in place. */
    static void accumulate(long[] toggles, int words) {
        long before = 0;
        for (int w = 0; w < words; w++) {
            long word = toggles[w];
            word ^= word << 1;
            word ^= word << 2;
            word ^= word << 4;
            word ^= word << 8;
            word ^= word << 16;
            word ^= word << 32;
            toggles[w] = word ^ before;
            before = toggles[w] >> 63;
        }
    }
}
