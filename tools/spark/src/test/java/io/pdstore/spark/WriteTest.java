package io.pdstore.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdstore.Database;
import io.pdstore.storage.Table;
import java.io.IOException;
import java.util.Map;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

class WriteTest {
    private final Sample sample = Sample.local();
    private final SparkSession spark = sample.spark();

    @Test
    void theEngineReadsWhatSparkWrote() {
        assertThat(sample.askEngine("SELECT text, small, price, day, ts, tags, nested FROM t WHERE id = 49"))
                .hasToString(
                        "[😀, -1, 6.13, 1970-01-19, 1970-01-01T09:00:00.001107, [x, null, 1, ], [[1, null], null]]");
    }

    @Test
    void appendsByNameAndOverwritesWithOtherColumns() {
        sample.write(spark.sql("SELECT 1 AS a, 'x' AS b"), "grown").save();
        sample.write(spark.sql("SELECT 'y' AS b, 2.5F AS c"), "grown").save();
        assertThat(sample.read("grown").orderBy("b").collectAsList()).hasToString("[[1,x,null], [null,y,2.5]]");
        assertThatThrownBy(() ->
                        sample.write(spark.sql("SELECT 1.5D AS a"), "grown").save())
                .hasMessageContaining("is BIGINT in the table but DOUBLE");
        sample.write(sample.read("grown").selectExpr("upper(b) AS d"), "grown")
                .mode("overwrite")
                .save();
        assertThat(sample.askEngine("SELECT * FROM grown ORDER BY d")).containsExactly("X");
    }

    @Test
    void aRetriedTaskAddsItsRowsOnce() throws IOException {
        sample.write(Faults.ONCE.rows(spark), "retried").save();
        assertThat(sample.askEngine("SELECT count(*), count(DISTINCT n) FROM retried"))
                .containsExactly(Faults.ROWS, Faults.ROWS);
        assertThat(sample.strayBytes("retried")).isZero();
    }

    @Test
    void aFailedJobLeavesTheTableAsItWas() throws IOException {
        spark.sql("CREATE TABLE pd.kept AS SELECT 7 AS n");
        assertThatThrownBy(() -> Faults.ALWAYS.rows(spark).writeTo("pd.kept").replace())
                .hasMessageContaining("a planted fault");
        assertThat(sample.strayBytes("kept")).isZero();
        spark.sql("INSERT INTO pd.kept VALUES (8)");
        assertThat(sample.askEngine("SELECT count(*), min(n) FROM kept")).containsExactly(2L, 7L);
    }

    @Test
    void theCatalogCreatesFillsReplacesAndDrops() {
        spark.sql(
                "CREATE TABLE pd.Made (n INT, `k.ey` VARCHAR(9), at TIMESTAMP_NTZ) USING pdstore PARTITIONED BY (`k.ey`)");
        assertThat(spark.table("pd.made").count()).isZero();
        assertThat(spark.sql("SHOW TABLES IN pd").collectAsList())
                .anyMatch(row -> row.getString(1).equals("Made"));
        spark.sql("INSERT INTO pd.made VALUES (1, 'a', NULL), (2, 'b', TIMESTAMP_NTZ '2026-01-02 03:04:05')");
        spark.sql("INSERT OVERWRITE pd.made SELECT n * 10, `k.ey`, at FROM pd.made");
        assertThat(spark.sql("SELECT sum(n), string(max(at)) FROM pd.made").first())
                .hasToString("[30,2026-01-02 03:04:05]");
        try (Database engine = Database.open(sample.database());
                Table table = engine.store().table("made")) {
            assertThat(table.partitionKeys()).containsExactly("k.ey");
        }
        assertThatThrownBy(() -> spark.sql("CREATE TABLE pd.made AS SELECT 1 AS n"))
                .hasMessageContaining("TABLE_OR_VIEW_ALREADY_EXISTS");
        spark.sql("REPLACE TABLE pd.made (other DATE)");
        assertThat(spark.table("pd.made").columns()).containsExactly("other");
        spark.sql("DROP TABLE pd.made");
        assertThatThrownBy(() -> spark.table("pd.made")).hasMessageContaining("TABLE_OR_VIEW_NOT_FOUND");
    }

    @Test
    void refusesWhatItCannotKeep() {
        Map.of(
                        "AS SELECT map(1, 2) AS m", "Column \"m\" holds MAP",
                        "AS SELECT 'a' COLLATE UTF8_LCASE AS s", "COLLATE UTF8_LCASE, which pdstore cannot store",
                        "AS SELECT CAST(X'FF' AS STRING) AS s", "not valid UTF-8",
                        "(n INT) PARTITIONED BY (bucket(4, n))", "not by bucket",
                        "(n INT) LOCATION '/elsewhere'", "cannot have the property")
                .forEach((definition, message) -> assertThatThrownBy(
                                () -> spark.sql("CREATE TABLE pd.refused " + definition))
                        .hasMessageContaining(message));
        assertThat(sample.database().resolve("refused.pdtable")).doesNotExist();
    }
}
