package io.pdstore.storage;

import io.pdstore.codec.memory.MemoryBudget;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.storage.build.SegmentWriter;
import io.pdstore.storage.table.Contents;
import io.pdstore.storage.table.TableDirectory;
import io.pdstore.storage.work.Workers;
import io.pdstore.storage.work.Workshop;
import java.util.ArrayList;
import java.util.List;

/**
 * Builds segments, in any process, for a {@link TableWriter} that stays open meanwhile. Their rows count only if that
 * writer {@linkplain TableWriter#adopt adopts} them; otherwise their files are cleared as leftovers.
 */
public final class PartWriter implements AutoCloseable {
    private final TableDirectory directory;
    private final int chunkRows;
    private final Workers workers = new Workers(1);
    private final SegmentWriter segments;
    private long sequence;

    PartWriter(TableDirectory directory, List<Field> schema, WriteOptions options, MemoryBudget budget) {
        this.directory = directory;
        this.chunkRows = options.chunkRows();
        Workshop workshop = new Workshop(directory.path(), directory.disk(), budget, workers);
        this.segments = new SegmentWriter(workshop, schema, options.partitionKeys(), chunkRows);
    }

    /** Copies a batch of rows, a vector for each column of the schema. */
    public void append(FlatVector[] columns) {
        segments.append(sequence++, columns);
    }

    /** Makes the segments durable, and returns the ids of the parts that hold them. */
    public List<Long> finish() {
        List<Long> parts = new ArrayList<>();
        for (Contents part : segments.finish()) {
            if (part.rowCount() > 0) parts.add(directory.writeDraft(directory.tableName(), chunkRows, part));
        }
        return parts;
    }

    @Override
    public void close() {
        segments.close();
        workers.close();
    }
}
