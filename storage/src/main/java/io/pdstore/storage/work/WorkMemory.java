package io.pdstore.storage.work;

import io.pdstore.codec.memory.Account;
import io.pdstore.codec.memory.MemoryBudget;
import java.lang.foreign.MemorySegment;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The off-heap memory of one step of a write, all given back on close. Fresh memory costs a page fault for every 4 KB,
 * which is more than most of what is then done with it, so what one phase frees is cut up for the next. Thread-safe.
 */
public final class WorkMemory implements AutoCloseable {
    /** Small pieces share a block, since a table of thousands of columns asks for tens of thousands of them. */
    private static final int MIN_BLOCK_BYTES = 256 << 10;

    /** Large enough for the system to back it with huge pages, where it is set up to. */
    private static final int MAX_BLOCK_BYTES = 32 << 20;

    private static final int ALIGNMENT = 64;

    private final MemoryBudget budget;
    private final Account account;
    private final Map<Long, Long> blockSizes = new HashMap<>();
    private final TreeSet<MemorySegment> idle =
            new TreeSet<>(Comparator.comparingLong(MemorySegment::byteSize).thenComparingLong(MemorySegment::address));
    private long usedBytes;

    public WorkMemory(MemoryBudget budget) {
        this.budget = budget;
        this.account = budget.openAccount();
    }

    /** Uncleared. */
    public MemorySegment allocate(long bytes) {
        long size = padded(bytes);
        MemorySegment source = takeIdle(size);
        if (source == null) source = newBlock(Math.max(size, usualBlockBytes()));
        synchronized (this) {
            if (source.byteSize() > size) idle.add(source.asSlice(size));
            usedBytes += size;
        }
        return source.asSlice(0, bytes);
    }

    public MemorySegment allocateInts(long count) {
        return allocate(count * Integer.BYTES);
    }

    private static long padded(long bytes) {
        return Math.max(1, Math.ceilDiv(bytes, ALIGNMENT)) * ALIGNMENT;
    }

    private synchronized @Nullable MemorySegment takeIdle(long bytes) {
        MemorySegment fitting = idle.ceiling(Memory.ALL.asSlice(0, bytes));
        if (fitting != null) idle.remove(fitting);
        return fitting;
    }

    private long usualBlockBytes() {
        return Math.clamp(Long.highestOneBit(usedBytes() / 16), MIN_BLOCK_BYTES, MAX_BLOCK_BYTES);
    }

    private MemorySegment newBlock(long bytes) {
        // A budget rounds a block up by at most a quarter.
        if (budget.usedBytes() + bytes + bytes / 4 > budget.limitBytes()) giveBackIdleBlocks();
        MemorySegment block = account.allocate(bytes);
        synchronized (this) {
            blockSizes.put(block.address(), bytes);
        }
        return block;
    }

    private synchronized void giveBackIdleBlocks() {
        for (Iterator<MemorySegment> pieces = idle.iterator(); pieces.hasNext(); ) {
            MemorySegment piece = pieces.next();
            if (blockSizes.remove(piece.address(), piece.byteSize())) {
                pieces.remove();
                account.free(piece);
            }
        }
    }

    public synchronized void free(MemorySegment memory) {
        long size = padded(memory.byteSize());
        idle.add(Memory.ALL.asSlice(memory.address(), size));
        usedBytes -= size;
    }

    public synchronized long usedBytes() {
        return usedBytes;
    }

    @Override
    public void close() {
        account.close();
    }
}
