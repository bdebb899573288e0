package io.pdstore.exec.aggregate;

import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Nulls;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.expr.Evaluator;
import io.pdstore.exec.expr.Predicate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The lanes that take the same arguments from the same rows, such as those of {@code sum(x)} and {@code avg(x)}. It drops
 * the rows with a NULL argument, and counts the others, which tells the calls when their result is NULL.
 */
final class Feed {
    /** Makes a lane's input out of the arguments; null if they leave the lane as it is. */
    interface Input {
        Vector @Nullable [] of(Batch arguments);
    }

    private record Target(String purpose, Lanes.Ref lane, Input input) {}

    private static final Vector[] NO_INPUT = {};

    private final Lanes lanes;
    private final int keyCount;
    private final @Nullable Predicate filter;
    private final List<Evaluator> arguments;
    private final int strictArguments;
    private final Lanes.Ref count;
    private final List<Target> targets = new ArrayList<>();

    /**
     * @param strictArguments how many arguments, from the first, must not be NULL
     * @param count a lane that counts this feed's rows, and whether it is this feed's to fill
     */
    Feed(
            Lanes lanes,
            int keyCount,
            @Nullable Predicate filter,
            List<Evaluator> arguments,
            int strictArguments,
            Lanes.Ref count,
            boolean fillsCount) {
        this.lanes = lanes;
        this.keyCount = keyCount;
        this.filter = filter;
        this.arguments = arguments;
        this.strictArguments = strictArguments;
        this.count = count;
        if (fillsCount) targets.add(new Target("count", count, _ -> NO_INPUT));
    }

    Shape shape(int argument) {
        return arguments.get(argument).shape();
    }

    int argumentCount() {
        return arguments.size();
    }

    /** Adds a lane, unless one has the same purpose. Returns the column of the grouping's result where its state starts. */
    int lane(String purpose, Supplier<Lane> factory, Input input) {
        for (Target target : targets) {
            if (target.purpose.equals(purpose)) return keyCount + target.lane.column();
        }
        targets.add(new Target(purpose, lanes.add(factory), input));
        return keyCount + targets.getLast().lane.column();
    }

    int lane(String purpose, LongLane.Operation operation, Function<Batch, Vector> input) {
        return lane(purpose, () -> new LongLane(operation), batch -> new Vector[] {input.apply(batch)});
    }

    /** Of a batch of the grouping's result. */
    LongVector counts(Batch groups) {
        return (LongVector) groups.column(keyCount + count.column());
    }

    /** NULL flags for the groups that got no row. */
    boolean @Nullable [] empty(Batch groups) {
        return Nulls.at(
                Vectors.between(counts(groups).values(), groups.count(), 0, 0, groups.scratch()), groups.scratch());
    }

    void update(Batch rows, Lane[] states, Groups groupsOfRows) {
        if (targets.isEmpty()) return;
        Scratch scratch = rows.scratch();
        Selection kept = filter == null ? Selection.all(rows.count()) : filter.test(rows);
        if (kept.isEmpty()) return;
        Batch values = Evaluator.project(arguments, rows.select(kept));
        for (int i = 0; i < strictArguments && !kept.isEmpty(); i++) {
            if (!shape(i).nullable()) continue;
            Selection present = Vectors.notNull(values.column(i), scratch);
            values = values.select(present);
            kept = kept.narrow(present, scratch);
        }
        if (kept.isEmpty()) return;
        Groups groups = groupsOfRows.select(kept, scratch);
        // The count comes last, as a sum may have counted the rows on its way.
        for (Target target : targets.reversed()) {
            Vector[] input = target.input.of(values);
            if (input != null) states[target.lane.index()].add(groups, input, scratch);
        }
    }
}
