package io.pdstore.perf.compare;

import io.pdstore.perf.workload.Case;
import io.pdstore.perf.workload.Source;
import java.io.IOException;
import java.sql.SQLException;

/** A database under test, in a folder of its own. */
interface Engine extends AutoCloseable {
    String name();

    void load(Source source) throws IOException, SQLException;

    /** Runs the query and consumes its whole result; returns the nanoseconds that this took. */
    long time(Case query) throws IOException, SQLException;

    @Override
    void close() throws IOException, SQLException;
}
