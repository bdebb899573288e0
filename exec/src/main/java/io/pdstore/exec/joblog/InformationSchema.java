package io.pdstore.exec.joblog;

import static io.pdstore.codec.value.Type.BIGINT;
import static io.pdstore.codec.value.Type.DOUBLE;
import static io.pdstore.codec.value.Type.TIMESTAMP;
import static io.pdstore.codec.value.Type.VARCHAR;

import io.pdstore.JobInfo;
import io.pdstore.Jobs;
import io.pdstore.SlotUse;
import io.pdstore.StageInfo;
import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.bind.Command;
import io.pdstore.storage.Store;
import io.pdstore.storage.Table;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The views in which a database describes itself. Each is made anew for every statement that names it. */
public final class InformationSchema {
    public static final String PREFIX = "information_schema.";

    private static final String SCHEMA = "main";

    private record OfJob<T>(JobInfo job, int number, T part) {}

    private record Stored(String name, long rows, long bytes, List<Field> schema, List<String> partitionKeys) {}

    private record OfTable(String table, int number, Field field) {}

    private InformationSchema() {}

    /** @param name what follows the prefix */
    public static Command.Select view(String name, Jobs jobs, Store store) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "jobs" -> jobs(jobs.list(Integer.MAX_VALUE));
            case "job_stages" -> stages(parts(jobs, JobInfo::stages));
            case "jobs_timeline" -> timeline(parts(jobs, JobInfo::timeline));
            case "tables" -> tables(stored(store));
            case "columns" -> columns(stored(store));
            default ->
                throw new PdStoreException("information_schema has no view \"" + name
                        + "\"; it has jobs, job_stages, jobs_timeline, tables and columns");
        };
    }

    private static Command.Select jobs(List<JobInfo> jobs) {
        return new View<>(jobs)
                .column("job_id", VARCHAR, JobInfo::id)
                .column("created", TIMESTAMP, job -> time(job.created()))
                .column("project", VARCHAR, JobInfo::project)
                .column("reservation", VARCHAR, JobInfo::reservation)
                .column("priority", VARCHAR, job -> job.priority().label())
                .column("state", VARCHAR, job -> job.state().label())
                .column("queue_ms", DOUBLE, job -> millis(job.queueNanos()))
                .column("run_ms", DOUBLE, job -> millis(job.runNanos()))
                .column("slot_ms", DOUBLE, job -> millis(job.slotNanos()))
                .column("slot_wait_ms", DOUBLE, job -> millis(job.slotWaitNanos()))
                .column(
                        "rows_processed",
                        BIGINT,
                        job -> job.stats().rowsCached() + job.stats().rowsScanned())
                .column("bytes_processed", BIGINT, JobInfo::bytesProcessed)
                .column("rows_skipped", BIGINT, job -> job.stats().rowsSkipped())
                .column("rows_cached", BIGINT, job -> job.stats().rowsCached())
                .column("rows_scanned", BIGINT, job -> job.stats().rowsScanned())
                .column("cache_miss_bytes", BIGINT, JobInfo::cacheMissBytes)
                .column("peak_memory_bytes", BIGINT, job -> job.stats().peakBytes())
                .column("bytes_spilled", BIGINT, job -> job.stats().spilledBytes())
                .column("tables", Type.arrayOf(VARCHAR), JobInfo::tables)
                .column("error", VARCHAR, JobInfo::error)
                .column("sql", VARCHAR, JobInfo::sql)
                .select();
    }

    private static Command.Select stages(List<OfJob<StageInfo>> stages) {
        return new View<>(stages)
                .column("job_id", VARCHAR, row -> row.job.id())
                .column("stage", BIGINT, row -> (long) row.number)
                .column("name", VARCHAR, row -> row.part.name())
                .column("start_ms", DOUBLE, row -> millis(row.part.startNanos()))
                .column("run_ms", DOUBLE, row -> millis(row.part.nanos()))
                .column("parts", BIGINT, row -> row.part.parts())
                .column("slot_ms", DOUBLE, row -> millis(row.part.slotNanos()))
                .column("slot_wait_ms", DOUBLE, row -> millis(row.part.slotWaitNanos()))
                .select();
    }

    private static Command.Select timeline(List<OfJob<SlotUse>> seconds) {
        return new View<>(seconds)
                .column("period_start", TIMESTAMP, row -> time(row.part.second()))
                .column("job_id", VARCHAR, row -> row.job.id())
                .column("project", VARCHAR, row -> row.job.project())
                .column("reservation", VARCHAR, row -> row.job.reservation())
                .column("priority", VARCHAR, row -> row.job.priority().label())
                .column("slot_ms", DOUBLE, row -> millis(Math.round(row.part.slots() * 1e9)))
                .select();
    }

    private static Command.Select tables(List<Stored> tables) {
        return new View<>(tables)
                .column("table_schema", VARCHAR, _ -> SCHEMA)
                .column("table_name", VARCHAR, Stored::name)
                .column("table_type", VARCHAR, _ -> "BASE TABLE")
                .column("row_count", BIGINT, Stored::rows)
                .column("size_bytes", BIGINT, Stored::bytes)
                .column("partition_keys", Type.arrayOf(VARCHAR), Stored::partitionKeys)
                .select();
    }

    private static Command.Select columns(List<Stored> tables) {
        List<OfTable> columns = new ArrayList<>();
        for (Stored table : tables) {
            for (int i = 0; i < table.schema.size(); i++)
                columns.add(new OfTable(table.name, i + 1, table.schema.get(i)));
        }
        return new View<>(columns)
                .column("table_schema", VARCHAR, _ -> SCHEMA)
                .column("table_name", VARCHAR, OfTable::table)
                .column("column_name", VARCHAR, row -> row.field.name())
                .column("ordinal_position", BIGINT, row -> (long) row.number)
                .column("is_nullable", VARCHAR, _ -> "YES")
                .column("data_type", VARCHAR, row -> row.field.type().toString())
                .select();
    }

    private static <T> List<OfJob<T>> parts(Jobs jobs, Function<JobInfo, List<T>> partsOf) {
        List<OfJob<T>> rows = new ArrayList<>();
        for (JobInfo job : jobs.list(Integer.MAX_VALUE)) {
            int number = 1;
            for (T part : partsOf.apply(job)) rows.add(new OfJob<>(job, number++, part));
        }
        return rows;
    }

    private static List<Stored> stored(Store store) {
        List<Stored> tables = new ArrayList<>();
        for (String name : store.tableNames()) {
            try (Table table = store.table(name)) {
                if (table != null)
                    tables.add(new Stored(
                            table.name(), table.rowCount(), table.bytes(), table.schema(), table.partitionKeys()));
            }
        }
        return tables;
    }

    private static LocalDateTime time(Instant instant) {
        return LocalDateTime.ofInstant(instant.truncatedTo(ChronoUnit.MICROS), ZoneOffset.UTC);
    }

    /** To the microsecond. */
    private static double millis(long nanos) {
        return Math.round(nanos / 1e3) / 1e3;
    }
}
