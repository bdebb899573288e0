package io.pdstore.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two executor processes that have Spark's own jars, and of pdstore only the jar that users get. */
class ClusterIT {
    @Test
    void executorsReadAndWriteAndOneMayDie(@TempDir Path folder) throws IOException {
        layOutSparkHome(Path.of(System.getenv("SPARK_HOME")));
        SparkSession.Builder cluster = SparkSession.builder()
                .master("local-cluster[2,1,1024]")
                .config(
                        "spark.jars",
                        Path.of("target/pdstore-spark.jar").toAbsolutePath().toString())
                .config("spark.scheduler.minRegisteredResourcesRatio", 1)
                .config("spark.scheduler.maxRegisteredResourcesWaitingTime", "5min")
                .config("spark.cores.max", 2)
                .config("spark.executorEnv.JAVA_HOME", System.getProperty("java.home"))
                .config(
                        "spark.executor.extraClassPath",
                        Path.of("target/test-classes").toAbsolutePath().toString())
                .config(
                        "spark.executor.extraJavaOptions",
                        "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dpdstore.simd=on");
        Sample sample = Sample.start(cluster, folder);
        try (SparkSession spark = sample.spark()) {
            assertThat(spark.sparkContext().getExecutorIds().size()).isEqualTo(2);
            sample.agree("SELECT * FROM $t WHERE country = 'DE'", "pd.t");
            assertThat(sample.agree(
                                    "SELECT text, count(*), avg(small), max(ts) FROM $t WHERE url LIKE '%1%' GROUP BY text",
                                    "split")
                            .getFirst())
                    .contains("Exchange", "contains(\"url\", '1') GROUP BY 1");

            sample.write(Faults.EXECUTOR_DIES.rows(spark), "survived").save();
            assertThat(sample.askEngine("SELECT count(*), count(DISTINCT n) FROM survived"))
                    .containsExactly(Faults.ROWS, Faults.ROWS);
            assertThat(sample.strayBytes("survived")).isZero();
        }
    }

    private static void layOutSparkHome(Path home) throws IOException {
        org.apache.commons.io.FileUtils.deleteDirectory(home.toFile());
        Path jars = Files.createDirectories(home.resolve("jars"));
        Files.createFile(home.resolve("RELEASE"));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            Path jar = Path.of(entry);
            if (entry.endsWith(".jar") && !jar.getFileName().toString().startsWith("pdstore")) {
                Files.createSymbolicLink(jars.resolve(jar.getFileName()), jar);
            }
        }
    }
}
