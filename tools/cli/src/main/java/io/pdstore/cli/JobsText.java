package io.pdstore.cli;

import io.pdstore.Diagnosis;
import io.pdstore.JobInfo;
import io.pdstore.StageInfo;
import io.pdstore.Units;
import io.pdstore.cli.program.Streams;
import io.pdstore.cli.text.TextTable;
import io.pdstore.cli.text.TextTable.Heading;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** What {@code pdstore jobs} prints. */
final class JobsText {
    private static final int LISTED_SQL_LENGTH = 50;

    /** A line of the comparison, and if it is {@code listed}, a column of the list. */
    private record Fact(String name, boolean listed, boolean number, Function<JobInfo, String> text) {}

    private static final List<Fact> FACTS = List.of(
            new Fact("job", true, false, JobInfo::id),
            new Fact(
                    "created (UTC)",
                    true,
                    false,
                    job -> job.created()
                            .truncatedTo(ChronoUnit.SECONDS)
                            .toString()
                            .replace('T', ' ')
                            .replace("Z", "")),
            new Fact("project", true, false, JobInfo::project),
            new Fact("reservation", false, false, JobInfo::reservation),
            new Fact("priority", false, false, job -> job.priority().label()),
            new Fact("state", true, false, job -> job.state().label()),
            new Fact("queued", true, true, job -> Units.duration(job.queueNanos())),
            new Fact("ran", true, true, job -> Units.duration(job.runNanos())),
            new Fact("slot wait", false, true, job -> Units.duration(job.slotWaitNanos())),
            new Fact("slot time", false, true, job -> Units.duration(job.slotNanos())),
            new Fact("rows skipped", false, true, job -> Units.count(job.stats().rowsSkipped())),
            new Fact("rows cached", false, true, job -> Units.count(job.stats().rowsCached())),
            new Fact("rows scanned", true, true, job -> Units.count(job.stats().rowsScanned())),
            new Fact("processed", false, true, job -> Units.bytes(job.bytesProcessed())),
            new Fact("cache misses", false, true, job -> Units.bytes(job.cacheMissBytes())),
            new Fact("peak memory", false, true, job -> Units.bytes(job.stats().peakBytes())),
            new Fact("spilled", false, true, job -> Units.bytes(job.stats().spilledBytes())),
            new Fact("tables", false, false, job -> String.join(", ", job.tables())),
            new Fact("longest stage", false, false, JobsText::longestStage),
            new Fact("SQL", true, false, job -> opening(job.sql())));

    private JobsText() {}

    static void list(List<JobInfo> jobs, Streams streams) {
        if (jobs.isEmpty()) {
            streams.tell("No job is in the log. It gets one for every query, if the database can be written to.");
            return;
        }
        List<Fact> facts = FACTS.stream().filter(Fact::listed).toList();
        List<String[]> rows = new ArrayList<>();
        for (JobInfo job : jobs)
            rows.add(facts.stream().map(fact -> fact.text.apply(job)).toArray(String[]::new));
        print(facts.stream().map(fact -> new Heading(fact.name, fact.number)).toList(), rows, streams);
    }

    static void compare(Diagnosis diagnosis, Streams streams) {
        List<String[]> rows = new ArrayList<>();
        for (Fact fact : FACTS)
            rows.add(new String[] {fact.name, fact.text.apply(diagnosis.slow()), fact.text.apply(diagnosis.fast())});
        print(List.of(new Heading("", false), new Heading("slow", false), new Heading("fast", false)), rows, streams);
        streams.print("\n" + diagnosis.summary());
        for (Diagnosis.Finding finding : diagnosis.findings()) {
            streams.print("  " + finding.cause().label() + ", about " + Units.duration(finding.nanos()) + ": "
                    + finding.evidence());
        }
    }

    private static void print(List<Heading> headings, List<String[]> rows, Streams streams) {
        streams.print(new TextTable(headings, streams.width()).render(rows).stripTrailing());
    }

    private static String longestStage(JobInfo job) {
        return job.stages().stream()
                .max(Comparator.comparingLong(StageInfo::nanos))
                .map(stage -> stage.name() + ", " + Units.duration(stage.nanos()))
                .orElse("");
    }

    private static String opening(String sql) {
        String line = sql.strip().replaceAll("\\s+", " ");
        if (line.codePointCount(0, line.length()) <= LISTED_SQL_LENGTH) return line;
        return line.substring(0, line.offsetByCodePoints(0, LISTED_SQL_LENGTH - 1)) + "…";
    }
}
