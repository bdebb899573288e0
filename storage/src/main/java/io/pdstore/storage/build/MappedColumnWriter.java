package io.pdstore.storage.build;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.value.Field;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.storage.column.ChunkEntry;
import io.pdstore.storage.column.ColumnWriter;
import io.pdstore.storage.column.IdChunks;
import io.pdstore.storage.column.StoredColumn;
import io.pdstore.storage.dictionary.DictionaryKind;
import io.pdstore.storage.file.Extent;
import io.pdstore.storage.stage.CodedColumn;
import io.pdstore.storage.stage.StagedColumn;
import io.pdstore.storage.table.Contents;
import io.pdstore.storage.table.Segment;
import io.pdstore.storage.work.Memory;
import io.pdstore.storage.work.WorkMemory;
import io.pdstore.storage.work.Workshop;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a column whose every row is a function of that row's id in another, given its result for each id. */
public final class MappedColumnWriter implements AutoCloseable {
    private final Workshop workshop;
    private final Field field;
    private final WorkMemory memory;
    private final StagedColumn results;

    /** For each block of results, its first id and its length. */
    private final List<int[]> blocks = new ArrayList<>();

    public MappedColumnWriter(Workshop workshop, Field field) {
        this.workshop = workshop;
        this.field = field;
        this.memory = workshop.openMemory();
        this.results = StagedColumn.of(field, memory);
    }

    /** Takes the results for the ids from {@code firstId} on, from any thread and in any order. */
    public synchronized void add(int firstId, FlatVector values, Scratch scratch) {
        results.add(blocks.size(), values, scratch);
        blocks.add(new int[] {firstId, values.count()});
    }

    /** Null if no dictionary can hold the results. */
    public synchronized @Nullable Contents finish(StoredColumn source, List<Segment> segments) {
        DictionaryKind best = results.bestKind();
        DictionaryKind kind = best == DictionaryKind.PLAIN ? DictionaryKind.SORTED : best;
        // Only a plain column tells -0.0 from 0.0.
        if (best == DictionaryKind.PLAIN && field.type().isDouble()) return null;
        try (ColumnWriter writer = new ColumnWriter(workshop)) {
            CodedColumn coded = results.finish(kind, writer.index(), workshop.workers());
            long map = memory.allocateInts(requireNonNull(source.dictionary()).size())
                    .address();
            workshop.workers().forEach(blocks.size(), (block, scratch) -> {
                int[] ids = coded.finestPlane().read(block, scratch);
                for (int i = 0, first = blocks.get(block)[0], count = blocks.get(block)[1]; i < count; i++)
                    Memory.putInt(map, first + i, ids[i]);
            });
            List<ChunkEntry> chunks = writer.writeChunks(source.chunkCount(), (chunk, scratch) -> {
                IdVector rows = (IdVector) source.readAll(chunk, scratch);
                IdVector mapped =
                        rows.map(rows.dictionary(), (ids, count) -> translate(map, ids, count, scratch), scratch);
                return IdChunks.encode(mapped.globalIds(scratch), rows.count(), kind.isListed(), scratch);
            });
            Extent header = writer.writeHeader(coded.dictionary(), Extent.NONE, chunks);
            return new Contents(
                    List.of(field),
                    List.of(),
                    segments,
                    writer.index().ref(),
                    List.of(header),
                    writer.dataFiles(List.of()));
        }
    }

    private static int[] translate(long map, int[] ids, int count, Scratch scratch) {
        int[] mapped = scratch.ints(count);
        for (int i = 0; i < count; i++) mapped[i] = Memory.getInt(map, ids[i]);
        return mapped;
    }

    @Override
    public void close() {
        memory.close();
    }
}
