package io.pdstore.storage.work;

import io.pdstore.codec.memory.Account;
import io.pdstore.codec.memory.MemoryBudget;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;

/**
 * The off-heap memory of one step of a write, all given back on close. Small pieces share slabs, since a table of
 * thousands of columns asks for tens of thousands of them. Thread-safe.
 */
public final class WorkMemory implements AutoCloseable {
    private static final int SMALL_BYTES = 32 << 10;
    private static final int SLAB_BYTES = 256 << 10;

    private final Account account;
    private final Map<Long, ArrayDeque<MemorySegment>> freed = new HashMap<>();
    private MemorySegment slab = MemorySegment.NULL;

    public WorkMemory(MemoryBudget budget) {
        this.account = budget.openAccount();
    }

    /** Uncleared. */
    public MemorySegment allocate(long bytes) {
        return bytes > SMALL_BYTES ? account.allocate(bytes) : allocateSmall(bytes);
    }

    public MemorySegment allocateInts(long count) {
        return allocate(count * Integer.BYTES);
    }

    private synchronized MemorySegment allocateSmall(long bytes) {
        ArrayDeque<MemorySegment> shelf = freed.get(bytes);
        if (shelf != null && !shelf.isEmpty()) return shelf.pop();
        long padded = (bytes + Long.BYTES - 1) & -Long.BYTES;
        if (padded > slab.byteSize()) slab = account.allocate(SLAB_BYTES);
        MemorySegment piece = slab.asSlice(0, bytes);
        slab = slab.asSlice(padded);
        return piece;
    }

    public synchronized void free(MemorySegment memory) {
        if (memory.byteSize() > SMALL_BYTES) account.free(memory);
        else freed.computeIfAbsent(memory.byteSize(), _ -> new ArrayDeque<>()).push(memory);
    }

    public long usedBytes() {
        return account.heldBytes() + account.spilledBytes();
    }

    @Override
    public void close() {
        account.close();
    }
}
