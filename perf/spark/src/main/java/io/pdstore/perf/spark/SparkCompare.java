package io.pdstore.perf.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.Units;
import io.pdstore.cli.program.Arguments;
import io.pdstore.cli.program.Command;
import io.pdstore.cli.program.Program;
import io.pdstore.cli.program.Streams;
import io.pdstore.cli.program.TemporaryDirectory;
import io.pdstore.cli.program.Usage;
import io.pdstore.codec.PdStoreException;
import io.pdstore.perf.compare.Contest;
import io.pdstore.perf.workload.Source;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.SparkSession;

/** {@code perf/run spark}: runs suites in one local Spark, on Parquet files and through the connector. */
public final class SparkCompare implements Command {
    static final Program PROGRAM = new Program("perf/run", List.of(new SparkCompare()));

    public static void main(String[] arguments) {
        System.exit(PROGRAM.run(Streams.ofProcess(), arguments));
    }

    @Override
    public String name() {
        return "spark";
    }

    @Override
    public Usage usage() {
        return Contest.usage("perf/run spark", "Race Spark on Parquet");
    }

    @Override
    public void run(Arguments arguments, Streams streams) throws IOException {
        Contest contest = Contest.of(arguments);
        try (TemporaryDirectory work = new TemporaryDirectory()) {
            Path folder = contest.folder(work.path());
            List<StoredTwice> tables = new ArrayList<>();
            for (Source source : contest.sources(work.path())) tables.add(StoredTwice.of(source, folder));
            try (SparkSession spark = start(work.path())) {
                SparkRace race =
                        new SparkRace(spark, tables, contest.passes(), new PrintStream(streams.out(), true, UTF_8));
                int wrong = contest.suites().entrySet().stream()
                        .mapToInt(suite -> race.run(suite.getKey(), suite.getValue()))
                        .sum();
                if (wrong > 0) throw new PdStoreException(Units.count(wrong, "answer") + " could not be confirmed");
            }
        } catch (SQLException failure) {
            throw new PdStoreException("The Parquet files could not be written: " + failure.getMessage(), failure);
        }
    }

    private static SparkSession start(Path work) {
        return SparkSession.builder()
                .master("local[*]")
                .config("spark.ui.enabled", false)
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.sql.session.timeZone", "UTC")
                .config("spark.sql.shuffle.partitions", Runtime.getRuntime().availableProcessors())
                .config("spark.sql.warehouse.dir", work.resolve("warehouse").toString())
                .getOrCreate();
    }
}
