package io.pdstore.codec.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Row i is {@code data[starts[i] .. ends[i])}. Rows may overlap and lie in any order, so slicing copies no bytes. */
public record BytesVector(byte[] data, int[] starts, int[] ends, boolean @Nullable [] nulls, int count)
        implements FlatVector {
    public int length(int row) {
        return ends[row] - starts[row];
    }

    public String getString(int row) {
        return new String(data, starts[row], length(row), UTF_8);
    }

    public int compare(int row, BytesVector other, int otherRow) {
        return Arrays.compareUnsigned(
                data, starts[row], ends[row], other.data, other.starts[otherRow], other.ends[otherRow]);
    }

    /** Whether a row is the same as the one before it. */
    public boolean repeatsAt(int row) {
        if (isNull(row) || isNull(row - 1)) return isNull(row) == isNull(row - 1);
        return Arrays.equals(data, starts[row], ends[row], data, starts[row - 1], ends[row - 1]);
    }

    /** Whether each row starts where the one before it ends, so that one pass over the bytes covers them all. */
    public boolean isContiguous() {
        return count > 0 && Arrays.equals(starts, 1, count, ends, 0, count - 1);
    }

    @Override
    public BytesVector withNulls(boolean @Nullable [] nulls) {
        return new BytesVector(data, starts, ends, nulls, count);
    }

    @Override
    public BytesVector take(int[] rows, int count, Scratch scratch) {
        int[] takenStarts = scratch.ints(count);
        int[] takenEnds = scratch.ints(count);
        for (int i = 0; i < count; i++) {
            takenStarts[i] = starts[rows[i]];
            takenEnds[i] = ends[rows[i]];
        }
        return new BytesVector(data, takenStarts, takenEnds, Nulls.take(nulls, rows, count, scratch), count);
    }
}
