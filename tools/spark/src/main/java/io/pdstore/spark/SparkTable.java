package io.pdstore.spark;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Field;
import io.pdstore.spark.read.ScanPlanner;
import io.pdstore.spark.table.Location;
import io.pdstore.spark.table.SparkTypes;
import io.pdstore.spark.write.TableWrite;
import io.pdstore.storage.WriteOptions;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.sql.connector.catalog.Column;
import org.apache.spark.sql.connector.catalog.SupportsRead;
import org.apache.spark.sql.connector.catalog.SupportsWrite;
import org.apache.spark.sql.connector.catalog.TableCapability;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.connector.read.ScanBuilder;
import org.apache.spark.sql.connector.write.LogicalWriteInfo;
import org.apache.spark.sql.connector.write.WriteBuilder;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/** A table's name and columns, as Spark has analysed them. It holds no snapshot: each query takes its own. */
class SparkTable implements SupportsRead, SupportsWrite {
    private final Location location;
    private final StructType schema;
    private final List<String> partitionKeys;
    private final CaseInsensitiveStringMap defaults;
    private final boolean analysedInUtc = SparkTypes.timestampsAreUtc();

    SparkTable(Location location, List<Field> fields, List<String> partitionKeys, CaseInsensitiveStringMap defaults) {
        this.location = location;
        // Spark casts what it writes to these types, so the writer meets no others.
        this.schema = SparkTypes.toSpark(fields);
        this.partitionKeys = partitionKeys;
        this.defaults = defaults;
    }

    @Override
    public String name() {
        return location.table();
    }

    @Override
    public Column[] columns() {
        return Stream.of(schema.fields())
                .map(field -> Column.create(field.name(), field.dataType()))
                .toArray(Column[]::new);
    }

    @Override
    public Transform[] partitioning() {
        return PartitionKeys.toSpark(partitionKeys);
    }

    @Override
    public Set<TableCapability> capabilities() {
        return EnumSet.of(TableCapability.BATCH_READ, TableCapability.BATCH_WRITE, TableCapability.TRUNCATE);
    }

    @Override
    public ScanBuilder newScanBuilder(CaseInsensitiveStringMap options) {
        // A view is analysed in the time zone that it was made in, and Spark does not say which zone a cast has.
        boolean utc = analysedInUtc && SparkTypes.timestampsAreUtc();
        return new ScanPlanner(location, schema, utc, count(options, "rowsPerTask", ScanPlanner.DEFAULT_ROWS_PER_TASK));
    }

    @Override
    public WriteBuilder newWriteBuilder(LogicalWriteInfo info) {
        return write(WriteOptions.Mode.APPEND, info.options());
    }

    final TableWrite write(WriteOptions.Mode mode, CaseInsensitiveStringMap options) {
        int chunkRows = count(options, "chunkRows", WriteOptions.DEFAULT_CHUNK_ROWS);
        return new TableWrite(location, schema, new WriteOptions(mode, partitionKeys, chunkRows));
    }

    private int count(CaseInsensitiveStringMap options, String option, int usual) {
        String text = options.getOrDefault(option, defaults.get(option));
        if (text == null) return usual;
        if (!text.matches("[1-9][0-9]{0,8}")) {
            throw new PdStoreException(
                    "The option " + option + " must be a number from 1 to 999999999, not '" + text + "'");
        }
        return Integer.parseInt(text);
    }
}
