package io.pdstore.exec.run;

import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.plan.Plans;
import io.pdstore.exec.scan.TableScan;
import io.pdstore.exec.schedule.Job;
import java.util.BitSet;
import java.util.List;

/** Tells from the dictionaries alone which chunks a plan of one table would read. */
public final class ChunksToScan {
    private ChunksToScan() {}

    public static BitSet of(Plan plan, Job job) {
        Plan input = plan instanceof Plan.Filter filter ? filter.input() : plan;
        if (input instanceof Plan.Scan && new Executor(job, null, null).open(plan) instanceof TableScan scan)
            return scan.chunksToScan();
        BitSet chunks = new BitSet();
        for (Plan below : plan instanceof Plan.Shared shared ? List.of(shared.plan()) : Plans.inputs(plan))
            chunks.or(of(below, job));
        return chunks;
    }
}
