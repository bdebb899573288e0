package io.pdstore.storage.dictionary;

import io.pdstore.storage.file.OutputFile;
import io.pdstore.storage.work.WorkMemory;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;

/** A stream into off-heap pages. */
final class PagedOutput extends OutputStream {
    private static final int MIN_PAGE_BYTES = 4 << 10;
    private static final int MAX_PAGE_BYTES = 1 << 20;

    private final WorkMemory memory;
    private final List<MemorySegment> pages = new ArrayList<>();
    private MemorySegment rest = MemorySegment.NULL;
    private long size;

    PagedOutput(WorkMemory memory) {
        this.memory = memory;
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
        for (int done = 0; done < length; ) {
            if (rest.byteSize() == 0) {
                rest = memory.allocate(Math.clamp(size, MIN_PAGE_BYTES, MAX_PAGE_BYTES));
                pages.add(rest);
            }
            int piece = (int) Math.min(length - done, rest.byteSize());
            MemorySegment.copy(bytes, from + done, rest, ValueLayout.JAVA_BYTE, 0, piece);
            rest = rest.asSlice(piece);
            done += piece;
            size += piece;
        }
    }

    long size() {
        return size;
    }

    /** Appends all to a file, frees the pages, and returns the offset. */
    long moveTo(OutputFile file) {
        List<MemorySegment> pieces = new ArrayList<>(pages);
        if (!pieces.isEmpty())
            pieces.add(pieces.removeLast().asSlice(0, pages.getLast().byteSize() - rest.byteSize()));
        long offset = file.appendPieces(pieces);
        pages.forEach(memory::free);
        return offset;
    }
}
