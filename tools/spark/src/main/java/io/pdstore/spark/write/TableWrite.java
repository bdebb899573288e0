package io.pdstore.spark.write;

import static java.util.Objects.requireNonNull;

import io.pdstore.spark.table.Location;
import io.pdstore.spark.table.SparkTypes;
import io.pdstore.storage.TableWriter;
import io.pdstore.storage.WriteOptions;
import org.apache.spark.sql.connector.write.BatchWrite;
import org.apache.spark.sql.connector.write.DataWriterFactory;
import org.apache.spark.sql.connector.write.PhysicalWriteInfo;
import org.apache.spark.sql.connector.write.SupportsTruncate;
import org.apache.spark.sql.connector.write.Write;
import org.apache.spark.sql.connector.write.WriteBuilder;
import org.apache.spark.sql.connector.write.WriterCommitMessage;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * The driver's side of a write. It holds the table's lock while the tasks run, and commits the parts of the one attempt
 * per task that Spark reports. What other attempts wrote is never named by a manifest, and is cleared as leftovers.
 */
public final class TableWrite implements SupportsTruncate, Write, BatchWrite {
    private final Location location;
    private final StructType schema;
    private final WriteOptions options;
    private @Nullable TableWriter writer;

    public TableWrite(Location location, StructType schema, WriteOptions options) {
        this.location = location;
        this.schema = schema;
        this.options = options;
    }

    /** Spark also truncates a table that it is creating, which must not replace one that has appeared meanwhile. */
    @Override
    public WriteBuilder truncate() {
        if (options.mode() == WriteOptions.Mode.CREATE) return this;
        return new TableWrite(
                location,
                schema,
                new WriteOptions(WriteOptions.Mode.REPLACE, options.partitionKeys(), options.chunkRows()));
    }

    @Override
    public Write build() {
        return this;
    }

    @Override
    public String description() {
        return "pdstore " + options.mode() + " " + location.table();
    }

    @Override
    public BatchWrite toBatch() {
        return this;
    }

    /** Attempts of one task need not agree on which may finish, and so one that dies after finishing can be retried. */
    @Override
    public boolean useCommitCoordinator() {
        return false;
    }

    @Override
    public DataWriterFactory createBatchWriterFactory(PhysicalWriteInfo info) {
        writer = begin();
        return new TaskWriter.Factory(location, schema, writer.options().partitionKeys(), options.chunkRows());
    }

    private TableWriter begin() {
        return location.engine().store().write(location.table(), SparkTypes.fromSpark(schema), options);
    }

    @Override
    public void commit(WriterCommitMessage[] messages) {
        try (TableWriter open = requireNonNull(writer)) {
            for (WriterCommitMessage message : messages)
                ((TaskWriter.Parts) message).ids().forEach(open::adopt);
            open.commit();
        }
    }

    public void commitWithoutRows() {
        try (TableWriter open = begin()) {
            open.commit();
        }
    }

    @Override
    public void abort(WriterCommitMessage[] messages) {
        if (writer != null) writer.close();
    }
}
