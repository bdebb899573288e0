package io.pdstore.spark.read;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Field;
import io.pdstore.spark.pushdown.Aggregates;
import io.pdstore.spark.pushdown.Select;
import io.pdstore.spark.pushdown.Term;
import io.pdstore.spark.pushdown.Translator;
import io.pdstore.spark.table.Location;
import io.pdstore.spark.table.SparkTypes;
import io.pdstore.storage.Table;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.connector.expressions.Expression;
import org.apache.spark.sql.connector.expressions.SortOrder;
import org.apache.spark.sql.connector.expressions.aggregate.AggregateFunc;
import org.apache.spark.sql.connector.expressions.aggregate.Aggregation;
import org.apache.spark.sql.connector.expressions.filter.Predicate;
import org.apache.spark.sql.connector.read.Scan;
import org.apache.spark.sql.connector.read.SupportsPushDownAggregates;
import org.apache.spark.sql.connector.read.SupportsPushDownLimit;
import org.apache.spark.sql.connector.read.SupportsPushDownRequiredColumns;
import org.apache.spark.sql.connector.read.SupportsPushDownTopN;
import org.apache.spark.sql.connector.read.SupportsPushDownV2Filters;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Takes what it can of the operators that Spark offers, in Spark's order: filters, aggregate, top-N or limit, columns. */
public final class ScanPlanner
        implements SupportsPushDownV2Filters,
                SupportsPushDownAggregates,
                SupportsPushDownTopN,
                SupportsPushDownLimit,
                SupportsPushDownRequiredColumns {
    /** The engine reduces this many rows in about the time that Spark needs for a shuffle of a few. */
    public static final int DEFAULT_ROWS_PER_TASK = 1 << 24;

    /** Rows that all go to Spark cost far more each, so they are spread over the cores down to this many a task. */
    private static final long LEAST_ROWS_HANDED_OVER = 1 << 16;

    private final Pins.Pin pin;
    private final boolean utc;
    private final long rowsPerTask;
    private final Select select;
    private final List<Predicate> pushed = new ArrayList<>();
    private StructType columns;
    private @Nullable BitSet chunks;

    public ScanPlanner(Location location, StructType columns, boolean utc, long rowsPerTask) {
        this.pin = Pins.forThisQuery(location);
        this.columns = columns;
        this.utc = utc;
        this.rowsPerTask = rowsPerTask;
        this.select = new Select(location.table());
        try (Table table = pin.open()) {
            for (StructField column : columns.fields()) checkStored(table, column);
        }
    }

    private static void checkStored(Table table, StructField column) {
        int index = table.indexOf(column.name());
        if (index < 0 || !SparkTypes.toSpark(table.schema().get(index).type()).equals(column.dataType())) {
            throw new PdStoreException("Table \"" + table.name() + "\" has no column \"" + column.name() + "\" of type "
                    + column.dataType().sql() + ". Load it again, without giving a schema.");
        }
    }

    @Override
    public Predicate[] pushPredicates(Predicate[] predicates) {
        List<Predicate> declined = new ArrayList<>();
        try (Table table = pin.open()) {
            for (Predicate predicate : predicates) {
                Optional<Term> condition = new Translator(table, utc).value(predicate);
                condition.ifPresent(select::where);
                (condition.isPresent() ? pushed : declined).add(predicate);
            }
        }
        chunks = null;
        return declined.toArray(Predicate[]::new);
    }

    @Override
    public Predicate[] pushedPredicates() {
        return pushed.toArray(Predicate[]::new);
    }

    /** With a single task there is nothing to merge, so Spark needs no shuffle, and may hand over DISTINCT and top-N too. */
    @Override
    public boolean supportCompletePushDown(Aggregation aggregation) {
        try (Table table = pin.open()) {
            return ChunkRange.rows(table, chunks(table)) <= rowsPerTask
                    && aggregates(table, aggregation).isPresent();
        }
    }

    @Override
    public boolean pushAggregation(Aggregation aggregation) {
        try (Table table = pin.open()) {
            Optional<List<Term>> keys =
                    Translator.all(List.of(aggregation.groupByExpressions()), new Translator(table, utc)::value);
            Optional<List<Term>> aggregates = aggregates(table, aggregation);
            if (keys.isEmpty()
                    || aggregates.isEmpty()
                    || (keys.get().isEmpty() && aggregates.get().isEmpty())) return false;
            select.group(keys.get(), aggregates.get());
            return true;
        }
    }

    private Optional<List<Term>> aggregates(Table table, Aggregation aggregation) {
        return Translator.all(
                List.of(aggregation.aggregateExpressions()), new Aggregates(new Translator(table, utc))::of);
    }

    @Override
    public boolean pushTopN(SortOrder[] orders, int limit) {
        try (Table table = pin.open()) {
            Translator translator = new Translator(table, utc);
            Optional<List<Term>> keys = Translator.all(List.of(orders), order -> switch (order.expression()) {
                case AggregateFunc aggregate -> new Aggregates(translator).of(aggregate);
                // In SQL a constant here would be a column's position.
                case Expression key -> key.references().length == 0 ? Optional.empty() : translator.value(key);
            });
            return keys.isPresent() && select.orderBy(keys.get(), orders) && pushLimit(limit);
        }
    }

    @Override
    public boolean pushLimit(int limit) {
        select.limit(Math.min(limit, select.limit()));
        return true;
    }

    @Override
    public boolean isPartiallyPushed() {
        return true;
    }

    @Override
    public void pruneColumns(StructType required) {
        columns = required;
    }

    @Override
    public Scan build() {
        try (Table table = pin.open()) {
            if (!select.isGrouped())
                select.output(Stream.of(columns.fieldNames())
                        .map(new Translator(table, utc)::column)
                        .toList());
            StructType schema = select.isGrouped() ? groupedSchema() : columns;
            List<ChunkRange> tasks = ChunkRange.split(table, chunks(table), taskRows(table));
            // An aggregate without keys has a row even where the table has none.
            if (tasks.isEmpty() && select.isGrouped() && select.keys().isEmpty()) tasks = List.of(ChunkRange.EMPTY);
            return new SparkScan(pin, select.sql(), schema, tasks, ScanStatistics.of(table, select, schema, tasks));
        }
    }

    private StructType groupedSchema() {
        List<Term> outputs = select.outputs();
        return SparkTypes.toSpark(IntStream.range(0, outputs.size())
                .mapToObj(i -> new Field("_" + (i + 1), outputs.get(i).type()))
                .toList());
    }

    private long taskRows(Table table) {
        if (select.isGrouped() || select.limit() < LEAST_ROWS_HANDED_OVER) return rowsPerTask;
        long perCore = Math.ceilDiv(
                ChunkRange.rows(table, chunks(table)),
                SparkSession.active().sparkContext().defaultParallelism());
        return Math.min(rowsPerTask, Math.max(LEAST_ROWS_HANDED_OVER, perCore));
    }

    private BitSet chunks(Table table) {
        if (chunks == null)
            chunks = pin.location()
                    .engine()
                    .prepare(select.filterSql())
                    .reading(table)
                    .chunksToScan(List.of());
        return chunks;
    }
}
