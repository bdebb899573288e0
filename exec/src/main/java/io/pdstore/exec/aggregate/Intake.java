package io.pdstore.exec.aggregate;

import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Source;
import io.pdstore.exec.cache.ChunkResult;
import io.pdstore.exec.cache.ChunkResults;
import io.pdstore.exec.expr.Predicate;
import io.pdstore.exec.schedule.Job;
import io.pdstore.exec.schedule.Slot;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes an aggregation's input to its first grouping and to its detours: as rows, or as a chunk's cached groups. */
final class Intake implements ChunkResults.Aggregation {
    private final CallPlan plan;
    private final List<KeyedGrouping> groupings = new ArrayList<>();

    Intake(CallPlan plan, KeyedGrouping grouping, List<KeyedGrouping> detours) {
        this.plan = plan;
        groupings.add(grouping);
        groupings.addAll(detours);
    }

    void drain(Source input, @Nullable ChunkResults cached, Job job) {
        if (cached == null) {
            input.drain(job, (batch, slot) -> add(batch, null, slot));
            return;
        }
        StringBuilder form = new StringBuilder(" lanes " + plan.lanes().width());
        List<Shape> shapes = plan.argumentShapes();
        for (KeyedGrouping grouping : groupings) {
            for (GroupKey key : grouping.keys()) {
                shapes.add(key.first().shape());
                form.append(key.derived() == null ? " direct" : " derived");
            }
        }
        cached.drain(form.toString(), shapes, this, job);
    }

    @Override
    public void add(Batch batch, @Nullable ChunkResult result, Slot slot) {
        add(0, batch, plan.update(batch), result, slot);
        for (int i = 1; i < groupings.size(); i++) {
            Predicate filter = plan.detours().get(i - 1).filter();
            Batch rows = filter == null ? batch : batch.select(filter.test(batch));
            if (rows.count() > 0) add(i, rows, Update.COUNT, result, slot);
        }
    }

    private void add(int index, Batch rows, Update update, @Nullable ChunkResult result, Slot slot) {
        KeyedGrouping grouping = groupings.get(index);
        Vector[] keys = grouping.firstKeys(rows);
        Partial partial = grouping.partial(slot);
        Partial.Shrunk groups = result == null || !result.isComplete()
                ? null
                : partial.shrink(keys, rows.count(), update, result.maxGroups(), slot.scratch());
        if (result == null || groups == null) {
            if (result != null) result.abandon();
            partial.add(keys, rows.count(), update, slot);
        } else {
            result.add(
                    new ChunkResult.Groups(index, groups.keys(), groups.states().states(), groups.count()));
            partial.merge(groups, slot);
        }
    }

    @Override
    public void merge(ChunkResult.Groups groups, Slot slot) {
        KeyedGrouping grouping = groupings.get(groups.grouping());
        Vector[] keys = groups.keys().clone();
        for (int i = 0; i < keys.length; i++) {
            Dictionary dictionary = grouping.keys().get(i).first().shape().dictionary();
            if (dictionary != null) keys[i] = new IdVector(dictionary, ((IdVector) keys[i]).elements(), groups.count());
        }
        grouping.partial(slot).merge(new Partial.Shrunk(keys, new Update.Merge(groups.states()), groups.count()), slot);
    }
}
