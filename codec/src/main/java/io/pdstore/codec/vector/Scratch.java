package io.pdstore.codec.vector;

import java.util.Arrays;

/**
 * Lends arrays to one thread until the next {@link #release}, so that batch after batch reuses the same cache-warm
 * memory. Arrays come uncleared, and with at least {@link #SLACK} spare elements that kernels may read and overwrite.
 */
public final class Scratch {
    public static final int SLACK = 64;

    /** Allocates every array anew, for vectors that must outlive a batch. Thread-safe. */
    public static final Scratch UNPOOLED = new Scratch(0);

    private static final long POOL_BYTES = 12 << 20;
    private static final int SIZE_CLASSES = 32;
    private static final int SMALLEST_CLASS = 6;

    private final Object[][] free = new Object[4 * SIZE_CLASSES][];
    private final int[] freeCounts = new int[4 * SIZE_CLASSES];
    private final long poolBytes;
    private Object[] lent = new Object[64];
    private int[] lentShelves = new int[64];
    private int lentCount;
    private long pooledBytes;

    public Scratch() {
        this(POOL_BYTES);
    }

    private Scratch(long poolBytes) {
        this.poolBytes = poolBytes;
    }

    public int[] ints(int count) {
        return (int[]) borrow(0, Integer.BYTES, count);
    }

    public long[] longs(int count) {
        return (long[]) borrow(1, Long.BYTES, count);
    }

    public byte[] bytes(int count) {
        return (byte[]) borrow(2, 1, count);
    }

    public boolean[] booleans(int count) {
        return (boolean[]) borrow(3, 1, count);
    }

    public int mark() {
        return lentCount;
    }

    /** Takes back every array lent since the mark. */
    public void release(int mark) {
        while (lentCount > mark) {
            int shelf = lentShelves[--lentCount];
            if (free[shelf] == null) free[shelf] = new Object[4];
            else if (freeCounts[shelf] == free[shelf].length)
                free[shelf] = Arrays.copyOf(free[shelf], 2 * freeCounts[shelf]);
            free[shelf][freeCounts[shelf]++] = lent[lentCount];
        }
    }

    private Object borrow(int kind, int elementBytes, int count) {
        int sizeClass = Math.max(SMALLEST_CLASS, Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(count, 1) - 1));
        int shelf = kind * SIZE_CLASSES + sizeClass;
        Object array;
        if (freeCounts[shelf] > 0) {
            array = free[shelf][--freeCounts[shelf]];
        } else {
            long bytes = (long) elementBytes << sizeClass;
            if (pooledBytes + bytes > poolBytes && !makeRoom(bytes)) return allocate(kind, count + SLACK);
            pooledBytes += bytes;
            array = allocate(kind, (1 << sizeClass) + SLACK);
        }
        if (lentCount == lent.length) {
            lent = Arrays.copyOf(lent, 2 * lentCount);
            lentShelves = Arrays.copyOf(lentShelves, 2 * lentCount);
        }
        lent[lentCount] = array;
        lentShelves[lentCount++] = shelf;
        return array;
    }

    /** Drops idle arrays, which earlier work of another shape has left behind. */
    private boolean makeRoom(long bytes) {
        if (bytes > poolBytes / 2) return false;
        for (int shelf = free.length - 1; shelf >= 0 && pooledBytes + bytes > poolBytes; shelf--) {
            if (freeCounts[shelf] == 0) continue;
            int kind = shelf / SIZE_CLASSES;
            long elementBytes = kind == 0 ? Integer.BYTES : kind == 1 ? Long.BYTES : 1;
            pooledBytes -= (freeCounts[shelf] * elementBytes) << (shelf % SIZE_CLASSES);
            freeCounts[shelf] = 0;
            free[shelf] = new Object[4];
        }
        return pooledBytes + bytes <= poolBytes;
    }

    private static Object allocate(int kind, int length) {
        return switch (kind) {
            case 0 -> new int[length];
            case 1 -> new long[length];
            case 2 -> new byte[length];
            default -> new boolean[length];
        };
    }
}
