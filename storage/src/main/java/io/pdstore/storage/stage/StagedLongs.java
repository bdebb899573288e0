package io.pdstore.storage.stage;

import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.storage.dictionary.DictionaryKind;
import io.pdstore.storage.dictionary.LongProfile;
import io.pdstore.storage.dictionary.SortedDictionary;
import io.pdstore.storage.dictionary.StoredDictionary;
import io.pdstore.storage.file.OutputFile;
import io.pdstore.storage.work.WorkMemory;
import io.pdstore.storage.work.Workers;
import java.util.List;
import java.util.stream.Stream;

/** Keeps the values themselves, and profiles them on the way in. */
final class StagedLongs implements StagedColumn {
    private final Field field;
    private final Type type;
    private final WorkMemory memory;
    private final List<PackedPlane> planes;
    private LongProfile profile = LongProfile.EMPTY;
    private int blockCount;

    StagedLongs(Field field, WorkMemory memory) {
        this.field = field;
        this.type = field.type();
        this.memory = memory;
        this.planes = Stream.generate(() -> new PackedPlane(memory))
                .limit(LongPlanes.COUNT)
                .toList();
    }

    @Override
    public void add(int block, FlatVector values, Scratch scratch) {
        LongVector vector = (LongVector) values;
        if (type.isDouble()) vector = withOneNaN(vector, scratch);
        boolean[] nulls = vector.nulls();
        if (nulls == null) profile = profile.with(type, vector.values(), vector.count(), scratch);
        else vector = addWithNulls(vector, nulls, scratch);
        int[][] split = LongPlanes.split(type, vector, scratch);
        for (int i = 0; i < split.length; i++) planes.get(i).put(block, split[i], vector.count());
        blockCount++;
    }

    private static LongVector withOneNaN(LongVector vector, Scratch scratch) {
        long[] bits = scratch.longs(vector.count());
        for (int i = 0; i < vector.count(); i++) bits[i] = Double.doubleToLongBits(vector.getDouble(i));
        return new LongVector(bits, vector.nulls(), vector.count());
    }

    /** Profiles the other rows, and puts one of their values at the NULL rows so that the block packs well. */
    private LongVector addWithNulls(LongVector vector, boolean[] nulls, Scratch scratch) {
        long[] values = scratch.longs(vector.count());
        int present = 0;
        for (int i = 0; i < vector.count(); i++) {
            values[present] = vector.values()[i];
            present += nulls[i] ? 0 : 1;
        }
        if (present > 0) profile = profile.with(type, values, present, scratch);
        long filler = present > 0 ? values[0] : 0;
        for (int i = 0; i < vector.count(); i++) values[i] = nulls[i] ? filler : vector.values()[i];
        return new LongVector(values, nulls, vector.count());
    }

    @Override
    public DictionaryKind bestKind() {
        return profile.bestKind();
    }

    @Override
    public CodedColumn finish(DictionaryKind kind, OutputFile index, Workers workers) {
        if (kind == DictionaryKind.SORTED) return finishSorted(index, workers);
        StoredDictionary dictionary = StoredDictionary.unlisted(kind, profile);
        if (kind == DictionaryKind.PLAIN) return new CodedColumn(field, dictionary, planes, this::free);
        Plane ids = (block, scratch) -> dictionary.range().ids(type, read(block, scratch), scratch);
        return new CodedColumn(field, dictionary, List.of(ids), this::free);
    }

    private CodedColumn finishSorted(OutputFile index, Workers workers) {
        StagedBytes interned = new StagedBytes(field, memory);
        workers.forEach(1, (_, scratch) -> {
            for (int block = 0; block < blockCount; block++) {
                int mark = scratch.mark();
                interned.add(block, SortedDictionary.toBytes(type, read(block, scratch), scratch), scratch);
                scratch.release(mark);
            }
        });
        free();
        return interned.finish(DictionaryKind.SORTED, profile, index, workers);
    }

    private LongVector read(int block, Scratch scratch) {
        int[][] split = new int[LongPlanes.COUNT][];
        for (int i = 0; i < split.length; i++) split[i] = planes.get(i).read(block, scratch);
        return LongPlanes.join(type, split, planes.getFirst().count(block), scratch);
    }

    private void free() {
        planes.forEach(PackedPlane::free);
    }
}
