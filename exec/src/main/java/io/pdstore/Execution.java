package io.pdstore;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.PdStoreException;
import io.pdstore.exec.bind.Binder;
import io.pdstore.exec.bind.Command;
import io.pdstore.exec.run.Run;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.sql.Statement;
import io.pdstore.storage.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of a statement, from binding to its entry in the job log. It owns the job and its tables until {@link #end}. */
final class Execution {
    /** What is logged of the SQL and of an error. */
    private static final int MAX_TEXT_LENGTH = 10_000;

    private final Database database;
    private final Job job;
    private final String sql;
    private final Snapshots tables;
    private final long cacheMissAtStart;
    private volatile List<String> tableNames = List.of();
    private volatile @Nullable Run run;

    Execution(Database database, Job job, String sql, @Nullable Table pinned) {
        this.database = database;
        this.job = job;
        this.sql = shorten(sql);
        this.tables = new Snapshots(database, pinned);
        this.cacheMissAtStart = database.budget().cacheMissBytes();
    }

    Job job() {
        return job;
    }

    Command bind(Statement statement, List<@Nullable Object> parameters) {
        try {
            Command command = Binder.bind(statement, tables, parameters);
            run = new Run(command, database.store(), job, database.settings().cache(), database.shelves());
            if (command instanceof Command.Select && tables.openedNames().size() == 1) {
                database.rehearsal()
                        .offer(statement.sql(), parameters, tables.openedNames().getFirst());
            }
            return command;
        } finally {
            tableNames = tables.openedNames();
        }
    }

    Run run() {
        return requireNonNull(run);
    }

    /** Any thread may ask, at any time. */
    JobInfo progress() {
        return info(job.isQueued() ? JobInfo.State.QUEUED : JobInfo.State.RUNNING, null);
    }

    JobInfo end(@Nullable Throwable failure) {
        JobInfo info;
        if (failure == null) {
            info = info(JobInfo.State.DONE, null);
        } else {
            String error = shorten(
                    failure instanceof PdStoreException ? String.valueOf(failure.getMessage()) : failure.toString());
            info = info(failure instanceof CancelledException ? JobInfo.State.CANCELLED : JobInfo.State.FAILED, error);
        }
        try {
            job.close();
            tables.close();
        } finally {
            database.jobs().ended(info);
        }
        return info;
    }

    private JobInfo info(JobInfo.State state, @Nullable String error) {
        Run bound = run;
        Job.Usage usage = job.usage();
        return new JobInfo(
                job.id(),
                sql,
                job.project(),
                job.reservation(),
                job.priority(),
                state,
                job.created(),
                usage.queueNanos(),
                bound == null ? 0 : bound.bytesProcessed(),
                database.budget().cacheMissBytes() - cacheMissAtStart,
                bound == null ? new Stats(job.elapsedNanos(), 0, 0, 0, 0, 0) : bound.stats(),
                tableNames,
                error,
                usage.stages(),
                usage.timeline());
    }

    private static String shorten(String text) {
        return text.length() <= MAX_TEXT_LENGTH ? text : text.substring(0, MAX_TEXT_LENGTH) + "…";
    }
}
