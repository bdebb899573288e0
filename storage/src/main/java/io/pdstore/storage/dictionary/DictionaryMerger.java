package io.pdstore.storage.dictionary;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.storage.work.Memory;
import io.pdstore.storage.work.WorkMemory;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Merges listed dictionaries in one pass, noting for each the new id of each of its values. */
public final class DictionaryMerger {
    private static final int MAX_PENDING_BYTES = 8 << 20;

    private final List<Cursor> cursors = new ArrayList<>();
    private final WorkMemory memory;
    private final DictionaryWriter writer;
    private final List<BytesVector> pending = new ArrayList<>();
    private final Scratch pendingScratch = new Scratch();
    private long pendingBytes;

    public DictionaryMerger(List<Dictionary> sources, DictionaryWriter writer, WorkMemory memory) {
        this.memory = memory;
        this.writer = writer;
        for (Dictionary source : sources) cursors.add(new Cursor(source, memory.allocateInts(source.size())));
    }

    public void merge() {
        // Ordered by current value. There are few, and mostly the largest stays in front, so insertion is cheap.
        Cursor[] queue = cursors.stream().filter(Cursor::advance).toArray(Cursor[]::new);
        for (int i = queue.length - 1; i >= 0; i--) sink(queue, i);
        VectorBuilder page = newPage();
        int id = 0;
        for (int first = 0; first < queue.length; ) {
            Cursor least = queue[first];
            if (!least.equalsPrevious) {
                if (page.count() == Dictionary.PAGE_IDS) page = finish(page);
                page.add(least.values, least.row);
                id++;
            }
            Memory.putInt(least.newIds.address(), least.id, id);
            if (least.advance()) sink(queue, first);
            else first++;
        }
        if (page.count() > 0) pending.add((BytesVector) page.build());
        writer.addPages(pending.size(), (i, _) -> pending.get(i));
    }

    /** Moves the first cursor behind those that are less or equal; it then knows whether it repeats the one before. */
    private static void sink(Cursor[] queue, int first) {
        Cursor moved = queue[first];
        int at = first;
        moved.equalsPrevious = false;
        for (; at + 1 < queue.length; at++) {
            int order = queue[at + 1].compare(moved);
            if (order > 0) break;
            moved.equalsPrevious = order == 0;
            queue[at] = queue[at + 1];
        }
        queue[at] = moved;
    }

    private VectorBuilder newPage() {
        return new VectorBuilder(Type.VARCHAR, Dictionary.PAGE_IDS, pendingScratch);
    }

    private VectorBuilder finish(VectorBuilder page) {
        BytesVector values = (BytesVector) page.build();
        pending.add(values);
        pendingBytes += values.data().length;
        if (pending.size() == DictionaryWriter.PAGES_AT_ONCE || pendingBytes > MAX_PENDING_BYTES) {
            writer.addPages(pending.size(), (i, _) -> pending.get(i));
            pending.clear();
            pendingBytes = 0;
            pendingScratch.release(0);
        }
        return newPage();
    }

    /** From a source's ids, without NULL's, to the merged ones. Valid after {@link #merge} and until {@link #free}. */
    public IntUnaryOperator newIds(int source) {
        long map = cursors.get(source).newIds.address();
        return id -> Memory.getInt(map, id);
    }

    public void free() {
        for (Cursor cursor : cursors) memory.free(cursor.newIds);
    }

    private static final class Cursor {
        final Dictionary dictionary;
        final MemorySegment newIds;
        final Scratch scratch = new Scratch();
        BytesVector values = new BytesVector(new byte[0], new int[0], new int[0], null, 0);
        int row;
        int id;
        boolean equalsPrevious;

        Cursor(Dictionary dictionary, MemorySegment newIds) {
            this.dictionary = dictionary;
            this.newIds = newIds;
        }

        boolean advance() {
            if (++id == dictionary.size()) return false;
            if (++row < values.count()) return true;
            scratch.release(0);
            values = switch (dictionary.range(id, dictionary.size(), scratch)) {
                case BytesVector bytes -> bytes;
                case LongVector longs -> SortedDictionary.toBytes(dictionary.type(), longs, scratch);
            };
            row = 0;
            return true;
        }

        int compare(Cursor other) {
            return values.compare(row, other.values, other.row);
        }
    }
}
