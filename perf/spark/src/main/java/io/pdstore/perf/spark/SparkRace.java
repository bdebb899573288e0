package io.pdstore.perf.spark;

import io.pdstore.Units;
import io.pdstore.cli.text.Printable;
import io.pdstore.codec.PdStoreException;
import io.pdstore.perf.compare.Answer;
import io.pdstore.perf.workload.Case;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerStageCompleted;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.util.QuotingUtils;
import org.jspecify.annotations.Nullable;

/** Runs each query on Parquet, on pdstore, and on pdstore split into tasks, and prints median times and shuffled bytes. */
final class SparkRace {
    /** Every so many queries are run beforehand, for the JIT. The others are new to Spark in the first pass, as clicks are. */
    private static final int WARM_UP_STEP = 7;

    private record Outcome(Answer answer, double millis, long shuffledBytes) {}

    private final List<SparkSession> sides;
    private final AtomicLong shuffledBytes = new AtomicLong();
    private final int passes;
    private final PrintStream out;

    SparkRace(SparkSession spark, List<StoredTwice> tables, int passes, PrintStream out) {
        this.sides = List.of(spark.newSession(), spark.newSession(), spark.newSession());
        this.passes = passes;
        this.out = out;
        for (StoredTwice table : tables) {
            String view = QuotingUtils.quoteIdentifier(table.name());
            table.inParquet(sides.get(0)).createOrReplaceTempView(view);
            table.inPdStore(sides.get(1), Map.of()).createOrReplaceTempView(view);
            table.split(sides.get(2)).createOrReplaceTempView(view);
        }
        spark.sparkContext().addSparkListener(new SparkListener() {
            @Override
            public void onStageCompleted(SparkListenerStageCompleted stage) {
                shuffledBytes.addAndGet(
                        stage.stageInfo().taskMetrics().shuffleWriteMetrics().bytesWritten());
            }
        });
    }

    /** Returns the number of queries that did not give Parquet's answer. */
    int run(String suite, List<Case> cases) {
        for (int query = 0; query < cases.size(); query += WARM_UP_STEP) {
            for (SparkSession side : sides) run(side, cases.get(query));
        }
        out.printf(
                "%n%-24s%10s%10s%10s   shuffled:%11s%11s%11s%n",
                suite + ", ms", "Parquet", "pdstore", "split", "Parquet", "pdstore", "split");
        double[] logMillis = new double[sides.size()];
        int wrong = 0;
        for (Case query : cases) {
            List<Outcome> medians =
                    sides.stream().map(side -> median(side, query)).toList();
            Optional<String> fault = medians.stream()
                    .flatMap(each -> each.answer.difference(medians.getFirst().answer, query.isOrdered()).stream())
                    .findFirst();
            if (fault.isPresent()) wrong++;
            for (int side = 0; side < logMillis.length; side++) logMillis[side] += Math.log(medians.get(side).millis);
            out.printf("%-24s", query.name());
            for (Outcome each : medians) out.printf("%10.0f", each.millis);
            out.printf("%12s", "");
            for (Outcome each : medians) out.printf("%11s", Units.bytes(each.shuffledBytes));
            out.println(fault.map(text -> "  WRONG: " + Printable.line(text)).orElse(""));
        }
        double[] means = Arrays.stream(logMillis)
                .map(sum -> Math.exp(sum / cases.size()))
                .toArray();
        out.printf("%-24s%10.0f%10.0f%10.0f%n", "geometric mean", means[0], means[1], means[2]);
        out.printf(
                "%s: %.2fx Spark on Parquet, %.2fx when split; %d of %d wrong%n",
                suite, means[0] / means[1], means[0] / means[2], wrong, cases.size());
        return wrong;
    }

    private Outcome median(SparkSession side, Case query) {
        return Stream.generate(() -> run(side, query))
                .limit(passes)
                .sorted(Comparator.comparingDouble(Outcome::millis))
                .toList()
                .get(passes / 2);
    }

    private Outcome run(SparkSession side, Case query) {
        SparkSession.setActiveSession(side);
        try {
            long start = System.nanoTime();
            List<Row> rows = side.sql(query.sql()).collectAsList();
            double millis = (System.nanoTime() - start) / 1e6;
            side.sparkContext().listenerBus().waitUntilEmpty();
            return new Outcome(
                    new Answer(rows.stream().map(SparkRace::values).toList()), millis, shuffledBytes.getAndSet(0));
        } catch (Exception failure) { // Scala throws checked exceptions that it does not declare.
            throw new PdStoreException(
                    "Spark failed on " + query.name() + "; --only can leave it out. " + failure.getMessage(), failure);
        }
    }

    private static List<@Nullable Object> values(Row row) {
        return IntStream.range(0, row.length())
                .<@Nullable Object>mapToObj(row::get)
                .toList();
    }
}
