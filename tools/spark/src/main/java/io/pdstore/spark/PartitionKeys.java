package io.pdstore.spark;

import io.pdstore.codec.PdStoreException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.util.QuotingUtils;
import org.apache.spark.sql.connector.expressions.Expressions;
import org.apache.spark.sql.connector.expressions.Transform;

/** Spark's PARTITIONED BY stands for pdstore's partition keys, which make chunks and not directories. */
final class PartitionKeys {
    private PartitionKeys() {}

    static Transform[] toSpark(List<String> keys) {
        return keys.stream()
                .map(QuotingUtils::quoteIdentifier)
                .map(Expressions::identity)
                .toArray(Transform[]::new);
    }

    static List<String> fromSpark(Transform[] partitioning) {
        return Stream.of(partitioning).map(PartitionKeys::key).toList();
    }

    private static String key(Transform transform) {
        if (!transform.name().equals("identity")) {
            throw new PdStoreException("pdstore partitions by ranges of plain columns, not by " + transform.describe()
                    + "; name the columns themselves");
        }
        return String.join(".", transform.references()[0].fieldNames());
    }
}
