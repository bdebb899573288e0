package io.pdstore.spark;

import io.pdstore.codec.value.Field;
import io.pdstore.spark.table.Location;
import io.pdstore.storage.WriteOptions;
import java.util.List;
import org.apache.spark.sql.connector.catalog.StagedTable;
import org.apache.spark.sql.connector.write.LogicalWriteInfo;
import org.apache.spark.sql.connector.write.WriteBuilder;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/** A table that CREATE or REPLACE is making. It comes to be in the same commit as its rows, so a failure changes nothing. */
final class NewTable extends SparkTable implements StagedTable {
    private final WriteOptions.Mode mode;
    private boolean written;

    NewTable(
            Location location,
            List<Field> fields,
            List<String> partitionKeys,
            CaseInsensitiveStringMap defaults,
            WriteOptions.Mode mode) {
        super(location, fields, partitionKeys, defaults);
        this.mode = mode;
    }

    @Override
    public WriteBuilder newWriteBuilder(LogicalWriteInfo info) {
        written = true;
        return write(mode, info.options());
    }

    @Override
    public void commitStagedChanges() {
        if (!written) write(mode, CaseInsensitiveStringMap.empty()).commitWithoutRows();
    }

    @Override
    public void abortStagedChanges() {
        // The write has undone itself.
    }
}
