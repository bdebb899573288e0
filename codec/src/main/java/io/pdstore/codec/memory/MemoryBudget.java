package io.pdstore.codec.memory;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The off-heap memory that one open database may hold, handed out through {@link Account}s. Blocks that come back are
 * kept for reuse, because fresh memory costs a page fault per 4 KB and closing a shared arena stalls every thread.
 * Thread-safe.
 */
public final class MemoryBudget implements AutoCloseable {
    private static final int ALIGNMENT = 64;
    private static final long SMALLEST_BLOCK = 4096;

    record Block(Arena arena, MemorySegment memory) {}

    private final long limitBytes;
    private final Path spillDirectory;
    private final TreeMap<Long, ArrayDeque<Block>> idle = new TreeMap<>();
    private final AtomicLong cacheMissBytes = new AtomicLong();
    private final AtomicLong heapBytes = new AtomicLong();
    private long heldBytes;
    private long idleBytes;
    private boolean closed;

    public MemoryBudget(long limitBytes, Path spillDirectory) {
        this.limitBytes = limitBytes;
        this.spillDirectory = spillDirectory;
    }

    public long limitBytes() {
        return limitBytes;
    }

    public synchronized long usedBytes() {
        return heldBytes - idleBytes + heapBytes.get();
    }

    /** Counts what a cache keeps on the heap against the budget, or with a negative amount gives it back. */
    public void chargeHeap(long bytes) {
        heapBytes.addAndGet(bytes);
    }

    /** An account for a query or an import, which may use whatever is free. */
    public Account openAccount() {
        return new Account(this, limitBytes, false, spillDirectory);
    }

    /** An account for decompressed copies, which stays off the half of the budget that is kept for working. */
    public Account openCacheAccount() {
        return new Account(this, limitBytes / 2, true, spillDirectory);
    }

    /** All that was ever made because a cache lacked it. It grows while caches are cold. */
    public long cacheMissBytes() {
        return cacheMissBytes.get();
    }

    void countCacheMiss(long bytes) {
        cacheMissBytes.addAndGet(bytes);
    }

    /** A block of at least this size, or null if more than {@code ceiling} would then be in use. */
    @SuppressWarnings("MustBeClosedChecker") // The block owns its arena until it is trimmed.
    @Nullable
    Block take(long bytes, long ceiling) {
        long size = sizeClass(bytes);
        synchronized (this) {
            if (usedBytes() + size > ceiling) return null;
            ArrayDeque<Block> shelf = idle.get(size);
            if (shelf != null && !shelf.isEmpty()) {
                idleBytes -= size;
                return shelf.pop();
            }
            heldBytes += size;
            trimTo(limitBytes);
        }
        Arena arena = Arena.ofShared();
        return new Block(arena, arena.allocate(size, ALIGNMENT));
    }

    synchronized void give(Block block) {
        long size = block.memory().byteSize();
        idle.computeIfAbsent(size, _ -> new ArrayDeque<>()).push(block);
        idleBytes += size;
        if (closed) trimTo(0);
    }

    private void trimTo(long bytes) {
        while (heldBytes > bytes && idleBytes > 0) {
            Map.Entry<Long, ArrayDeque<Block>> largest = idle.lastEntry();
            Block block = largest.getValue().poll();
            if (block == null) {
                idle.remove(largest.getKey());
            } else {
                block.arena().close();
                heldBytes -= largest.getKey();
                idleBytes -= largest.getKey();
            }
        }
    }

    /** Four sizes to each doubling: few enough to be reused, and at most a quarter wasted. */
    private static long sizeClass(long bytes) {
        long step = Math.max(SMALLEST_BLOCK, Long.highestOneBit(bytes) / 4);
        return Math.max(1, Math.ceilDiv(bytes, step)) * step;
    }

    @Override
    public synchronized void close() {
        closed = true;
        trimTo(0);
    }
}
