package io.pdstore.exec.aggregate;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.ValueOrder;
import io.pdstore.codec.vector.Vector;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.expr.Evaluator;
import io.pdstore.exec.order.RowOrder;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/**
 * Exact quantiles. Each group lists its values, or, if they are coded, each distinct id with how often it occurs, and
 * the wanted ranks are found by selection instead of sorting.
 */
final class Quantiles {
    private final Feed feed;
    private final Shape shape;
    private final double fraction;
    private final boolean interpolates;
    private final boolean isWeighted;
    private final boolean listsLongs;
    private final int column;

    /** The feed's arguments are the value and, if they are counted, its count. */
    private Quantiles(Feed feed, double fraction, boolean interpolates) {
        this.feed = feed;
        this.shape = feed.shape(0);
        this.fraction = fraction;
        this.interpolates = interpolates;
        this.isWeighted = feed.argumentCount() > 1;
        this.listsLongs = shape.isCoded() || !shape.type().isBytes();
        this.column = listsLongs ? feed.lane("longs", ListLane::new, this::pieces) : Lists.collect(feed);
    }

    static Evaluator of(Feed feed, double fraction, boolean interpolates, Type type) {
        Quantiles quantiles = new Quantiles(feed, fraction, interpolates);
        return new Evaluator(Shape.flat(type), groups -> quantiles.finish(groups, type));
    }

    private int pieceBytes() {
        return isWeighted ? 2 * Long.BYTES : shape.isCoded() ? Integer.BYTES : Long.BYTES;
    }

    private Vector[] pieces(Batch rows) {
        int count = rows.count();
        Scratch scratch = rows.scratch();
        BytesVector pieces = Vectors.fixedWidth(pieceBytes(), count, scratch);
        ByteBuffer out = ByteBuffer.wrap(pieces.data()).order(ByteOrder.nativeOrder());
        if (!(rows.column(0) instanceof IdVector coded)) {
            out.asLongBuffer().put(ValueOrder.keys(shape.type(), (LongVector) rows.column(0), scratch), 0, count);
        } else if (isWeighted) {
            int[] ids = coded.globalIds(scratch);
            long[] weights = ((LongVector) rows.column(1)).values();
            for (int i = 0; i < count; i++) out.putLong(ids[i]).putLong(weights[i]);
        } else {
            out.asIntBuffer().put(coded.globalIds(scratch), 0, count);
        }
        return new Vector[] {pieces};
    }

    private FlatVector finish(Batch groups, Type type) {
        BytesVector lists = (BytesVector) groups.column(column);
        VectorBuilder results = new VectorBuilder(type, groups.count(), groups.scratch());
        Scratch scratch = new Scratch();
        for (int group = 0; group < groups.count(); group++, scratch.release(0)) {
            if (lists.length(group) == 0) {
                results.addNull();
                continue;
            }
            RankSelection longs = listsLongs ? selection(lists, group, scratch) : null;
            FlatVector listed = listsLongs ? null : Lists.rows(feed, lists, group, scratch)[0];
            long count =
                    longs != null ? longs.totalWeight() : requireNonNull(listed).count();
            double position = interpolates
                    ? (double) (count - 1) * fraction
                    : Math.max(1, (double) count - Math.floor((double) count - (double) count * fraction)) - 1;
            long low = (long) Math.floor(position);
            long high = (long) Math.ceil(position);
            FlatVector pair = longs != null
                    ? values(longs.at(low, high), scratch)
                    : ranked(requireNonNull(listed), (int) low, (int) high, scratch);
            if (interpolates) interpolate(pair, position - (double) low, type, results);
            else results.add(pair, 0);
        }
        return results.build();
    }

    private RankSelection selection(BytesVector lists, int group, Scratch scratch) {
        int count = lists.length(group) / pieceBytes();
        long[] keys = scratch.longs(count);
        long[] weights = isWeighted ? scratch.longs(count) : null;
        ByteBuffer in = ByteBuffer.wrap(lists.data(), lists.starts()[group], lists.length(group))
                .order(ByteOrder.nativeOrder());
        if (weights != null) {
            for (int i = 0; i < count; i++) {
                keys[i] = in.getLong();
                weights[i] = in.getLong();
            }
        } else if (shape.isCoded()) {
            int[] ids = scratch.ints(count);
            in.asIntBuffer().get(ids, 0, count);
            Kernels.get().widen(ids, count, 0, 1, keys);
        } else {
            in.asLongBuffer().get(keys, 0, count);
        }
        return new RankSelection(keys, weights, count, scratch);
    }

    private FlatVector values(long[] keys, Scratch scratch) {
        return shape.dictionary() != null
                ? shape.dictionary().values(new int[] {(int) keys[0], (int) keys[1]}, 2, scratch)
                : new LongVector(ValueOrder.values(shape.type(), keys, 2, scratch), null, 2);
    }

    private FlatVector ranked(FlatVector values, int low, int high, Scratch scratch) {
        RowOrder order = new RowOrder(List.of(new RowOrder.Key(shape.type(), false, false)));
        int[] sorted = order.sort(new Vector[] {values}, values.count(), high + 1, scratch);
        return values.take(new int[] {sorted[low], sorted[high]}, 2, scratch);
    }

    private void interpolate(FlatVector pair, double share, Type type, VectorBuilder results) {
        Object low = JavaValues.get(shape.type(), pair, 0);
        Object high = JavaValues.get(shape.type(), pair, 1);
        if (type.isDouble() && low instanceof Number from && high instanceof Number to) {
            results.addDouble(
                    share == 0 ? from.doubleValue() : from.doubleValue() * (1 - share) + to.doubleValue() * share);
        } else if (low instanceof BigDecimal from && high instanceof BigDecimal to) {
            BigDecimal between = from.add(to.subtract(from).multiply(BigDecimal.valueOf(share)));
            JavaValues.add(type, between.setScale(type.scale(), RoundingMode.DOWN), results);
        } else if (pair instanceof LongVector longs) {
            results.addLong(longs.values()[0] + Math.round((double) (longs.values()[1] - longs.values()[0]) * share));
        } else {
            throw new PdStoreException("Cannot interpolate between values of type " + type + "; use quantile_disc");
        }
    }
}
