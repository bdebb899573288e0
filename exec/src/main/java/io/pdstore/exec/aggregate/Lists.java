package io.pdstore.exec.aggregate;

import io.pdstore.codec.value.OrderedBytes;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.expr.Evaluator;
import io.pdstore.exec.order.RowOrder;
import java.util.Arrays;

/** ARRAY_AGG. Each row adds its element, followed by the values it is to be ordered by, to its group's list. */
final class Lists {
    private Lists() {}

    /** The feed's arguments are the element and then the order's keys. */
    static Evaluator of(Feed feed, RowOrder order, Type type) {
        int column = collect(feed);
        return new Evaluator(Shape.flat(type), groups -> {
            BytesVector lists = (BytesVector) groups.column(column);
            if (order.keys().isEmpty()) return lists.withNulls(feed.empty(groups));
            Scratch scratch = groups.scratch();
            Scratch perGroup = new Scratch();
            VectorBuilder arrays = new VectorBuilder(type, groups.count(), scratch);
            for (int group = 0; group < groups.count(); group++, perGroup.release(0)) {
                FlatVector[] rows = rows(feed, lists, group, perGroup);
                int count = rows[0].count();
                int[] sorted = order.sort(Arrays.copyOfRange(rows, 1, rows.length), count, count, perGroup);
                for (int i = 0; i < count; i++) OrderedBytes.append(type.element(), rows[0], sorted[i], arrays);
                arrays.endValue();
            }
            return arrays.build().withNulls(feed.empty(groups));
        });
    }

    /** Adds a lane that lists all arguments of all rows. */
    static int collect(Feed feed) {
        return feed.lane("list", ListLane::new, rows -> {
            FlatVector[] values = new FlatVector[rows.width()];
            for (int i = 0; i < values.length; i++) values[i] = rows.flat(i);
            VectorBuilder pieces = new VectorBuilder(Type.VARCHAR, rows.count(), rows.scratch());
            for (int row = 0; row < rows.count(); row++) {
                for (int i = 0; i < values.length; i++)
                    OrderedBytes.append(feed.shape(i).type(), values[i], row, pieces);
                pieces.endValue();
            }
            return new Vector[] {pieces.build()};
        });
    }

    /** What {@link #collect} has listed for one group. */
    static FlatVector[] rows(Feed feed, BytesVector lists, int group, Scratch scratch) {
        VectorBuilder[] builders = new VectorBuilder[feed.argumentCount()];
        for (int i = 0; i < builders.length; i++)
            builders[i] = new VectorBuilder(feed.shape(i).type(), Long.SIZE, scratch);
        for (int at = lists.starts()[group]; at < lists.ends()[group]; ) {
            for (int i = 0; i < builders.length; i++)
                at = OrderedBytes.read(feed.shape(i).type(), lists.data(), at, builders[i]);
        }
        FlatVector[] rows = new FlatVector[builders.length];
        for (int i = 0; i < rows.length; i++) rows[i] = builders[i].build();
        return rows;
    }
}
