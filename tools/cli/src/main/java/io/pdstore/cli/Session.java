package io.pdstore.cli;

import io.pdstore.Database;
import io.pdstore.Priority;
import io.pdstore.Query;
import io.pdstore.Result;
import io.pdstore.Stats;
import io.pdstore.Units;
import io.pdstore.cli.program.Streams;
import io.pdstore.exec.sql.Parser;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs statements on a database and prints their results. Any thread may {@link #cancel}. */
final class Session {
    private final Database database;
    private final Streams streams;
    private volatile @Nullable Query running;

    Format format;
    int width;
    boolean timing;
    boolean escapeFormulas;
    Duration timeout = Duration.ZERO;
    String project = Query.DEFAULT_PROJECT;
    Priority priority = Priority.INTERACTIVE;

    Session(Database database, Streams streams) {
        this.database = database;
        this.streams = streams;
        this.format = streams.outIsTerminal() ? Format.TABLE : Format.CSV;
        this.width = streams.width();
    }

    /** Stops at the first statement that fails. */
    void runScript(String script) {
        for (String statement : Parser.split(script)) run(statement);
    }

    private void run(String statement) {
        long start = System.nanoTime();
        Query query = database.prepare(statement);
        query.timeout(timeout).project(project).priority(priority);
        running = query;
        try (Result result = query.start(List.of())) {
            long rows =
                    query.returnsRows() ? format.writer(width, escapeFormulas).write(result, streams::write) : 0;
            if (timing)
                streams.tell(Units.count(rows, "row") + " in " + Units.duration(System.nanoTime() - start)
                        + work(result.stats()));
        }
    }

    private static String work(Stats stats) {
        long rows = stats.rowsSkipped() + stats.rowsCached() + stats.rowsScanned();
        if (rows == 0) return "";
        return "; of " + Units.count(rows, "table row") + " " + Units.percent(stats.rowsSkipped(), rows) + " skipped, "
                + Units.percent(stats.rowsCached(), rows) + " cached, " + Units.percent(stats.rowsScanned(), rows)
                + " scanned"
                + (stats.spilledBytes() == 0 ? "" : "; " + Units.bytes(stats.spilledBytes()) + " spilled to disk");
    }

    void cancel() {
        Query query = running;
        if (query != null) query.cancel();
    }
}
