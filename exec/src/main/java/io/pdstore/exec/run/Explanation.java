package io.pdstore.exec.run;

import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Exprs;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.scan.ScanCounts;
import io.pdstore.exec.schedule.Job;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A plan as indented lines of text, with what each node cost if it has been run. */
public final class Explanation {
    private final @Nullable Profile profile;
    private final Map<Plan, ScanCounts> scans;
    private final Set<Plan> shown = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<String> lines = new ArrayList<>();

    private Explanation(@Nullable Profile profile, Map<Plan, ScanCounts> scans) {
        this.profile = profile;
        this.scans = scans;
    }

    public static List<String> of(Plan plan) {
        Explanation explanation = new Explanation(null, Map.of());
        explanation.add(plan, 0);
        return explanation.lines;
    }

    /** Runs the plan, and drops its rows. */
    public static List<String> analyze(Plan plan, Profile profile, Executor executor, Job job) {
        Output output = new Output(executor.open(plan), job);
        while (!output.next(columns -> columns.length, false).isEmpty()) job.checkCancelled();
        Explanation explanation = new Explanation(profile, executor.scans());
        explanation.add(plan, 0);
        explanation.lines.add("Total: " + millis(job.elapsedNanos()) + ", peak memory "
                + megabytes(job.memory().peakBytes()) + ", spilled "
                + megabytes(job.memory().spilledBytes()));
        return explanation.lines;
    }

    private void add(Plan plan, int depth) {
        String indent = "  ".repeat(depth);
        lines.add(indent + Plans.describe(plan));
        if (!shown.add(plan)) return;
        String costs = costs(plan);
        if (!costs.isEmpty()) lines.add(indent + "  | " + costs);
        for (Plan input : Plans.inputs(plan)) add(input, depth + 1);
        if (plan instanceof Plan.Shared shared) add(shared.plan(), depth + 1);
        for (Expr expr : Plans.expressions(plan)) addSubqueries(expr, depth + 1);
    }

    private void addSubqueries(Expr expr, int depth) {
        if (expr instanceof Expr.Subquery subquery) add(subquery.plan(), depth);
        for (Expr child : Exprs.children(expr)) addSubqueries(child, depth);
    }

    private String costs(Plan plan) {
        StringJoiner text = new StringJoiner(", ");
        Profile.Costs own = profile == null ? null : profile.of(plan);
        if (own != null) {
            long rowsIn = 0;
            for (Plan input : Plans.inputs(plan)) rowsIn += rows(input);
            if (!Plans.inputs(plan).isEmpty()) text.add(rowsIn + " rows in");
            text.add(own.rows.get() + " rows out");
            text.add("built in " + millis(own.openNanos))
                    .add("streamed in " + millis(own.readNanos.get()) + " of slot time");
            if (own.peakBytes > 0) text.add("peak memory " + megabytes(own.peakBytes));
            if (own.spilledBytes > 0) text.add("spilled " + megabytes(own.spilledBytes));
        }
        ScanCounts counts = scans.get(plan);
        if (counts != null)
            text.add(counts.chunksSkipped() + " chunks skipped").add(counts.chunksScanned() + " scanned");
        return text.toString();
    }

    /** A scan under a filter is one source with it, and so has only its own counts. */
    private long rows(Plan plan) {
        Profile.Costs costs = profile == null ? null : profile.of(plan);
        ScanCounts counts = scans.get(plan);
        return costs != null ? costs.rows.get() : counts != null ? counts.rowsScanned() : 0;
    }

    private static String millis(long nanos) {
        return String.format(Locale.ROOT, "%.2f ms", (double) nanos / 1e6);
    }

    private static String megabytes(long bytes) {
        return String.format(Locale.ROOT, "%.1f MB", (double) bytes / 1e6);
    }
}
