package io.pdstore.spark.read;

import io.pdstore.codec.vector.Dictionary;
import io.pdstore.spark.pushdown.Select;
import io.pdstore.spark.pushdown.Term;
import io.pdstore.storage.Column;
import io.pdstore.storage.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.apache.spark.sql.catalyst.util.QuotingUtils;
import org.apache.spark.sql.connector.expressions.Expressions;
import org.apache.spark.sql.connector.expressions.NamedReference;
import org.apache.spark.sql.connector.read.Statistics;
import org.apache.spark.sql.connector.read.colstats.ColumnStatistics;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Upper bounds on what a scan returns, so that Spark never broadcasts what turns out large. */
record ScanStatistics(OptionalLong numRows, OptionalLong sizeInBytes, Map<NamedReference, ColumnStatistics> columnStats)
        implements Statistics {
    private record OfColumn(OptionalLong distinctCount, OptionalLong nullCount, OptionalLong avgLen)
            implements ColumnStatistics {}

    static ScanStatistics of(Table table, Select select, StructType schema, List<ChunkRange> tasks) {
        double perTask = Math.min(
                (double) select.limit(), select.isGrouped() ? groups(table, select) : Double.POSITIVE_INFINITY);
        long rows = tasks.stream()
                .mapToLong(task -> (long) Math.min((double) Math.max(1, task.rows()), perTask))
                .sum();
        long rowBytes = Long.BYTES;
        Map<NamedReference, ColumnStatistics> columns = new HashMap<>();
        for (int i = 0; i < schema.size(); i++) {
            StructField field = schema.apply(i);
            Column column = stored(table, select.outputs().get(i));
            Dictionary dictionary = column == null || !column.field().type().isBytes() ? null : column.dictionary();
            long bytes = dictionary == null ? field.dataType().defaultSize() : dictionary.meanBytes();
            rowBytes += bytes;
            if (column == null) continue;
            columns.put(
                    Expressions.column(QuotingUtils.quoteIdentifier(field.name())),
                    new OfColumn(
                            OptionalLong.of(Math.min(rows, column.distinctCount())),
                            OptionalLong.of(Math.min(rows, column.nullCount())),
                            OptionalLong.of(bytes)));
        }
        return new ScanStatistics(OptionalLong.of(rows), OptionalLong.of(rows * rowBytes), columns);
    }

    private static double groups(Table table, Select select) {
        double groups = 1;
        for (Term key : select.keys()) {
            Column column = stored(table, key);
            groups *= column == null ? Double.POSITIVE_INFINITY : (double) (column.distinctCount() + 1);
        }
        return groups;
    }

    private static @Nullable Column stored(Table table, Term term) {
        return term.column() == null ? null : table.column(table.indexOf(term.column()));
    }
}
