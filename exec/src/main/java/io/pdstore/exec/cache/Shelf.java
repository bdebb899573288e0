package io.pdstore.exec.cache;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** One kind of result, with a place for each chunk of a segment. Threads read and fill it without locks. */
final class Shelf<T> {
    /** So far below zero that no later charge brings the count back. */
    private static final long EVICTED = Long.MIN_VALUE / 2;

    private static final int VALUE_BYTES = 80;

    private record Entry<T>(T value, long bytes) {}

    private final Shelves owner;
    private final AtomicReferenceArray<@Nullable Entry<T>> entries;
    private final AtomicLong bytes = new AtomicLong();
    private volatile boolean askedAgain;

    Shelf(Shelves owner, int places) {
        this.owner = owner;
        this.entries = new AtomicReferenceArray<>(places);
    }

    @Nullable
    T get(int place) {
        Entry<T> entry = entries.get(place);
        return entry == null ? null : entry.value;
    }

    /** The value must never change. */
    void put(int place, T value, long arrayBytes) {
        if (bytes.get() < 0) return;
        Entry<T> entry = new Entry<>(value, VALUE_BYTES + arrayBytes);
        Entry<T> replaced = entries.getAndSet(place, entry);
        charge(entry.bytes - (replaced == null ? 0 : replaced.bytes));
    }

    void charge(long more) {
        if (bytes.addAndGet(more) > EVICTED / 2) owner.charge(more);
    }

    long bytes() {
        return bytes.get();
    }

    /** Returns the bytes that this frees. */
    long evict() {
        long held = bytes.getAndSet(EVICTED);
        owner.charge(-held);
        return held;
    }

    void askAgain() {
        askedAgain = true;
    }

    boolean wasAskedAgain() {
        return askedAgain;
    }
}
