package io.pdstore.formats.parquet;

import dev.hardwood.reader.ColumnReader;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** Parquet's physical values as a vector, put off until a thread has the piece to itself. */
interface Physical {
    FlatVector toVector(Scratch scratch);

    static Physical of(ColumnReader reader, boolean @Nullable [] nulls, int count) {
        return switch (reader.getColumnSchema().type()) {
            case BOOLEAN -> {
                boolean[] values = reader.getBooleans();
                yield longs(i -> values[i] ? 1 : 0, nulls, count);
            }
            case INT32 -> {
                int[] values = reader.getInts();
                yield longs(i -> values[i], nulls, count);
            }
            case INT64 -> {
                long[] values = reader.getLongs();
                yield longs(i -> values[i], nulls, count);
            }
            case FLOAT -> {
                float[] values = reader.getFloats();
                yield longs(i -> Double.doubleToLongBits(values[i]), nulls, count);
            }
            case DOUBLE -> {
                double[] values = reader.getDoubles();
                yield longs(i -> Double.doubleToLongBits(values[i]), nulls, count);
            }
            case INT96, BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> {
                byte[] data = reader.getBinaryValues();
                int[] offsets = reader.getBinaryOffsets();
                yield scratch -> {
                    int[] ends = scratch.ints(count);
                    System.arraycopy(offsets, 1, ends, 0, count);
                    return new BytesVector(data, offsets, ends, nulls, count);
                };
            }
        };
    }

    private static Physical longs(IntToLongFunction value, boolean @Nullable [] nulls, int count) {
        return scratch -> {
            long[] values = scratch.longs(count);
            for (int i = 0; i < count; i++) values[i] = value.applyAsLong(i);
            return new LongVector(values, nulls, count);
        };
    }
}
