package io.pdstore.storage.work;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Hands out many short pieces, one after another in pages that grow to 1 MB, and frees them together. For one thread. */
public final class Pages {
    private static final int FIRST_PAGE_BYTES = 512;
    private static final int PAGE_BITS = 20;
    private static final int SPARE_BYTES = 16;
    private static final int ALIGNMENT_BITS = 3;
    private static final int OFFSET_BITS = PAGE_BITS - ALIGNMENT_BITS;

    private final WorkMemory memory;
    private final List<MemorySegment> pages = new ArrayList<>();
    private long[] starts = new long[4];
    private long[] usedBytes = new long[4];
    private long freeBytes;

    public Pages(WorkMemory memory) {
        this.memory = memory;
    }

    /** The room that a piece takes. */
    public static long padded(long bytes) {
        return (bytes + Long.BYTES - 1) & -Long.BYTES;
    }

    /** Returns a handle, which fits 32 bits until there are 32 GB of pages. Two words past the piece may be read. */
    public long allocate(long bytes) {
        long padded = padded(bytes);
        if (padded > freeBytes || pages.isEmpty()) addPage(padded);
        int page = pages.size() - 1;
        long offset = usedBytes[page];
        usedBytes[page] += padded;
        freeBytes -= padded;
        return (long) page << OFFSET_BITS | offset >>> ALIGNMENT_BITS;
    }

    public long address(long handle) {
        return starts[(int) (handle >>> OFFSET_BITS)] + ((handle & ((1 << OFFSET_BITS) - 1)) << ALIGNMENT_BITS);
    }

    private void addPage(long bytes) {
        int page = pages.size();
        if (page == starts.length) {
            starts = Arrays.copyOf(starts, 2 * page);
            usedBytes = Arrays.copyOf(usedBytes, 2 * page);
        }
        long usual = Math.min(1 << PAGE_BITS, (long) FIRST_PAGE_BYTES << Math.min(page, PAGE_BITS));
        MemorySegment added = memory.allocate(Math.max(usual, bytes + SPARE_BYTES));
        pages.add(added);
        starts[page] = added.address();
        freeBytes = added.byteSize() - SPARE_BYTES;
    }

    /** The part of each page that has been handed out. */
    public List<MemorySegment> used() {
        return IntStream.range(0, pages.size())
                .mapToObj(page -> pages.get(page).asSlice(0, usedBytes[page]))
                .toList();
    }

    public void free() {
        pages.forEach(memory::free);
        pages.clear();
        Arrays.fill(usedBytes, 0);
    }
}
