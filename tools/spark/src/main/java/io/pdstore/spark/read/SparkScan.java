package io.pdstore.spark.read;

import java.util.List;
import org.apache.spark.sql.connector.read.Batch;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.connector.read.Statistics;
import org.apache.spark.sql.connector.read.SupportsReportStatistics;
import org.apache.spark.sql.types.StructType;

/** A planned scan. Equal ones are interchangeable, which lets Spark reuse a shuffle. */
record SparkScan(Pins.Pin pin, String sql, StructType readSchema, List<ChunkRange> tasks, Statistics estimateStatistics)
        implements Batch, SupportsReportStatistics {
    @Override
    public String description() {
        return "pdstore tasks=" + tasks.size() + " rows="
                + tasks.stream().mapToLong(ChunkRange::rows).sum() + " " + sql;
    }

    @Override
    public Batch toBatch() {
        return this;
    }

    @Override
    public ColumnarSupportMode columnarSupportMode() {
        return ColumnarSupportMode.SUPPORTED;
    }

    @Override
    public InputPartition[] planInputPartitions() {
        return tasks.toArray(InputPartition[]::new);
    }

    @Override
    public PartitionReaderFactory createReaderFactory() {
        return new SliceReaders(pin, sql, readSchema);
    }
}
