package io.pdstore.exec.aggregate;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.ValueOrder;
import io.pdstore.codec.vector.Vector;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.order.RowOrder;
import java.util.Arrays;
import java.util.List;

/** The row with the least or greatest first column, for what does not fit a {@link LongLane}. Empty groups are NULL. */
final class BestRowLane implements Lane {
    private static final byte[] EMPTY = {};

    private final List<Shape> shapes;
    private final int sign;
    private final long[][] longs;
    private final byte[][][] bytes;

    /** The best prefix in each group. Only a row that has it needs a closer look. */
    private final LongLane bars = new LongLane(LongLane.Operation.MIN);

    private boolean[] filled = {};
    private long variableBytes;

    BestRowLane(List<Shape> shapes, boolean greatest) {
        this.shapes = shapes;
        this.sign = greatest ? -1 : 1;
        this.longs = new long[shapes.size()][0];
        this.bytes = new byte[shapes.size()][0][];
    }

    @Override
    public int width() {
        return shapes.size();
    }

    private boolean holdsBytes(int column) {
        return !shapes.get(column).isCoded() && shapes.get(column).type().isBytes();
    }

    @Override
    public void grow(int groups) {
        filled = Arrays.copyOf(filled, groups);
        bars.grow(groups);
        for (int column = 0; column < width(); column++) {
            if (holdsBytes(column)) bytes[column] = Arrays.copyOf(bytes[column], groups);
            else longs[column] = Arrays.copyOf(longs[column], groups);
        }
    }

    @Override
    public void clear(int groups) {
        Arrays.fill(filled, 0, groups, false);
        bars.clear(groups);
        for (byte[][] values : bytes) Arrays.fill(values, 0, Math.min(groups, values.length), EMPTY);
        variableBytes = 0;
    }

    @Override
    public long variableBytes() {
        return variableBytes;
    }

    @Override
    public void add(Groups groups, Vector[] input, Scratch scratch) {
        Selection contenders = contenders(groups, input[0], scratch);
        if (contenders.isEmpty()) return;
        int[] groupOfRow = groups.select(contenders, scratch).groupOfRow(scratch);
        FlatVector[] columns = new FlatVector[input.length];
        for (int column = 0; column < columns.length; column++)
            columns[column] = Vectors.idsAsLongs(Vectors.select(input[column], contenders, scratch), scratch);
        for (int row = 0; row < contenders.count(); row++) {
            int group = groupOfRow[row];
            if (!columns[0].isNull(row) && (!filled[group] || sign * compare(columns[0], row, group) < 0))
                keep(columns, row, group);
        }
    }

    private Selection contenders(Groups groups, Vector keys, Scratch scratch) {
        int count = groups.count();
        long[] prefixes = new RowOrder.Key(shapes.getFirst().type(), sign < 0, false).prefixes(keys, scratch);
        bars.add(groups, new Vector[] {new LongVector(prefixes, null, count)}, scratch);
        if (groups.runs() == 1) {
            long bar = bars.values()[groups.groupOfRun()[0]];
            return Vectors.between(prefixes, count, bar, bar, scratch);
        }
        LongVector best = (LongVector) bars.state(0, groups.groupOfRow(scratch), count, scratch);
        long[] bits = scratch.longs(Selection.words(count));
        Kernels.get().equal(prefixes, best.values(), count, bits);
        return Selection.ofBits(bits, count);
    }

    @Override
    public void combine(int[] from, int[] into, int count) {
        bars.combine(from, into, count);
        for (int i = 0; i < count; i++) {
            if (!filled[from[i]] || (filled[into[i]] && sign * compareGroups(from[i], into[i]) >= 0)) continue;
            for (int column = 0; column < width(); column++) {
                if (holdsBytes(column)) bytes[column][into[i]] = bytes[column][from[i]];
                else longs[column][into[i]] = longs[column][from[i]];
            }
            filled[into[i]] = true;
        }
    }

    private int compareGroups(int group, int other) {
        return holdsBytes(0)
                ? Arrays.compareUnsigned(bytes[0][group], bytes[0][other])
                : compare(longs[0][group], other);
    }

    private int compare(FlatVector keys, int row, int group) {
        if (keys instanceof BytesVector values) {
            byte[] best = bytes[0][group];
            return Arrays.compareUnsigned(
                    values.data(), values.starts()[row], values.ends()[row], best, 0, best.length);
        }
        return compare(((LongVector) keys).values()[row], group);
    }

    private int compare(long value, int group) {
        Type type =
                shapes.getFirst().isCoded() ? Type.BIGINT : shapes.getFirst().type();
        return Long.compare(ValueOrder.key(type, value), ValueOrder.key(type, longs[0][group]));
    }

    private void keep(FlatVector[] columns, int row, int group) {
        for (int column = 0; column < columns.length; column++) {
            if (columns[column] instanceof BytesVector values) {
                variableBytes += values.length(row) - (filled[group] ? bytes[column][group].length : 0);
                bytes[column][group] = Arrays.copyOfRange(values.data(), values.starts()[row], values.ends()[row]);
            } else {
                longs[column][group] = ((LongVector) columns[column]).values()[row];
            }
        }
        filled[group] = true;
    }

    @Override
    public Vector state(int vector, int[] groups, int count, Scratch scratch) {
        Shape shape = shapes.get(vector);
        if (shape.dictionary() != null) {
            int[] ids = scratch.ints(count);
            for (int i = 0; i < count; i++)
                ids[i] = filled[groups[i]] ? (int) longs[vector][groups[i]] : Dictionary.NULL_ID;
            return new IdVector(shape.dictionary(), ids, count);
        }
        VectorBuilder values = new VectorBuilder(shape.type(), count, scratch);
        for (int i = 0; i < count; i++) {
            int group = groups[i];
            if (!filled[group]) values.addNull();
            else if (holdsBytes(vector)) values.addBytes(bytes[vector][group], 0, bytes[vector][group].length);
            else values.addLong(longs[vector][group]);
        }
        return values.build();
    }
}
