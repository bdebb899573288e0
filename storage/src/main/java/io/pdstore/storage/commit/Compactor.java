package io.pdstore.storage.commit;

import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.storage.column.ChunkEntry;
import io.pdstore.storage.column.ColumnWriter;
import io.pdstore.storage.column.StoredColumn;
import io.pdstore.storage.dictionary.StoredDictionary;
import io.pdstore.storage.file.Extent;
import io.pdstore.storage.file.FileKind;
import io.pdstore.storage.layout.Blocks;
import io.pdstore.storage.layout.SegmentLayout;
import io.pdstore.storage.layout.ValueCounter;
import io.pdstore.storage.stage.CodedColumn;
import io.pdstore.storage.stage.LongPlanes;
import io.pdstore.storage.stage.Plane;
import io.pdstore.storage.table.Contents;
import io.pdstore.storage.table.Segment;
import io.pdstore.storage.table.Snapshot;
import io.pdstore.storage.work.WorkMemory;
import io.pdstore.storage.work.Workers;
import io.pdstore.storage.work.Workshop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Partitions the rows of neighbouring segments together. They share their dictionaries, so only ids are moved. */
public final class Compactor {
    /** Each row is then written again about once for every fourfold growth of the table. */
    private static final int MIN_MERGED_SEGMENTS = 4;

    private final Workshop workshop;
    private final int chunkRows;

    public Compactor(Workshop workshop, int chunkRows) {
        this.workshop = workshop;
        this.chunkRows = chunkRows;
    }

    /** Merges the newest segments if there are several, and the oldest of them does not dwarf the rest. */
    public Contents mergeSmall(Contents contents) {
        List<Segment> segments = contents.segments();
        long maxRows = maxRows(contents);
        int first = segments.size();
        long newerRows = 0;
        for (int i = segments.size() - 1; i >= 0; i--) {
            long rows = segments.get(i).rowCount();
            if (newerRows + rows > maxRows) break;
            if (segments.size() - i >= MIN_MERGED_SEGMENTS && 2 * rows <= newerRows) first = i;
            newerRows += rows;
        }
        return first == segments.size() ? contents : rewrite(contents, List.of(first, segments.size()));
    }

    public Contents mergeAll(Contents contents) {
        List<Segment> segments = contents.segments();
        long maxRows = maxRows(contents);
        List<Integer> bounds = new ArrayList<>(List.of(0));
        long rows = 0;
        for (int i = 0; i < segments.size(); i++) {
            rows += segments.get(i).rowCount();
            if (i + 1 == segments.size() || rows + segments.get(i + 1).rowCount() > maxRows) {
                bounds.add(i + 1);
                rows = 0;
            }
        }
        return rewrite(contents, bounds);
    }

    /** As many as fit the memory budget, where packed ids take up to twice what they do in the data files. */
    private long maxRows(Contents contents) {
        long dataBytes = contents.bytes() - contents.indexFile().bytes();
        long rowBytes = 2 * dataBytes / Math.max(1, contents.rowCount())
                + SegmentLayout.workBytesPerRow(
                        contents.schema().size(), workshop.workers().threads());
        return Math.min(Blocks.MAX_ROWS, workshop.budget().limitBytes() / rowBytes);
    }

    /** Keeps the segments before the first bound, and makes one of those between each two bounds. */
    private Contents rewrite(Contents contents, List<Integer> bounds) {
        Workers workers = workshop.workers();
        int columnCount = contents.schema().size();
        try (Snapshot old = Snapshot.open(workshop.directory(), contents, workshop.budget());
                ColumnWriter writer = new ColumnWriter(workshop)) {
            List<Segment> segments = new ArrayList<>(contents.segments().subList(0, bounds.getFirst()));
            List<List<ChunkEntry>> chunks = workers.map(
                    columnCount,
                    (i, _) -> new ArrayList<>(writer.writeChunks(
                            old.firstChunk(bounds.getFirst()),
                            (chunk, scratch) -> old.column(i).renumber(chunk, IntUnaryOperator.identity(), scratch))));
            List<String> keys = contents.partitionKeys();
            for (int run = 1; run < bounds.size(); run++) {
                SegmentLayout.Result merged = merge(old, bounds.get(run - 1), bounds.get(run), keys, writer);
                keys = merged.partitionKeys();
                segments.add(new Segment(FileKind.newId(), merged.chunkRows()));
                for (int i = 0; i < columnCount; i++)
                    chunks.get(i).addAll(merged.chunks().get(i));
            }
            List<Extent> headers = workers.map(
                    columnCount,
                    (i, scratch) -> writeHeader(old.column(i), old.rowCount(), chunks.get(i), writer, scratch));
            return new Contents(
                    contents.schema(),
                    keys,
                    segments,
                    writer.index().ref(),
                    headers,
                    writer.dataFiles(contents.dataFiles()));
        }
    }

    private Extent writeHeader(
            StoredColumn old, long rowCount, List<ChunkEntry> chunks, ColumnWriter writer, Scratch scratch) {
        StoredDictionary dictionary = old.copyDictionary(writer.index());
        try (WorkMemory memory = workshop.openMemory()) {
            Extent counts = new ValueCounter(writer, memory)
                    .merge(List.of(old), _ -> IntUnaryOperator.identity(), dictionary, rowCount, scratch);
            return writer.writeHeader(dictionary, counts, chunks);
        }
    }

    private SegmentLayout.Result merge(
            Snapshot old, int fromSegment, int toSegment, List<String> keys, ColumnWriter writer) {
        int from = old.firstChunk(fromSegment);
        int to = old.firstChunk(toSegment);
        Blocks blocks = new Blocks(IntStream.range(from, to).toArray(), Arrays.copyOfRange(old.chunkRows(), from, to));
        List<CodedColumn> columns = IntStream.range(0, old.contents().schema().size())
                .mapToObj(i -> coded(old.column(i)))
                .toList();
        try (WorkMemory memory = workshop.openMemory()) {
            return new SegmentLayout(workshop.workers(), memory, blocks).write(columns, keys, chunkRows, writer);
        }
    }

    private static CodedColumn coded(StoredColumn column) {
        List<Plane> planes = column.dictionary() != null
                ? List.of((chunk, scratch) -> ((IdVector) column.readAll(chunk, scratch)).globalIds(scratch))
                : IntStream.range(0, LongPlanes.COUNT)
                        .mapToObj(plane -> longPlane(column, plane))
                        .toList();
        return new CodedColumn(column.field(), column.storedDictionary(), planes, () -> {});
    }

    private static Plane longPlane(StoredColumn column, int plane) {
        return (chunk, scratch) ->
                LongPlanes.split(column.field().type(), (LongVector) column.readAll(chunk, scratch), scratch)[plane];
    }
}
