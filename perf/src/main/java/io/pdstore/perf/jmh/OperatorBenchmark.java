package io.pdstore.perf.jmh;

import io.pdstore.perf.workload.Shape;
import io.pdstore.perf.workload.Workload;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Each operator, in a query where it does nearly all the work. Any query of a {@link Shape} can be named. */
public class OperatorBenchmark extends OnDatabase {
    @Param({
        "filter",
        "project",
        "group-small",
        "group-large",
        "group-two-large",
        "distinct",
        "top-n",
        "sort",
        "join-small",
        "join-large",
        "semi-join",
        "window-rank",
        "window-frame",
        "union",
        "like",
        "quantile"
    })
    public String operator = "";

    @Override
    Workload workload() {
        return Shape.NO_KEY;
    }

    @Override
    String caseName() {
        return operator;
    }

    @Benchmark
    public long run() {
        return countRows();
    }
}
