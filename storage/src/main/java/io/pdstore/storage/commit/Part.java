package io.pdstore.storage.commit;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.storage.Widening;
import io.pdstore.storage.column.ChunkEntry;
import io.pdstore.storage.column.ColumnWriter;
import io.pdstore.storage.column.StoredColumn;
import io.pdstore.storage.dictionary.DictionaryKind;
import io.pdstore.storage.file.Extent;
import io.pdstore.storage.file.FileRef;
import io.pdstore.storage.layout.Blocks;
import io.pdstore.storage.layout.ValueCounter;
import io.pdstore.storage.stage.CodedColumn;
import io.pdstore.storage.stage.StagedColumn;
import io.pdstore.storage.table.Contents;
import io.pdstore.storage.table.Snapshot;
import io.pdstore.storage.work.IntSort;
import io.pdstore.storage.work.WorkMemory;
import io.pdstore.storage.work.Workshop;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opened contents as seen through the schema of the table that they are joining. Its columns can be encoded again. */
final class Part implements AutoCloseable {
    private final Workshop workshop;
    private final List<Field> schema;
    private final List<Snapshot> snapshots = new ArrayList<>();
    private final @Nullable StoredColumn[] columns;

    Part(Workshop workshop, Contents contents, List<Field> schema) {
        this.workshop = workshop;
        this.schema = schema;
        this.columns = new StoredColumn[schema.size()];
        try {
            adopt(contents);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private void adopt(Contents contents) {
        Snapshot snapshot = Snapshot.open(workshop.directory(), contents, workshop.budget());
        snapshots.add(snapshot);
        for (int i = 0; i < columns.length; i++) {
            int position = snapshot.indexOf(schema.get(i).name());
            if (position < 0) continue;
            StoredColumn column = snapshot.column(position);
            columns[i] = column.nullCount() == snapshot.rowCount() ? null : column;
        }
    }

    /** Null if this part lacks the column or has only NULLs in it. */
    @Nullable
    StoredColumn column(int index) {
        return columns[index];
    }

    int[] chunkRows() {
        return snapshots.getFirst().chunkRows();
    }

    long rowCount() {
        return snapshots.getFirst().rowCount();
    }

    Stream<FileRef> dataFiles() {
        return snapshots.stream().flatMap(snapshot -> snapshot.contents().dataFiles().stream());
    }

    void convertTypes(Widening widening) {
        encodeAgain(
                i -> !requireNonNull(columns[i])
                        .field()
                        .type()
                        .equals(schema.get(i).type()),
                widening,
                _ -> null);
    }

    void convertKinds(IntFunction<@Nullable DictionaryKind> kinds) {
        encodeAgain(i -> requireNonNull(columns[i]).storedDictionary().kind() != kinds.apply(i), Widening.NONE, kinds);
    }

    /** Keeps the chunks and the order of rows, so the other columns stay as they are. No kind means the best. */
    private void encodeAgain(IntPredicate needsIt, Widening widening, IntFunction<@Nullable DictionaryKind> kinds) {
        int[] chosen = IntStream.range(0, columns.length)
                .filter(i -> columns[i] != null && needsIt.test(i))
                .toArray();
        if (chosen.length == 0) return;
        Contents encoded;
        try (ColumnWriter writer = new ColumnWriter(workshop);
                WorkMemory memory = workshop.openMemory()) {
            ValueCounter counter = new ValueCounter(writer, memory);
            List<Extent> headers = workshop.workers()
                    .map(
                            chosen.length,
                            (i, scratch) -> write(
                                    stage(chosen[i], widening, memory, scratch),
                                    kinds.apply(chosen[i]),
                                    counter,
                                    scratch));
            encoded = new Contents(
                    IntStream.of(chosen).mapToObj(schema::get).toList(),
                    List.of(),
                    snapshots.getFirst().contents().segments(),
                    writer.index().ref(),
                    headers,
                    writer.dataFiles(List.of()));
        }
        adopt(encoded);
    }

    private StagedColumn stage(int index, Widening widening, WorkMemory memory, Scratch scratch) {
        StoredColumn column = requireNonNull(columns[index]);
        Type from = column.field().type();
        Type to = schema.get(index).type();
        StagedColumn staged = StagedColumn.of(schema.get(index), memory);
        for (int chunk = 0; chunk < chunkRows().length; chunk++) {
            int mark = scratch.mark();
            FlatVector values = column.readAll(chunk, scratch).flatten(scratch);
            staged.add(chunk, from.equals(to) ? values : widening.convert(values, from, to, scratch), scratch);
            scratch.release(mark);
        }
        return staged;
    }

    private Extent write(StagedColumn staged, @Nullable DictionaryKind kind, ValueCounter counter, Scratch counting) {
        ColumnWriter writer = counter.writer();
        CodedColumn coded = staged.finish(kind == null ? staged.bestKind() : kind, writer.index(), workshop.workers());
        int[] rows = chunkRows();
        List<ChunkEntry> chunks = writer.writeChunks(
                rows.length,
                (chunk, scratch) -> coded.encode(chunk, IntSort.identity(rows[chunk], scratch), rows[chunk], scratch));
        Extent counts =
                counter.count(coded, new Blocks(IntStream.range(0, rows.length).toArray(), rows), counting);
        coded.free().run();
        return writer.writeHeader(coded.dictionary(), counts, chunks);
    }

    @Override
    public void close() {
        snapshots.forEach(Snapshot::close);
    }
}
