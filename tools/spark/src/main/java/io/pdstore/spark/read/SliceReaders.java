package io.pdstore.spark.read;

import io.pdstore.Result;
import io.pdstore.spark.table.Location;
import io.pdstore.storage.Table;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.vectorized.ColumnVector;
import org.apache.spark.sql.vectorized.ColumnarBatch;

/** Goes to the executors, and starts a scan's query on a task's slice. */
final class SliceReaders implements PartitionReaderFactory {
    private static final long serialVersionUID = 1;

    @SuppressWarnings("UnusedVariable") // On the driver it keeps the lease for an RDD that outlives its plan.
    private final transient Pins.Pin pin;

    private final Location location;
    private final long commitId;
    private final String sql;
    private final StructType schema;

    SliceReaders(Pins.Pin pin, String sql, StructType schema) {
        this.pin = pin;
        this.location = pin.location();
        this.commitId = pin.lease().commitId();
        this.sql = sql;
        this.schema = schema;
    }

    @Override
    public boolean supportColumnarReads(InputPartition partition) {
        return true;
    }

    @Override
    public PartitionReader<InternalRow> createReader(InputPartition partition) {
        throw new IllegalStateException("every scan is columnar");
    }

    @Override
    public PartitionReader<ColumnarBatch> createColumnarReader(InputPartition partition) {
        ChunkRange range = (ChunkRange) partition;
        try (Table table = location.open(commitId);
                Table slice = table.slice(range.from(), range.to())) {
            return new Reader(location.engine().prepare(sql).reading(slice).start(List.of()), schema);
        }
    }

    private record Reader(Result result, StructType schema) implements PartitionReader<ColumnarBatch> {
        @Override
        public boolean next() {
            return result.nextBatch();
        }

        @Override
        public ColumnarBatch get() {
            ColumnVector[] columns = new ColumnVector[schema.size()];
            Arrays.setAll(
                    columns,
                    i -> new SparkVector(
                            schema.apply(i).dataType(), result.columns().get(i).type(), result.vector(i)));
            return new ColumnarBatch(columns, result.vector(0).count());
        }

        @Override
        public void close() {
            result.close();
        }
    }
}
