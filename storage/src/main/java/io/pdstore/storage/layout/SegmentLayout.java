package io.pdstore.storage.layout;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.storage.column.ChunkEntry;
import io.pdstore.storage.column.ColumnWriter;
import io.pdstore.storage.stage.CodedColumn;
import io.pdstore.storage.stage.PackedPlane;
import io.pdstore.storage.stage.Plane;
import io.pdstore.storage.table.Names;
import io.pdstore.storage.work.Memory;
import io.pdstore.storage.work.WorkMemory;
import io.pdstore.storage.work.Workers;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Lays out the rows of one segment: partitions them into chunks, orders each chunk, and writes the columns. */
public final class SegmentLayout {
    /** @param chunks for each column its entries */
    public record Result(List<String> partitionKeys, int[] chunkRows, List<List<ChunkEntry>> chunks) {}

    private final Workers workers;
    private final WorkMemory memory;
    private final Blocks blocks;
    private final int rowCount;

    public SegmentLayout(Workers workers, WorkMemory memory, Blocks blocks) {
        this.workers = workers;
        this.memory = memory;
        this.blocks = blocks;
        this.rowCount = blocks.rowCount();
    }

    /** The memory that a layout takes for each row, besides the columns themselves. */
    public static int workBytesPerRow(int columns, int threads) {
        return Integer.BYTES * Math.max(6, 2 + Math.min(columns, threads));
    }

    /** Frees the columns. Without keys it chooses some, unless all fits one chunk; that keeps the order of its rows. */
    public Result write(List<CodedColumn> columns, List<String> keys, int maxChunkRows, ColumnWriter writer) {
        if (keys.isEmpty() && rowCount > maxChunkRows) keys = KeyChooser.choose(columns, blocks, maxChunkRows, workers);
        MemorySegment places = memory.allocateInts(rowCount);
        int[] chunkRows =
                Partitioner.partition(keyPlanes(columns, keys), blocks, maxChunkRows, places, memory, workers);
        List<CodedColumn> grouped = workers.map(
                columns.size(), (i, scratch) -> regroup(columns.get(i), places.address(), chunkRows, scratch));
        memory.free(places);

        RowOrder order = chunkRows.length > 1 ? RowOrderChooser.choose(grouped, chunkRows, workers) : RowOrder.AS_GIVEN;
        PackedPlane orders = new PackedPlane(memory);
        workers.forEach(chunkRows.length, (chunk, scratch) -> {
            int[] rows = order.sort(
                    column -> grouped.get(column).finestPlane().read(chunk, scratch), chunkRows[chunk], scratch);
            orders.put(chunk, rows, chunkRows[chunk]);
        });
        List<List<ChunkEntry>> chunks = workers.map(
                columns.size(),
                (i, _) -> writer.writeChunks(
                        chunkRows.length,
                        (chunk, scratch) ->
                                grouped.get(i).encode(chunk, orders.read(chunk, scratch), chunkRows[chunk], scratch)));
        return new Result(keys, chunkRows, chunks);
    }

    /** An appended segment may lack some of the table's keys. */
    private static List<Plane> keyPlanes(List<CodedColumn> columns, List<String> keys) {
        List<Plane> planes = new ArrayList<>();
        for (String key : keys) {
            for (CodedColumn column : columns) {
                if (Names.fold(column.field().name()).equals(Names.fold(key))) planes.addAll(column.planes());
            }
        }
        return planes;
    }

    /**
     * Gives the column a block for each chunk. Rows keep their order within a chunk for now, so that this writes to one
     * spot per chunk, and the final ordering stays within the CPU's cache.
     */
    private CodedColumn regroup(CodedColumn column, long places, int[] chunkRows, Scratch scratch) {
        MemorySegment buffer = memory.allocateInts(rowCount);
        long target = buffer.address();
        List<PackedPlane> planes = new ArrayList<>();
        int[] chunk = scratch.ints(IntStream.of(chunkRows).max().orElse(0));
        for (Plane plane : column.planes()) {
            blocks.scan(plane, scratch, (firstRow, values, count) -> {
                for (int i = 0; i < count; i++) Memory.putInt(target, Memory.getInt(places, firstRow + i), values[i]);
            });
            PackedPlane packed = new PackedPlane(memory);
            for (int i = 0, row = 0; i < chunkRows.length; row += chunkRows[i++]) {
                Memory.getInts(target, row, chunk, chunkRows[i]);
                packed.put(i, chunk, chunkRows[i]);
            }
            planes.add(packed);
        }
        memory.free(buffer);
        column.free().run();
        return new CodedColumn(column.field(), column.dictionary(), planes, () -> planes.forEach(PackedPlane::free));
    }
}
