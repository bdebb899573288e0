package io.pdstore.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdstore.spark.read.ScanPlanner;
import io.pdstore.spark.table.Location;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.QueryPlanningTracker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadTest {
    private final Sample sample = Sample.local();
    private final SparkSession spark = sample.spark();

    @Test
    void everyTypeComesBackAsItWasWritten() {
        assertThat(sample.agree("SELECT * FROM $t", "pd.t", "split")).allMatch(plan -> plan.contains("ColumnarToRow"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "country = 'DE' AND small > 10 AND NOT flag",
                "country NOT IN ('US', 'FR') OR small IS NULL OR small NOT IN (1, NULL)",
                "NOT (country <=> 'JP') AND flag AND tags IS NOT NULL",
                "text > '\\uFFFD' OR text IN ('', 'it\\'s', 'a\\u0000b', 'a\\\\b') OR contains(text, '%')",
                "url LIKE '%/1%' AND url NOT LIKE '%7' AND url LIKE 'https://e%' AND length(text) = 1",
                "odd = double('NaN') OR odd = 0.0D OR odd < -1e308",
                "odd > 1e301 AND amount <> small",
                "huge = -9223372036854775808 OR huge > 9223372036854775000",
                "price BETWEEN 10.125 AND 99.5 AND wide > 5000000000000000000000000000000000.5 AND price > small",
                "ts < TIMESTAMP '1970-01-02 03:00:00.5' AND day >= DATE '1969-12-31' AND hour(ts) > 3 AND second(ts) = 0",
                "coalesce(small, 7) = 7 AND `a.b \"c\"` = 1 AND CASE WHEN flag THEN id > 99 ELSE month(day) = 2 END"
            })
    void pushesFilters(String condition) {
        String plan =
                sample.agree("SELECT id FROM $t WHERE " + condition, "split").getFirst();
        assertThat(plan).contains("SELECT \"id\" FROM \"t\" WHERE").doesNotContain("Filter ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "text COLLATE UTF8_LCASE = 'a'",
                "upper(text) = 'É'",
                "small % 7 = -1",
                "nested < array(array(0, 5))",
                "text > CAST(X'C3' AS STRING)",
                "day < DATE '+10000-01-01'"
            })
    void leavesToSparkWhatMayMeanSomethingElse(String condition) {
        assertThat(sample.agree("SELECT id FROM $t WHERE " + condition, "whole").getFirst())
                .contains("Filter ");
    }

    @Test
    void pushesALongChainOfConditions() {
        String chain = IntStream.range(0, 100).mapToObj(i -> "id = " + (7 * i)).collect(Collectors.joining(" OR "));
        assertThat(sample.agree("SELECT id FROM $t WHERE " + chain, "whole").getFirst())
                .doesNotContain("Filter ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT count(*), count(small), sum(small), avg(small), min(text), max(text), min(ts), max(odd), max(flag) FROM $t",
                "SELECT country, flag, sum(amount), avg(amount), sum(price), avg(price), min(wide) FROM $t WHERE id > 9 GROUP BY ALL",
                "SELECT odd, count(*), sum(odd), sum(CASE WHEN flag THEN 1 ELSE 0 END) FROM $t WHERE odd <> 1e300 GROUP BY odd",
                "SELECT CAST(ts AS DATE), year(day), weekofyear(day), count(*) FROM $t GROUP BY ALL",
                "SELECT DISTINCT text FROM $t"
            })
    void pushesAggregatesWholeToOneTaskAndInPartsToSeveral(String sql) {
        List<String> plans = sample.agree(sql, "whole", "split");
        assertThat(plans.getFirst()).contains("tasks=1 ").doesNotContain("Exchange", "Aggregate");
        assertThat(plans.getLast())
                .contains("Exchange")
                .containsPattern("pdstore tasks=[2-9] .*(count\\(\\*\\)|GROUP BY)");
    }

    @Test
    void pushesDistinctCountsToOneTaskOnly() {
        List<String> plans = sample.agree(
                "SELECT country, count(DISTINCT url) AS n FROM $t GROUP BY country ORDER BY n DESC, country LIMIT 3",
                "whole",
                "split");
        assertThat(plans.getFirst())
                .contains("count(DISTINCT \"url\")", "ORDER BY 2 DESC NULLS LAST, 1 NULLS FIRST LIMIT 3");
        assertThat(plans.getLast()).doesNotContain("DISTINCT \"url\"", "LIMIT");
    }

    @Test
    void pushesTopNAndLimit() {
        assertThat(sample.agree("SELECT id, tags FROM $t ORDER BY odd DESC, text, id LIMIT 70", "split")
                        .getFirst())
                .contains("ORDER BY \"odd\" DESC NULLS LAST, \"text\" NULLS FIRST, \"id\" NULLS FIRST LIMIT 70");
        assertThat(sample.agree("SELECT 1 FROM $t LIMIT 5 OFFSET 2", "split").getFirst())
                .contains("LIMIT 7");
    }

    @Test
    void sumsThatMayOverflowAreSparks() {
        assertThat(sample.agree("SELECT try_sum(huge), try_sum(wide) FROM $t WHERE huge > 0", "whole")
                        .getFirst())
                .doesNotContain("sum(\"");
        assertThatThrownBy(() ->
                        spark.sql("SELECT sum(huge) FROM split WHERE huge > 0").collect())
                .hasMessageContaining("ARITHMETIC_OVERFLOW");
        with("spark.sql.ansi.enabled", "false", () -> sample.agree("SELECT sum(huge) FROM $t WHERE huge > 0", "whole"));
    }

    @Test
    void daysOfAnotherZoneAreSparks() {
        String sql =
                "SELECT CAST(ts AS DATE), hour(ts), count(*) FROM $t WHERE ts > TIMESTAMP '1970-01-02 00:00:00' GROUP BY ALL";
        with(
                "spark.sql.session.timeZone",
                "Asia/Kolkata",
                () -> assertThat(sample.agree(sql, "pd.t").getFirst())
                        .contains("\"ts\" >")
                        .doesNotContain("GROUP BY"));
    }

    @Test
    void timestampsHaveNoZoneIfSparksHaveNone() {
        with(
                "spark.sql.session.timeZone",
                "Asia/Kolkata",
                () -> with("spark.sql.timestampType", "TIMESTAMP_NTZ", () -> {
                    Dataset<Row> hours = spark.sql("SELECT max(ts), max(hour(ts)) FROM pd.t WHERE id = 41");
                    assertThat(Sample.plan(hours)).contains("max(hour(");
                    assertThat(hours.first())
                            .isEqualTo(RowFactory.create(LocalDateTime.parse("1970-01-01T01:00:00.000123"), 1));
                }));
    }

    @Test
    void schedulesOnlyChunksThatMayMatch() {
        assertThat(spark.table("split").rdd().getNumPartitions()).isGreaterThan(5);
        assertThat(spark.table("split").where("country = 'DE'").rdd().getNumPartitions())
                .isEqualTo(2);
        assertThat(spark.table("split").where("country = 'XX'").rdd().getNumPartitions())
                .isZero();
        sample.agree("SELECT count(*), sum(small), max(text) FROM $t WHERE country = 'XX'", "split");
    }

    @Test
    void tellsThePlannerItsSize() {
        with("spark.sql.cbo.enabled", "true", () -> {
            var statistics = spark.table("whole")
                    .where("country = 'DE'")
                    .queryExecution()
                    .optimizedPlan()
                    .collectLeaves()
                    .head()
                    .stats();
            assertThat(statistics.rowCount().get().toLong()).isEqualTo(Sample.ROWS / 5);
        });
        assertThat(sample.agree("SELECT count(*) FROM $t a JOIN $t b ON a.small = b.id WHERE b.country = 'DE'", "split")
                        .getFirst())
                .contains("BroadcastHashJoin");
    }

    @Test
    void aPlannedQueryKeepsItsSnapshotAndTheNextTakesTheLatest() {
        sample.write(spark.range(10).toDF(), "moving").save();
        Dataset<Row> table = sample.read("moving");
        Dataset<Row> planned = table.selectExpr("sum(id)");
        assertThat(Sample.plan(planned)).contains("rows=10");
        sample.write(spark.range(3).toDF(), "moving").mode("overwrite").save();
        assertThat(planned.collectAsList()).containsExactly(RowFactory.create(45L));
        assertThat(table.count()).isEqualTo(3);

        Location location = new Location(sample.database().toString(), "MOVING");
        String secondScanOfTheSameQuery = QueryPlanningTracker.withTracker(
                planned.queryExecution().tracker(),
                () -> new ScanPlanner(location, table.schema(), true, 100)
                        .build()
                        .description());
        assertThat(secondScanOfTheSameQuery).contains("rows=10");
    }

    @Test
    void readsWhatTheEngineWrote() {
        sample.askEngine(
                "CREATE TABLE own AS SELECT sum(id) AS total, INTERVAL '1 month 2 days' AS span, [1.5::DOUBLE, NULL] AS list FROM t");
        assertThat(spark.table("pd.own").first()).hasToString("[4498500,1 months 2 days,ArraySeq(1.5, null)]");
    }

    @Test
    void saysWhatIsWrongWithARequest() {
        assertThatThrownBy(() -> sample.read("absent"))
                .hasMessageContainingAll(
                        "no table \"absent\"", sample.database().toString());
        assertThatThrownBy(() ->
                        spark.read().format("pdstore").load(sample.database().toString()))
                .hasMessageContaining("option(\"table\"");
        assertThatThrownBy(() ->
                        sample.reader("t").option("path", "s3a://bucket/db").load())
                .hasMessageContaining("all executors mount");
        assertThatThrownBy(
                        () -> sample.reader("t").option("rowsPerTask", 0).load().count())
                .hasMessageContaining("rowsPerTask must be");
        assertThatThrownBy(() -> sample.reader("t").schema("id STRING").load().count())
                .hasMessageContaining("no column \"id\" of type STRING");
    }

    private void with(String key, String value, Runnable test) {
        String before = spark.conf().get(key);
        spark.conf().set(key, value);
        try {
            test.run();
        } finally {
            spark.conf().set(key, before);
        }
    }
}
