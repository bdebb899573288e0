package io.pdstore.exec.aggregate;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import io.pdstore.codec.vector.VectorBuilder;
import java.util.Arrays;

/** Strings the bytes of each group's rows together, for the aggregates that need all the values in the end. */
final class ListLane implements Lane {
    private static final byte[] EMPTY = {};

    private byte[][] lists = {};
    private int[] lengths = {};
    private long variableBytes;

    @Override
    public int width() {
        return 1;
    }

    @Override
    public void grow(int groups) {
        int before = lists.length;
        lists = Arrays.copyOf(lists, groups);
        lengths = Arrays.copyOf(lengths, groups);
        Arrays.fill(lists, before, groups, EMPTY);
    }

    @Override
    public void clear(int groups) {
        Arrays.fill(lists, 0, groups, EMPTY);
        Arrays.fill(lengths, 0, groups, 0);
        variableBytes = 0;
    }

    @Override
    public long variableBytes() {
        return variableBytes;
    }

    @Override
    public void add(Groups groups, Vector[] input, Scratch scratch) {
        BytesVector pieces = (BytesVector) input[0];
        int[] starts = groups.runStarts();
        if (starts != null && pieces.isContiguous()) {
            for (int run = 0; run < groups.runs(); run++) {
                if (starts[run] == starts[run + 1]) continue;
                append(
                        groups.groupOfRun()[run],
                        pieces.data(),
                        pieces.starts()[starts[run]],
                        pieces.ends()[starts[run + 1] - 1]);
            }
        } else {
            int[] groupOfRow = groups.groupOfRow(scratch);
            for (int i = 0; i < groups.count(); i++)
                append(groupOfRow[i], pieces.data(), pieces.starts()[i], pieces.ends()[i]);
        }
    }

    @Override
    public void combine(int[] from, int[] into, int count) {
        for (int i = 0; i < count; i++) append(into[i], lists[from[i]], 0, lengths[from[i]]);
    }

    private void append(int group, byte[] data, int from, int to) {
        int length = VectorBuilder.checkedBytes((long) lengths[group] + to - from);
        if (length > lists[group].length) {
            lists[group] = Arrays.copyOf(lists[group], Math.max(length, (int) Math.min(2L * lengths[group], 1 << 30)));
        }
        System.arraycopy(data, from, lists[group], lengths[group], to - from);
        lengths[group] = length;
        variableBytes += to - from;
    }

    @Override
    public Vector state(int vector, int[] groups, int count, Scratch scratch) {
        if (count == 1)
            return new BytesVector(lists[groups[0]], new int[] {0}, new int[] {lengths[groups[0]]}, null, 1);
        VectorBuilder values = new VectorBuilder(Type.VARCHAR, count, scratch);
        long bytes = 0;
        for (int i = 0; i < count; i++) bytes += lengths[groups[i]];
        values.reserve(bytes);
        for (int i = 0; i < count; i++) values.addBytes(lists[groups[i]], 0, lengths[groups[i]]);
        return values.build();
    }
}
