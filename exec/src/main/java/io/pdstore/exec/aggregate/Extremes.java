package io.pdstore.exec.aggregate;

import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.ValueOrder;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.expr.Evaluator;
import java.util.List;

/** MIN, MAX, ARG_MIN and ARG_MAX. On a coded column they work on ids, and the result stays coded. */
final class Extremes {
    private Extremes() {}

    static Evaluator of(Feed feed, boolean greatest) {
        Shape shape = feed.shape(0).withNullable(true);
        if (!shape.isCoded() && shape.type().isBytes()) return bestRow(feed, greatest, 0);
        LongLane.Operation operation = greatest ? LongLane.Operation.MAX : LongLane.Operation.MIN;
        int column = feed.lane(
                operation.name(),
                operation,
                rows -> rows.column(0) instanceof LongVector values
                        ? new LongVector(ValueOrder.keys(shape.type(), values, rows.scratch()), null, rows.count())
                        : rows.column(0));
        return new Evaluator(shape, groups -> {
            int count = groups.count();
            long[] best = ((LongVector) groups.column(column)).values();
            if (shape.dictionary() == null) {
                return new LongVector(
                        ValueOrder.values(shape.type(), best, count, groups.scratch()), feed.empty(groups), count);
            }
            long[] counts = feed.counts(groups).values();
            int[] ids = groups.scratch().ints(count);
            for (int i = 0; i < count; i++) ids[i] = counts[i] == 0 ? Dictionary.NULL_ID : (int) best[i];
            return new IdVector(shape.dictionary(), ids, count);
        });
    }

    /** The first argument in the row where argument {@code by} is least or greatest. */
    static Evaluator bestRow(Feed feed, boolean greatest, int by) {
        List<Shape> shapes = by == 0 ? List.of(feed.shape(0)) : List.of(feed.shape(by), feed.shape(0));
        int first = feed.lane(
                greatest ? "greatest" : "least",
                () -> new BestRowLane(shapes, greatest),
                rows -> by == 0 ? rows.columns() : new Vector[] {rows.column(by), rows.column(0)});
        return new Evaluator(feed.shape(0).withNullable(true), groups -> groups.column(first + shapes.size() - 1));
    }
}
