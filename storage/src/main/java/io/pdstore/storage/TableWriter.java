package io.pdstore.storage;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.storage.build.SegmentWriter;
import io.pdstore.storage.commit.Compactor;
import io.pdstore.storage.commit.PartMerger;
import io.pdstore.storage.commit.Schemas;
import io.pdstore.storage.commit.Transaction;
import io.pdstore.storage.table.Contents;
import io.pdstore.storage.table.Manifest;
import io.pdstore.storage.table.TableDirectory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One write to a table. Nothing of it is seen before {@link #commit}, and closing without that undoes it. */
public final class TableWriter implements AutoCloseable {
    private final Transaction transaction;
    private final @Nullable Manifest old;
    private final List<Field> tableSchema;
    private final Widening widening;
    private final WriteOptions options;
    private final SegmentWriter segments;
    private final List<Contents> adopted = new ArrayList<>();

    TableWriter(Transaction transaction, List<Field> schema, WriteOptions options, Widening widening) {
        TableDirectory directory = transaction.directory();
        if (options.mode() == WriteOptions.Mode.CREATE && directory.hasManifest()) {
            throw new PdStoreException(
                    "Table \"" + directory.tableName()
                            + "\" already exists. Add to it with --append, overwrite it with --replace, or choose another name.");
        }
        this.transaction = transaction;
        this.old = options.mode() == WriteOptions.Mode.APPEND ? directory.readManifest() : null;
        this.tableSchema = old == null ? schema : Schemas.unite(old.contents().schema(), schema, widening);
        this.widening = widening;
        List<String> keys = options.partitionKeys().isEmpty() && old != null
                ? old.contents().partitionKeys()
                : Schemas.resolveKeys(tableSchema, options.partitionKeys());
        this.segments = new SegmentWriter(transaction.workshop(), schema, keys, options.chunkRows());
        this.options = new WriteOptions(options.mode(), keys, options.chunkRows());
    }

    /** As they were given, but with the partition keys that apply. */
    public WriteOptions options() {
        return options;
    }

    /** Takes into the commit a part that a {@link PartWriter} has finished. */
    public void adopt(long part) {
        adopted.add(transaction.directory().readDraft(part).contents());
    }

    /**
     * Copies a batch of rows, a vector for each column of the schema. Thread-safe.
     *
     * @param sequence the batch's place in the input, in whatever order the threads arrive; it may have gaps
     */
    public void append(long sequence, FlatVector[] columns) {
        segments.append(sequence, columns);
    }

    /** Makes the rows durable and visible, all at once. Every {@link #append} must have returned. */
    public WriteSummary commit() {
        List<Contents> parts = new ArrayList<>(segments.finish());
        if (!adopted.isEmpty()) parts.removeIf(part -> part.rowCount() == 0);
        parts.addAll(adopted);
        if (old != null) parts.addFirst(old.contents());
        Contents merged = new PartMerger(transaction.workshop(), tableSchema, widening).merge(parts);
        Contents contents = new Compactor(transaction.workshop(), options.chunkRows()).mergeSmall(merged);
        transaction.commit(
                old == null ? transaction.directory().tableName() : old.name(), options.chunkRows(), contents);
        long rows = contents.rowCount();
        long added = old == null ? rows : rows - old.contents().rowCount();
        close();
        return new WriteSummary(added, rows, contents.schema(), contents.partitionKeys(), contents.bytes());
    }

    @Override
    public void close() {
        segments.close();
        transaction.close();
    }
}
