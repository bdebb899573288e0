package io.pdstore.spark.write;

import io.pdstore.Settings;
import io.pdstore.codec.memory.MemoryBudget;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.spark.table.Engines;
import io.pdstore.spark.table.Location;
import io.pdstore.spark.table.SparkTypes;
import io.pdstore.storage.PartWriter;
import io.pdstore.storage.Store;
import io.pdstore.storage.WriteOptions;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.write.DataWriter;
import org.apache.spark.sql.connector.write.DataWriterFactory;
import org.apache.spark.sql.connector.write.WriterCommitMessage;
import org.apache.spark.sql.types.StructType;

/** One attempt at a task: gathers Spark's rows into vectors for the writer that imports use. */
final class TaskWriter implements DataWriter<InternalRow> {
    record Factory(Location location, StructType schema, List<String> partitionKeys, int chunkRows)
            implements DataWriterFactory {
        @Override
        public DataWriter<InternalRow> createWriter(int partition, long task) {
            return new TaskWriter(this);
        }
    }

    record Parts(List<Long> ids) implements WriterCommitMessage {}

    private static final int BATCH_ROWS = 1 << 13;
    private static final long BATCH_BYTES = 8 << 20;

    private final List<Field> fields;
    private final MemoryBudget budget;
    private final PartWriter part;
    private final Scratch scratch = new Scratch();
    private final SparkValues values = new SparkValues();
    private final VectorBuilder[] batch;
    private long batchBytes;

    private TaskWriter(Factory write) {
        // A segment is cut when its budget is full, so tasks that run side by side each need one of their own.
        Settings settings = Engines.settings();
        this.budget = new MemoryBudget(
                settings.memoryBytes() / settings.threads(), Path.of(System.getProperty("java.io.tmpdir")));
        this.fields = SparkTypes.fromSpark(write.schema());
        WriteOptions options = new WriteOptions(WriteOptions.Mode.APPEND, write.partitionKeys(), write.chunkRows());
        try (Store store = Store.open(Path.of(write.location().directory()), budget, 1)) {
            this.part = store.writePart(write.location().table(), fields, options);
        }
        this.batch = new VectorBuilder[fields.size()];
        startBatch();
    }

    private void startBatch() {
        scratch.release(0);
        Arrays.setAll(batch, i -> new VectorBuilder(fields.get(i).type(), 0, scratch));
        batchBytes = 0;
    }

    @Override
    public void write(InternalRow row) {
        for (int i = 0; i < batch.length; i++) batchBytes += values.add(fields.get(i), row, i, batch[i]);
        if (batch[0].count() == BATCH_ROWS || batchBytes > BATCH_BYTES) flush();
    }

    private void flush() {
        part.append(Stream.of(batch).map(VectorBuilder::build).toArray(FlatVector[]::new));
        startBatch();
    }

    @Override
    public WriterCommitMessage commit() {
        flush();
        return new Parts(part.finish());
    }

    @Override
    public void abort() {
        // The driver clears the files, as it must for an executor that has died.
    }

    @Override
    public void close() {
        part.close();
        budget.close();
    }
}
