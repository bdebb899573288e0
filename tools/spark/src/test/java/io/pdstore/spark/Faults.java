package io.pdstore.spark;

import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Rows of the numbers from 0, in two tasks, of which the second meets a fault after it has written segments. */
enum Faults implements MapFunction<Long, Long> {
    ONCE,
    ALWAYS,
    EXECUTOR_DIES;

    static final long ROWS = 200_000;

    Dataset<Row> rows(SparkSession spark) {
        return spark.range(0, ROWS, 1, 2)
                .map(this, Encoders.LONG())
                .selectExpr("value AS n", "sha2(string(value), 512) AS padding");
    }

    @Override
    public Long call(Long number) {
        if (number == ROWS - 1 && (this == ALWAYS || TaskContext.get().attemptNumber() == 0)) {
            if (this == EXECUTOR_DIES) Runtime.getRuntime().halt(1);
            throw new IllegalStateException("a planted fault");
        }
        return number;
    }
}
