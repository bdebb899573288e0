package io.pdstore.storage.stage;

/**
 * Remembers the ids of the latest values that fit two words, one in each slot. A column of a few short categories
 * finds nearly all its rows here, at a third of the cost of hashing and probing.
 */
final class ShortValues {
    static final int UNKNOWN = 0;

    private static final int SLOT_BITS = 9;
    private static final int SLOT_WORDS = 3;

    /** For each slot the two words of the value, then its id above its length. */
    private final long[] slots = new long[SLOT_WORDS << SLOT_BITS];

    int get(byte[] data, int from, int length) {
        if (length > Words.STRIDE) return UNKNOWN;
        long first = Words.first(data, from, length);
        long second = Words.second(data, from, length);
        int slot = slot(first, second);
        long last = slots[slot + 2];
        long difference = (slots[slot] ^ first) | (slots[slot + 1] ^ second) | ((int) last ^ length);
        return difference == 0 ? (int) (last >>> Integer.SIZE) : UNKNOWN;
    }

    void put(byte[] data, int from, int length, int id) {
        if (length > Words.STRIDE) return;
        long first = Words.first(data, from, length);
        long second = Words.second(data, from, length);
        int slot = slot(first, second);
        slots[slot] = first;
        slots[slot + 1] = second;
        slots[slot + 2] = ((long) id << Integer.SIZE) | length;
    }

    private static int slot(long first, long second) {
        return (int) (((first + 31 * second) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS)) * SLOT_WORDS;
    }
}
