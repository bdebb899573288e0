package io.pdstore.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.Database;
import io.pdstore.Result;
import io.pdstore.storage.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.DataFrameWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** A Spark session with the same awkward rows in pdstore, as {@code pd.t}, and in Parquet. */
record Sample(SparkSession spark, Path database) {
    static final int ROWS = 3000;

    private static final String SELECT = """
            SELECT id,
              element_at(array('DE', 'US', 'FR', NULL, 'JP'), int(id % 5) + 1) AS country,
              element_at(array('', 'it\\'s', 'a%b_', 'é', '\\uFFFD', '😀', NULL, 'a\\u0000b', 'A', 'a', 'a\\\\b'), int(id % 11) + 1) AS text,
              concat('https://example.org/', id * 7919 % 1013) AS url,
              if(id % 13 = 0, NULL, id % 3 = 0) AS flag,
              int(if(id % 17 = 0, NULL, id % 100 - 50)) AS small,
              if(id % 2 = 0, 9223372036854775807 - id, -9223372036854775808 + id - 1) AS huge,
              double(id % 64) / 4 AS amount,
              double(element_at(array('NaN', 'Infinity', '-Infinity', '0.0', '-0.0', NULL, '1e300'), int(id % 7) + 1)) AS odd,
              CAST(if(id % 19 = 0, NULL, id / 8) AS DECIMAL(9, 2)) AS price,
              CAST(concat(id % 9 + 1, repeat('0', 33), '.5') AS DECIMAL(38, 4)) AS wide,
              date_add(DATE '1969-12-01', int(id % 400)) AS day,
              if(id % 23 = 0, NULL, timestamp_micros((id - 40) * 3600000123 % 400000000000)) AS ts,
              if(id % 29 = 0, NULL, slice(array('x', NULL, string(id % 3), ''), 1, int(id % 5))) AS tags,
              array(array(id % 2, NULL), NULL) AS nested,
              id % 4 AS `a.b "c"`
            """;

    private static Sample local;

    /** One for all tests of a process, as Spark takes long to start. */
    static synchronized Sample local() {
        if (local == null) {
            try {
                local = start(
                        SparkSession.builder().master("local[2,2]"),
                        Files.createTempDirectory(Path.of("target").toAbsolutePath(), "spark"));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return local;
    }

    static Sample start(SparkSession.Builder builder, Path folder) {
        Path database = folder.resolve("db");
        SparkSession spark = builder.config("spark.ui.enabled", false)
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.driver.bindAddress", "127.0.0.1")
                .config("spark.sql.shuffle.partitions", 2)
                .config("spark.executor.cores", 1)
                // Small enough for a task to write several segments.
                .config("spark.pdstore.memory", "8m")
                .config("spark.sql.maxMetadataStringLength", 10_000)
                .config("spark.sql.adaptive.enabled", false)
                .config("spark.sql.session.timeZone", "UTC")
                .config("spark.sql.datetime.java8API.enabled", true)
                .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
                // Parquet's own filters take -0.0 and NaN differently from Spark.
                .config("spark.sql.parquet.filterPushdown", false)
                .config("spark.sql.catalog.pd", PdStoreCatalog.class.getName())
                .config("spark.sql.catalog.pd.path", database.toString())
                .getOrCreate();
        Sample sample = new Sample(spark, database);
        String parquet = folder.resolve("parquet").toString();
        spark.sql(SELECT + "FROM range(0, " + ROWS + ", 1, 2)").write().parquet(parquet);
        spark.read().parquet(parquet).createOrReplaceTempView("parquet");
        sample.write(spark.table("parquet"), "t")
                .partitionBy("country", "id")
                .option("chunkRows", 100)
                .save();
        sample.read("t").createOrReplaceTempView("whole");
        sample.reader("t").option("rowsPerTask", 400).load().createOrReplaceTempView("split");
        return sample;
    }

    DataFrameWriter<Row> write(Dataset<Row> rows, String table) {
        return rows.write()
                .format("pdstore")
                .mode("append")
                .option("path", database.toString())
                .option("table", table);
    }

    org.apache.spark.sql.DataFrameReader reader(String table) {
        return spark.read()
                .format("pdstore")
                .option("path", database.toString())
                .option("table", table);
    }

    Dataset<Row> read(String table) {
        return reader(table).load();
    }

    /** Holds the query, whose table is written {@code $t}, against Parquet on each of the views, and returns their plans. */
    List<String> agree(String sql, String... views) {
        List<Row> expected = spark.sql(sql.replace("$t", "parquet")).collectAsList();
        List<String> plans = new ArrayList<>();
        for (String view : views) {
            Dataset<Row> query = spark.sql(sql.replace("$t", view));
            plans.add(plan(query));
            assertThat(texts(query.collectAsList(), sql))
                    .as("%s%n%s", sql, plans.getLast())
                    .isEqualTo(texts(expected, sql));
        }
        return plans;
    }

    private static List<String> texts(List<Row> rows, String sql) {
        Stream<String> texts = rows.stream().map(Row::toString);
        return (sql.contains("ORDER BY") ? texts : texts.sorted()).toList();
    }

    static String plan(Dataset<?> query) {
        return query.queryExecution().executedPlan().toString();
    }

    /** As the command line and JDBC would see it, with an engine of its own. */
    List<Object> askEngine(String sql) {
        try (Database engine = Database.open(database);
                Result result = engine.query(sql)) {
            return result.next()
                    ? IntStream.range(0, result.columns().size())
                            .mapToObj(result::get)
                            .toList()
                    : List.of();
        }
    }

    /** The bytes of index and data files that the table does not use. */
    long strayBytes(String table) throws IOException {
        try (Database engine = Database.open(database);
                Table stored = engine.store().table(table);
                Stream<Path> files = Files.list(database.resolve(table + ".pdtable"))) {
            return files.filter(file -> file.toString().matches(".*\\.(index|data|manifest)"))
                            .mapToLong(file -> file.toFile().length())
                            .sum()
                    - stored.bytes();
        }
    }
}
