package io.pdstore.exec.aggregate;

import io.pdstore.exec.batch.Source;
import io.pdstore.exec.cache.ChunkResults;
import io.pdstore.exec.expr.Compiler;
import io.pdstore.exec.expr.Evaluator;
import io.pdstore.exec.plan.AggregateCall;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Variable;
import io.pdstore.exec.schedule.Job;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a {@link Plan.Aggregate}. */
public final class Aggregator {
    private Aggregator() {}

    public static Source aggregate(
            Source input,
            List<Expr> keyExprs,
            List<AggregateCall> calls,
            List<Variable> output,
            @Nullable ChunkResults cached,
            Job job) {
        Compiler compiler = new Compiler(input.layout(), job.memory());
        List<GroupKey> keys = new ArrayList<>();
        List<Evaluator> results = new ArrayList<>();
        for (Expr expr : keyExprs) {
            int column = keys.size();
            keys.add(GroupKey.of(expr, compiler));
            results.add(new Evaluator(keys.getLast().shape(), batch -> batch.column(column)));
        }
        CallPlan plan = new CallPlan(compiler, keys);
        for (AggregateCall call : calls) results.add(plan.add(call));
        KeyedGrouping grouping =
                new KeyedGrouping(keys, calls.isEmpty() ? new Lanes() : plan.lanes(), input.parts(), job);
        List<KeyedGrouping> detours = new ArrayList<>();
        for (CallPlan.Detour detour : plan.detours())
            detours.add(new KeyedGrouping(detour.keys(), detour.lanes(), input.parts(), job));

        new Intake(plan, grouping, detours).drain(input, cached, job);
        for (int i = 0; i < detours.size(); i++) {
            Feed feed = plan.detours().get(i).feed();
            detours.get(i)
                    .finish()
                    .drain(
                            job,
                            (batch, slot) -> grouping.addKeyed(
                                    batch, (states, groups, _) -> feed.update(batch, states, groups), slot));
            detours.get(i).clear();
        }
        return Evaluator.project(results, output, grouping.finish());
    }
}
