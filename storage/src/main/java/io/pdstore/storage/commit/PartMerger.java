package io.pdstore.storage.commit;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.value.Field;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.storage.Widening;
import io.pdstore.storage.column.ChunkEntry;
import io.pdstore.storage.column.ColumnWriter;
import io.pdstore.storage.column.StoredColumn;
import io.pdstore.storage.dictionary.DictionaryKind;
import io.pdstore.storage.dictionary.DictionaryMerger;
import io.pdstore.storage.dictionary.DictionaryWriter;
import io.pdstore.storage.dictionary.LongProfile;
import io.pdstore.storage.dictionary.StoredDictionary;
import io.pdstore.storage.file.Extent;
import io.pdstore.storage.layout.ValueCounter;
import io.pdstore.storage.table.Contents;
import io.pdstore.storage.work.WorkMemory;
import io.pdstore.storage.work.Workshop;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Joins parts into one table with one dictionary per column. It writes a new index file; the parts' data files stay as
 * they are, except that a column is encoded again where its type or its kind of dictionary has to change.
 */
public final class PartMerger {
    private final Workshop workshop;
    private final List<Field> schema;
    private final Widening widening;

    public PartMerger(Workshop workshop, List<Field> schema, Widening widening) {
        this.workshop = workshop;
        this.schema = schema;
        this.widening = widening;
    }

    public Contents merge(List<Contents> contents) {
        if (contents.size() == 1) return contents.getFirst();
        List<Part> parts = new ArrayList<>();
        try {
            for (Contents each : contents) parts.add(new Part(workshop, each, schema));
            for (Part part : parts) part.convertTypes(widening);
            List<LongProfile> profiles = IntStream.range(0, schema.size())
                    .mapToObj(column -> profile(parts, column))
                    .toList();
            for (Part part : parts) part.convertKinds(column -> kind(column, profiles.get(column)));
            return write(contents, parts, profiles);
        } finally {
            parts.forEach(Part::close);
        }
    }

    private static LongProfile profile(List<Part> parts, int column) {
        return columns(parts, column).stream()
                .map(each -> each.storedDictionary().profile())
                .reduce(LongProfile.EMPTY, LongProfile::union);
    }

    private DictionaryKind kind(int column, LongProfile profile) {
        return schema.get(column).type().isBytes() ? DictionaryKind.TRIE : profile.bestKind();
    }

    private static List<StoredColumn> columns(List<Part> parts, int column) {
        return parts.stream()
                .flatMap(part -> Stream.ofNullable(part.column(column)))
                .toList();
    }

    private Contents write(List<Contents> contents, List<Part> parts, List<LongProfile> profiles) {
        try (ColumnWriter writer = new ColumnWriter(workshop);
                WorkMemory memory = workshop.openMemory()) {
            List<Extent> headers = workshop.workers()
                    .map(
                            schema.size(),
                            (column, scratch) ->
                                    mergeColumn(parts, column, profiles.get(column), writer, memory, scratch));
            return new Contents(
                    schema,
                    Schemas.resolveKeys(schema, contents.getLast().partitionKeys()),
                    contents.stream().flatMap(each -> each.segments().stream()).toList(),
                    writer.index().ref(),
                    headers,
                    writer.dataFiles(parts.stream().flatMap(Part::dataFiles).toList()));
        }
    }

    private Extent mergeColumn(
            List<Part> parts,
            int column,
            LongProfile profile,
            ColumnWriter writer,
            WorkMemory memory,
            Scratch scratch) {
        DictionaryKind kind = kind(column, profile);
        List<StoredColumn> sources = columns(parts, column);
        if (!kind.isListed()) {
            StoredDictionary merged = StoredDictionary.unlisted(kind, profile);
            IntFunction<IntUnaryOperator> newIds = source -> kind == DictionaryKind.PLAIN
                    ? IntUnaryOperator.identity()
                    : sources.get(source).storedDictionary().range().idsIn(merged.range());
            return writer.writeHeader(merged, Extent.NONE, renumber(parts, column, newIds, writer));
        }
        DictionaryWriter values = new DictionaryWriter(kind, memory, workshop.workers());
        DictionaryMerger merger = new DictionaryMerger(
                sources.stream()
                        .map(source -> requireNonNull(source.dictionary()))
                        .toList(),
                values,
                memory);
        merger.merge();
        List<ChunkEntry> chunks = renumber(parts, column, merger::newIds, writer);
        StoredDictionary merged = values.finish(profile, writer.index());
        long rowCount = parts.stream().mapToLong(Part::rowCount).sum();
        Extent counts = new ValueCounter(writer, memory).merge(sources, merger::newIds, merged, rowCount, scratch);
        merger.free();
        return writer.writeHeader(merged, counts, chunks);
    }

    /** @param newIds by the position of a part among those that have values in the column */
    private static List<ChunkEntry> renumber(
            List<Part> parts, int column, IntFunction<IntUnaryOperator> newIds, ColumnWriter writer) {
        List<ChunkEntry> chunks = new ArrayList<>();
        int source = 0;
        for (Part part : parts) {
            StoredColumn stored = part.column(column);
            if (stored == null) {
                for (int rows : part.chunkRows()) chunks.add(ChunkEntry.allNull(rows));
            } else {
                IntUnaryOperator map = newIds.apply(source++);
                chunks.addAll(writer.writeChunks(
                        part.chunkRows().length, (chunk, scratch) -> stored.renumber(chunk, map, scratch)));
            }
        }
        return chunks;
    }
}
