package io.pdstore.storage.stage;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.storage.dictionary.DictionaryKind;
import io.pdstore.storage.dictionary.DictionaryWriter;
import io.pdstore.storage.dictionary.LongProfile;
import io.pdstore.storage.file.OutputFile;
import io.pdstore.storage.work.Memory;
import io.pdstore.storage.work.WorkMemory;
import io.pdstore.storage.work.Workers;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** Keeps each distinct value once, and for each row a provisional id that becomes a global one by sorting the values. */
final class StagedBytes implements StagedColumn {
    private final Field field;
    private final WorkMemory memory;
    private final Interner interner;
    private final PackedPlane provisionalIds;

    StagedBytes(Field field, WorkMemory memory) {
        this.field = field;
        this.memory = memory;
        this.interner = new Interner(memory);
        this.provisionalIds = new PackedPlane(memory);
    }

    @Override
    public void add(int block, FlatVector values, Scratch scratch) {
        provisionalIds.put(block, interner.intern((BytesVector) values, scratch), values.count());
    }

    @Override
    public DictionaryKind bestKind() {
        return DictionaryKind.TRIE;
    }

    @Override
    public CodedColumn finish(DictionaryKind kind, OutputFile index, Workers workers) {
        return finish(kind, LongProfile.EMPTY, index, workers);
    }

    CodedColumn finish(DictionaryKind kind, LongProfile profile, OutputFile index, Workers workers) {
        int size = interner.size();
        interner.freeTable();
        ValueSorter sorted = new ValueSorter(interner, memory);
        sorted.sort(workers);
        MemorySegment globalIds = memory.allocateInts(size + 1L);
        long map = globalIds.address();
        Memory.putInt(map, Dictionary.NULL_ID, Dictionary.NULL_ID);
        DictionaryWriter writer = new DictionaryWriter(kind, memory, workers);
        writer.addPages(Math.ceilDiv(size, Dictionary.PAGE_IDS), (page, scratch) -> {
            int first = page * Dictionary.PAGE_IDS;
            return page(sorted, first, Math.min(Dictionary.PAGE_IDS, size - first), map, scratch);
        });
        sorted.free();
        interner.freeValues();
        Plane ids = (block, scratch) -> translate(block, map, scratch);
        return new CodedColumn(field, writer.finish(profile, index), List.of(ids), () -> {
            provisionalIds.free();
            memory.free(globalIds);
        });
    }

    /** Copies out some values in order and notes their global ids. */
    private BytesVector page(ValueSorter sorted, int first, int count, long map, Scratch scratch) {
        int[] starts = scratch.ints(count);
        int[] ends = scratch.ints(count);
        ends[0] = sorted.touch(first, first + count);
        long bytes = 0;
        for (int i = 0; i < count; i++) {
            long entry = sorted.entry(first + i);
            Memory.putInt(map, Interner.id(entry), first + i + 1);
            starts[i] = (int) bytes;
            bytes += Interner.length(entry);
            ends[i] = (int) bytes;
        }
        if (bytes > Integer.MAX_VALUE - 2 * Scratch.SLACK) {
            throw new PdStoreException("Column \"" + field.name() + "\" has " + count
                    + " neighbouring values that take more than 2 GB together. Leave it out, or shorten them.");
        }
        byte[] data = scratch.bytes((int) bytes);
        for (int i = 0; i < count; i++) {
            Words.copyOut(Interner.bytes(sorted.entry(first + i)), data, starts[i], ends[i] - starts[i]);
        }
        return new BytesVector(data, starts, ends, null, count);
    }

    private int[] translate(int block, long map, Scratch scratch) {
        int count = provisionalIds.count(block);
        int[] provisional = provisionalIds.read(block, scratch);
        int[] ids = scratch.ints(count);
        for (int i = 0; i < count; i++) ids[i] = Memory.getInt(map, provisional[i]);
        return ids;
    }
}
