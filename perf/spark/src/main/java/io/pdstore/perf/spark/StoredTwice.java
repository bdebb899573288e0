package io.pdstore.perf.spark;

import static java.util.Objects.requireNonNull;

import io.pdstore.Database;
import io.pdstore.cli.program.TemporaryDirectory;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.Type;
import io.pdstore.perf.compare.DuckDb;
import io.pdstore.perf.workload.Source;
import io.pdstore.storage.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** A table in pdstore, and in a Parquet file that is sorted by the partition key. */
record StoredTwice(String name, long rows, Path database, Path parquet) {
    /** Makes whichever of the two is not in the folder yet. */
    static StoredTwice of(Source source, Path folder) throws IOException, SQLException {
        Path database = folder.resolve("pdstore");
        Path parquet = folder.resolve(source.table() + ".sorted.parquet");
        try (Database engine = Database.open(database)) {
            if (!engine.store().tableNames().contains(source.table())) source.importInto(database);
            try (Table table = requireNonNull(engine.store().table(source.table()))) {
                if (Files.notExists(parquet)) writeParquet(source, table.schema(), parquet);
                return new StoredTwice(source.table(), table.rowCount(), database, parquet);
            }
        }
    }

    private static void writeParquet(Source source, List<Field> schema, Path file) throws IOException, SQLException {
        // Spark skips row groups by a timestamp only if it is an instant.
        String columns = schema.stream()
                .map(field -> (field.type().equals(Type.TIMESTAMP) ? "%1$s AT TIME ZONE 'UTC' AS %1$s" : "%s")
                        .formatted(DuckDb.identifier(field.name())))
                .collect(Collectors.joining(", "));
        try (TemporaryDirectory work = new TemporaryDirectory();
                DuckDb duckDb = new DuckDb(work.path())) {
            duckDb.load(source);
            Files.move(
                    duckDb.copy("SELECT " + columns + " FROM " + DuckDb.identifier(source.table()), "PARQUET"), file);
        }
    }

    Dataset<Row> inParquet(SparkSession spark) {
        return spark.read().parquet(parquet.toString());
    }

    Dataset<Row> inPdStore(SparkSession spark, Map<String, String> options) {
        return spark.read()
                .format("pdstore")
                .options(options)
                .option("table", name)
                .load(database.toString());
    }

    /** At least a task per core, as for a table that one task could not take: Spark merges the partial results. */
    Dataset<Row> split(SparkSession spark) {
        long rowsPerTask =
                Math.ceilDiv(Math.max(1, rows), Math.max(2, spark.sparkContext().defaultParallelism()));
        return inPdStore(spark, Map.of("rowsPerTask", Long.toString(rowsPerTask)));
    }
}
