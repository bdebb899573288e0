package io.pdstore.spark;

import io.pdstore.spark.table.Location;
import io.pdstore.spark.table.SparkTypes;
import io.pdstore.storage.Table;
import java.util.Map;
import org.apache.spark.sql.connector.catalog.SessionConfigSupport;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.sources.DataSourceRegister;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/** {@code format("pdstore")}: the path is the database's directory, and the option {@code table} names the table. */
public final class PdStoreSource implements DataSourceRegister, SessionConfigSupport {
    /** Called by Spark. */
    public PdStoreSource() {}

    @Override
    public String shortName() {
        return "pdstore";
    }

    @Override
    public String keyPrefix() {
        return shortName();
    }

    /** So that a write can create its table, or bring other columns. */
    @Override
    public boolean supportsExternalMetadata() {
        return true;
    }

    @Override
    public StructType inferSchema(CaseInsensitiveStringMap options) {
        Location location = Location.of(options);
        try (Table table = location.latest()) {
            if (table == null) throw location.missing();
            return SparkTypes.toSpark(table.schema());
        }
    }

    @Override
    public SparkTable getTable(StructType schema, Transform[] partitioning, Map<String, String> properties) {
        CaseInsensitiveStringMap options = new CaseInsensitiveStringMap(properties);
        return new SparkTable(
                Location.of(options), SparkTypes.fromSpark(schema), PartitionKeys.fromSpark(partitioning), options);
    }
}
