package io.pdstore.exec.window;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.plan.WindowCall;
import java.util.function.IntToLongFunction;

/** The window functions that depend only on a row's place in its partition. */
final class Rankings {
    private Rankings() {}

    static WindowFunction rank(WindowCall.Rank rank, Sorted sorted) {
        Marks partitions = sorted.partitions();
        Marks peers = sorted.peers();
        return switch (rank) {
            case ROW_NUMBER -> of(Type.BIGINT, at -> at - partitions.start(at) + 1L);
            case RANK -> of(Type.BIGINT, at -> peers.start(at) - partitions.start(at) + 1L);
            case DENSE_RANK ->
                of(Type.BIGINT, at -> peers.countBefore(at + 1) - peers.countBefore(partitions.start(at)));
            case PERCENT_RANK ->
                of(
                        Type.DOUBLE,
                        at -> share(peers.start(at) - partitions.start(at), Math.max(1, size(partitions, at) - 1)));
            case CUME_DIST -> of(Type.DOUBLE, at -> share(peers.end(at) - partitions.start(at), size(partitions, at)));
        };
    }

    /** The first tiles take a row more than the others, where the rows do not divide evenly. */
    static WindowFunction tile(long tiles, Sorted sorted) {
        return of(Type.BIGINT, at -> {
            long size = size(sorted.partitions(), at);
            long row = (long) at - sorted.partitions().start(at);
            long rowsInLargeTiles = size % tiles * (size / tiles + 1);
            return 1
                    + (row < rowsInLargeTiles
                            ? row / (size / tiles + 1)
                            : size % tiles + (row - rowsInLargeTiles) / (size / tiles));
        });
    }

    private static int size(Marks partitions, int position) {
        return partitions.end(position) - partitions.start(position);
    }

    private static long share(int part, int whole) {
        return Double.doubleToRawLongBits((double) part / whole);
    }

    private static WindowFunction of(Type type, IntToLongFunction valueAt) {
        return new WindowFunction(Shape.flat(type).withNullable(false), (positions, count, slot) -> {
            long[] values = slot.scratch().longs(count);
            for (int i = 0; i < count; i++) values[i] = valueAt.applyAsLong(positions[i]);
            return new LongVector(values, null, count);
        });
    }
}
