package io.pdstore.exec.aggregate;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.expr.Evaluator;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A {@link Sketch} per group, for APPROX_COUNT_DISTINCT. Its rows are hashes, and its states bytes. */
final class SketchLane implements Lane {
    private @Nullable Sketch[] sketches = {};
    private long variableBytes;

    static Evaluator estimates(Feed feed) {
        int column = feed.lane("sketch", SketchLane::new, rows -> new Vector[] {rows.flat(0)});
        return new Evaluator(Shape.flat(Type.BIGINT).withNullable(false), groups -> {
            BytesVector states = (BytesVector) groups.column(column);
            long[] counts = groups.scratch().longs(groups.count());
            for (int i = 0; i < groups.count(); i++)
                counts[i] = Sketch.estimate(states.data(), states.starts()[i], states.ends()[i]);
            return new LongVector(counts, null, groups.count());
        });
    }

    @Override
    public int width() {
        return 1;
    }

    @Override
    public void grow(int groups) {
        sketches = Arrays.copyOf(sketches, groups);
    }

    @Override
    public void clear(int groups) {
        Arrays.fill(sketches, 0, groups, null);
        variableBytes = 0;
    }

    @Override
    public long variableBytes() {
        return variableBytes;
    }

    private Sketch sketch(int group) {
        Sketch sketch = sketches[group];
        if (sketch == null) {
            sketch = new Sketch();
            sketches[group] = sketch;
        }
        return sketch;
    }

    @Override
    public void add(Groups groups, Vector[] input, Scratch scratch) {
        int[] groupOfRow = groups.groupOfRow(scratch);
        if (input[0] instanceof BytesVector states) {
            merge(groupOfRow, states);
            return;
        }
        long[] hashes = ((LongVector) input[0]).values();
        for (int i = 0; i < groups.count(); i++) {
            Sketch sketch = sketch(groupOfRow[i]);
            variableBytes -= sketch.bytes();
            sketch.add(hashes[i]);
            variableBytes += sketch.bytes();
        }
    }

    private void merge(int[] groups, BytesVector states) {
        for (int i = 0; i < states.count(); i++) {
            Sketch sketch = sketch(groups[i]);
            variableBytes -= sketch.bytes();
            sketch.merge(states.data(), states.starts()[i], states.ends()[i]);
            variableBytes += sketch.bytes();
        }
    }

    @Override
    public void combine(int[] from, int[] into, int count) {
        for (int i = 0; i < count; i++) merge(new int[] {into[i]}, state(0, new int[] {from[i]}, 1, Scratch.UNPOOLED));
    }

    @Override
    public BytesVector state(int vector, int[] groups, int count, Scratch scratch) {
        VectorBuilder states = new VectorBuilder(Type.VARCHAR, count, scratch);
        for (int i = 0; i < count; i++) {
            Sketch sketch = sketches[groups[i]];
            if (sketch != null) sketch.write(states);
            states.endValue();
        }
        return (BytesVector) states.build();
    }
}
