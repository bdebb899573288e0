package io.pdstore.exec.run;

import io.pdstore.Stats;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Layout;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Source;
import io.pdstore.exec.bind.Command;
import io.pdstore.exec.cache.Cache;
import io.pdstore.exec.cache.Shelves;
import io.pdstore.exec.cache.VirtualColumnRule;
import io.pdstore.exec.optimize.Optimizer;
import io.pdstore.exec.optimize.ValueCountScan;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.scan.ScanCounts;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.spool.Slice;
import io.pdstore.storage.Store;
import io.pdstore.storage.Table;
import io.pdstore.storage.TableWriter;
import io.pdstore.storage.WriteOptions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Carries out one bound statement, beginning when its first rows are asked for. */
public final class Run {
    private static final int BATCHES_PER_PART_BITS = 32;

    private final Command command;
    private final Store store;
    private final Job job;
    private final boolean usesVirtualColumns;
    private final @Nullable Shelves shelves;
    private final Executor executor;
    private final @Nullable Profile profile;
    private @Nullable Output output;

    /** @param shelves null to keep nothing in memory for later queries */
    public Run(Command command, Store store, Job job, boolean usesVirtualColumns, @Nullable Shelves shelves) {
        this.usesVirtualColumns = usesVirtualColumns;
        this.shelves = shelves;
        this.command = command;
        this.store = store;
        this.job = job;
        this.profile = command instanceof Command.Explain explain && explain.analyze() ? new Profile() : null;
        this.executor = new Executor(job, profile, shelves == null ? null : new Cache(shelves));
    }

    public static List<Field> fields(Command.Select select) {
        List<Variable> columns = select.plan().output();
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++)
            fields.add(new Field(select.names().get(i), columns.get(i).type()));
        return Collections.unmodifiableList(fields);
    }

    /** As {@link Output#next}. The job holds slots only within this call. */
    public <T> List<T> next(Function<FlatVector[], T> encode, boolean keeps) {
        if (output != null && !output.mayHaveMore()) return List.of();
        job.enter();
        try {
            if (output == null) output = new Output(open(), job);
            return output.next(encode, keeps);
        } finally {
            job.leave();
        }
    }

    private Source open() {
        switch (command) {
            case Command.Select select -> {
                return executor.open(plan(select, usesVirtualColumns));
            }
            case Command.Explain explain -> {
                // Only a query that runs may make a virtual column.
                return explain(plan(explain.query(), usesVirtualColumns && explain.analyze()));
            }
            case Command.CreateTable create -> create(create);
            case Command.DropTable drop -> {
                if (!drop.ifExists() || exists(drop.name())) store.drop(drop.name());
            }
        }
        return Slice.source(Layout.EMPTY, List.of());
    }

    private Plan plan(Command.Select select, boolean withVirtualColumns) {
        Plan plan = Optimizer.optimize(select.plan());
        return ValueCountScan.apply(withVirtualColumns ? VirtualColumnRule.apply(plan, shelves, job) : plan);
    }

    private Source explain(Plan plan) {
        List<String> lines = profile == null ? Explanation.of(plan) : Explanation.analyze(plan, profile, executor, job);
        Vector[] text = {JavaValues.vector(Type.VARCHAR, lines)};
        Layout layout = new Layout(List.of(), List.of(Shape.flat(Type.VARCHAR)));
        return Source.of(layout, 1, (_, slot, sink) -> sink.accept(Batch.of(text, lines.size(), slot.scratch())));
    }

    private boolean exists(String name) {
        try (Table table = store.table(name)) {
            return table != null;
        }
    }

    private void create(Command.CreateTable create) {
        if (create.ifNotExists() && exists(create.name())) return;
        List<Field> schema = new ArrayList<>(fields(create.query()));
        schema.replaceAll(field -> field.type().equals(Type.NULL) ? new Field(field.name(), Type.BIGINT) : field);
        WriteOptions.Mode mode = create.orReplace() ? WriteOptions.Mode.REPLACE : WriteOptions.Mode.CREATE;
        try (TableWriter writer = store.write(
                create.name(), schema, new WriteOptions(mode, List.of(), WriteOptions.DEFAULT_CHUNK_ROWS))) {
            Source rows = executor.open(plan(create.query(), usesVirtualColumns));
            job.nameStages("Write");
            job.forEach(rows.parts(), (part, slot) -> {
                long[] sequence = {(long) part << BATCHES_PER_PART_BITS};
                rows.read(part, slot, batch -> {
                    FlatVector[] columns = new FlatVector[schema.size()];
                    for (int i = 0; i < columns.length; i++) columns[i] = batch.flat(i);
                    writer.append(sequence[0]++, columns);
                    return true;
                });
            });
            job.checkCancelled();
            writer.commit();
        }
    }

    /** Any thread may ask. */
    public long bytesProcessed() {
        long bytes = 0;
        for (ScanCounts counts : executor.allScans()) bytes += counts.bytesScanned();
        return bytes;
    }

    /** Any thread may ask. */
    public Stats stats() {
        long skipped = 0;
        long cached = 0;
        long scanned = 0;
        for (ScanCounts counts : executor.allScans()) {
            skipped += counts.rowsSkipped();
            cached += counts.rowsCached();
            scanned += counts.rowsScanned();
        }
        return new Stats(
                job.elapsedNanos(),
                skipped,
                cached,
                scanned,
                job.memory().peakBytes(),
                job.memory().spilledBytes());
    }
}
