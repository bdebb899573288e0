package io.pdstore.perf.jmh;

import io.pdstore.cli.program.TemporaryDirectory;
import io.pdstore.perf.workload.Source;
import io.pdstore.perf.workload.Workload;
import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** A benchmark with a generated workload in a temporary directory. */
@SuppressWarnings("NullAway.Init")
public abstract class OnWorkload extends Timed {
    @Param("500000")
    public int rows;

    TemporaryDirectory work;
    List<Source> sources;

    abstract Workload workload();

    @Setup
    public void generate() throws IOException {
        work = new TemporaryDirectory();
        sources = workload().sources(work.path(), rows);
    }

    @TearDown
    public void delete() {
        work.close();
    }
}
