package io.pdstore.perf.jmh;

import io.pdstore.perf.workload.WebLogWorkload;
import io.pdstore.perf.workload.Workload;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Whole queries on the web log. Any of its queries can be named; {@code row-count} shows a query's fixed cost. */
public class QueryBenchmark extends OnDatabase {
    @Param({
        "row-count",
        "all-days",
        "all-urls",
        "all-cities",
        "site-urls",
        "substring",
        "host-by-regex",
        "star",
        "last-record"
    })
    public String query = "";

    @Override
    Workload workload() {
        return new WebLogWorkload();
    }

    @Override
    String caseName() {
        return query;
    }

    @Benchmark
    public long run() {
        return countRows();
    }
}
