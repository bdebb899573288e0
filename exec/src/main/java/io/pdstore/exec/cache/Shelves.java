package io.pdstore.exec.cache;

import io.pdstore.codec.memory.MemoryBudget;
import java.util.LinkedHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The memory of a database's caches: a segmented LRU list of {@link Shelf shelves}. A shelf that only one query has
 * asked for is evicted before those that several have, so a flood of one-off queries cannot push those out.
 *
 * <p>Values are on the heap, so that a query may go on using an evicted one, and they refer to no snapshot. Thread-safe.
 */
public final class Shelves {
    /** Of the memory budget, and of the heap. */
    private static final int SHARE = 8;

    private static final int SHELF_BYTES = 200;

    private final MemoryBudget budget;
    private final long limitBytes;
    private final AtomicLong usedBytes = new AtomicLong();
    private final LinkedHashMap<String, Shelf<?>> askedOnce = new LinkedHashMap<>();
    private final LinkedHashMap<String, Shelf<?>> askedAgain = new LinkedHashMap<>();

    public Shelves(MemoryBudget budget) {
        this.budget = budget;
        this.limitBytes = Math.min(budget.limitBytes(), Runtime.getRuntime().maxMemory()) / SHARE;
    }

    /** Makes the shelf if there is none. Keys must start with a word that determines the type of the values. */
    @SuppressWarnings("unchecked")
    synchronized <T> Shelf<T> shelf(String key, int places) {
        Shelf<?> known = askedOnce.remove(key);
        if (known == null) known = askedAgain.remove(key);
        if (known != null) {
            known.askAgain();
            askedAgain.put(key, known);
            return (Shelf<T>) known;
        }
        Shelf<T> made = new Shelf<>(this, places);
        askedOnce.put(key, made);
        made.charge(SHELF_BYTES + 2L * key.length() + (long) places * Long.BYTES);
        return made;
    }

    void charge(long bytes) {
        budget.chargeHeap(bytes);
        if (usedBytes.addAndGet(bytes) > limitBytes && bytes > 0) evict();
    }

    /** Frees more than it must, so that it is rarely needed. */
    private synchronized void evict() {
        long provenBytes = 0;
        for (Shelf<?> shelf : askedAgain.values()) provenBytes += shelf.bytes();
        while (usedBytes.get() > limitBytes - limitBytes / 8 && !(askedOnce.isEmpty() && askedAgain.isEmpty())) {
            // Newcomers keep a quarter of the room, or none could ever prove itself.
            if (askedOnce.isEmpty() || (provenBytes > limitBytes - limitBytes / 4 && !askedAgain.isEmpty())) {
                provenBytes -= askedAgain.pollFirstEntry().getValue().evict();
            } else {
                askedOnce.pollFirstEntry().getValue().evict();
            }
        }
    }
}
