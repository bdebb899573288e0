package io.pdstore.codec.memory;

import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * Owns the off-heap memory of one query, import or cache until it is closed. While the budget lasts the memory is
 * anonymous; past it, it is a mapping of a temporary file, which the operating system writes out when it needs the
 * room. So whatever allocates here spills to disk without a second code path. Thread-safe.
 */
public final class Account implements AutoCloseable {
    private final MemoryBudget budget;
    private final long ceiling;
    private final boolean isCache;
    private final SpillFile spill;
    private final Map<Long, MemoryBudget.Block> blocks = new HashMap<>();
    private long heldBytes;
    private long peakBytes;

    Account(MemoryBudget budget, long ceiling, boolean isCache, Path spillDirectory) {
        this.budget = budget;
        this.ceiling = ceiling;
        this.isCache = isCache;
        this.spill = new SpillFile(spillDirectory);
    }

    /** Uncleared memory, aligned to 64 bytes. Allocation takes a lock, so ask for pages, not for values. */
    public MemorySegment allocate(long bytes) {
        if (isCache) countMiss(bytes);
        MemoryBudget.Block block = budget.take(bytes, ceiling);
        synchronized (this) {
            if (block == null) return spill.allocate(bytes);
            blocks.put(block.memory().address(), block);
            heldBytes += block.memory().byteSize();
            peakBytes = Math.max(peakBytes, heldBytes);
        }
        return block.memory().asSlice(0, bytes);
    }

    /** For what a cache lacked and does not keep. What it keeps is counted as it is allocated. */
    public void countMiss(long bytes) {
        budget.countCacheMiss(bytes);
    }

    public MemorySegment allocateZeroed(long bytes) {
        return allocate(bytes).fill((byte) 0);
    }

    /** Gives back early what {@link #allocate} returned. */
    public synchronized void free(MemorySegment memory) {
        MemoryBudget.Block block = blocks.remove(memory.address());
        if (block == null) {
            spill.free(memory);
        } else {
            heldBytes -= block.memory().byteSize();
            budget.give(block);
        }
    }

    public long limitBytes() {
        return ceiling;
    }

    public synchronized long heldBytes() {
        return heldBytes;
    }

    public synchronized long peakBytes() {
        return peakBytes;
    }

    public synchronized long spilledBytes() {
        return spill.allocatedBytes();
    }

    @Override
    public synchronized void close() {
        for (MemoryBudget.Block block : blocks.values()) budget.give(block);
        blocks.clear();
        heldBytes = 0;
        spill.close();
    }
}
