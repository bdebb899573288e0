package io.pdstore;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.bind.Binder;
import io.pdstore.exec.bind.Command;
import io.pdstore.exec.optimize.Optimizer;
import io.pdstore.exec.run.ChunksToScan;
import io.pdstore.exec.run.Run;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.sql.Statement;
import io.pdstore.storage.Table;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A parsed statement. Each run sees the tables as they are when it starts. Thread-safe. */
public final class Query {
    public static final String DEFAULT_PROJECT = "default";

    private static final int MAX_PROJECT_LENGTH = 200;
    private static final List<Field> PLAN_COLUMNS = List.of(new Field("plan", Type.VARCHAR));

    private final Database database;
    private final Statement statement;
    private final Set<Job> jobs = ConcurrentHashMap.newKeySet();
    private volatile long timeoutNanos;
    private volatile @Nullable Table pinned;
    private volatile String project = DEFAULT_PROJECT;
    private volatile Priority priority = Priority.INTERACTIVE;

    Query(Database database, Statement statement) {
        this.database = database;
        this.statement = statement;
    }

    public int parameterCount() {
        return statement.parameterCount();
    }

    public boolean returnsRows() {
        return !(statement.action() instanceof Statement.CreateTable
                || statement.action() instanceof Statement.DropTable);
    }

    /** The columns that a run with these parameters would give. */
    public List<Field> columns(List<@Nullable Object> parameters) {
        try (Snapshots tables = new Snapshots(database, pinned)) {
            return columns(Binder.bind(statement, tables, parameters));
        }
    }

    /** Limits each later run, from its start to its last row. Zero is no limit. */
    public Query timeout(Duration timeout) {
        timeoutNanos = TimeUnit.NANOSECONDS.convert(timeout);
        return this;
    }

    /** Whose later runs these are. Busy projects get equal shares of their reservation, however many jobs each has. */
    public Query project(String name) {
        project = checkProject(name);
        return this;
    }

    /** Returns the name, if a project may have it. */
    public static String checkProject(String name) {
        if (!name.isBlank() && name.length() <= MAX_PROJECT_LENGTH) return name;
        throw new PdStoreException(
                "A project's name must have 1 to " + MAX_PROJECT_LENGTH + " characters, and not only spaces");
    }

    public Query priority(Priority priority) {
        this.priority = priority;
        return this;
    }

    /** Makes later runs read this snapshot or slice wherever they name its table. It must be open when they start. */
    public Query reading(Table table) {
        pinned = table;
        return this;
    }

    /** For a SELECT from one table: the chunks that its filter does not rule out by their dictionaries. */
    public BitSet chunksToScan(List<@Nullable Object> parameters) {
        try (Snapshots tables = new Snapshots(database, pinned);
                Job job = database.newJob(project, priority, timeoutNanos)) {
            if (!(Binder.bind(statement, tables, parameters) instanceof Command.Select select)) {
                throw new PdStoreException("Only a SELECT has chunks to scan");
            }
            job.enter();
            try {
                return ChunksToScan.of(Optimizer.optimize(select.plan()), job);
            } finally {
                job.leave();
            }
        }
    }

    /** Makes the runs in progress end with a {@link CancelledException}. */
    public void cancel() {
        for (Job job : jobs) job.cancel();
    }

    /** CREATE and DROP are done when this returns. Anything else queues and works as the rows are read. */
    public Result start(List<@Nullable Object> parameters) {
        Job job = database.newJob(project, priority, timeoutNanos);
        Execution execution = new Execution(database, job, statement.sql(), pinned);
        jobs.add(job);
        Result result;
        try {
            result = new Result(columns(execution.bind(statement, parameters)), execution, jobs);
        } catch (RuntimeException | Error e) {
            jobs.remove(job);
            execution.end(e);
            throw e;
        }
        database.jobs().started(result);
        if (!returnsRows()) result.next();
        return result;
    }

    private static List<Field> columns(Command command) {
        return switch (command) {
            case Command.Select select -> Run.fields(select);
            case Command.Explain _ -> PLAN_COLUMNS;
            case Command.CreateTable _, Command.DropTable _ -> List.of();
        };
    }
}
