package io.pdstore.formats.infer;

import io.pdstore.codec.value.Field;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.formats.batch.Batch;
import io.pdstore.formats.batch.ColumnNames;
import io.pdstore.formats.batch.InputColumn;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The columns that one pass loads into. Immutable. */
public final class Schema {
    private final List<Target> targets;
    private final Set<String> undecided;
    private final List<String> notes;
    private final @Nullable DateFormat dateFormat;
    private final Map<String, Integer> positions = new HashMap<>();

    Schema(List<Target> targets, Set<String> undecided, List<String> notes, @Nullable DateFormat dateFormat) {
        this.targets = targets;
        this.undecided = undecided;
        this.notes = notes;
        this.dateFormat = dateFormat;
        for (Target target : targets) positions.put(ColumnNames.key(target.name()), positions.size());
    }

    public List<Field> fields() {
        return targets.stream().map(Target::field).toList();
    }

    public List<String> notes() {
        return notes;
    }

    /** Whether both would store the same. */
    public boolean agreesWith(Schema other) {
        return targets.equals(other.targets);
    }

    /** Whether a value that fits the column may yet change its type, as the first value after only NULLs does. */
    public boolean isUndecided(InputColumn column) {
        Integer position = positions.get(ColumnNames.key(column.name()));
        return position != null && undecided.contains(targets.get(position).name());
    }

    /**
     * One vector for each field, or null if the batch does not fit. Rows with a value that does not fit a type named
     * by the user go to {@code misfits}, with the problem.
     */
    public FlatVector @Nullable [] convert(Batch batch, Scratch scratch, BiConsumer<Integer, String> misfits) {
        FlatVector[] vectors = new FlatVector[targets.size()];
        for (InputColumn column : batch.columns()) {
            Integer position = positions.get(ColumnNames.key(column.name()));
            if (position == null) return null;
            Target target = targets.get(position);
            if (column.depth() != target.depth() && !column.hasValues()) continue;
            FlatVector vector = target.convert(column, dateFormat, scratch, misfits);
            if (vector == null) return null;
            vectors[position] = vector;
        }
        if (Arrays.asList(vectors).contains(null)) fillWithNulls(vectors, batch.rows(), scratch);
        return vectors;
    }

    private void fillWithNulls(FlatVector[] vectors, int rows, Scratch scratch) {
        boolean[] nulls = scratch.booleans(rows);
        Arrays.fill(nulls, 0, rows, true);
        int[] zeros = scratch.ints(rows);
        Arrays.fill(zeros, 0, rows, 0);
        FlatVector longs = new LongVector(scratch.longs(rows), nulls, rows);
        FlatVector bytes = new BytesVector(scratch.bytes(0), zeros, zeros, nulls, rows);
        for (int i = 0; i < vectors.length; i++) {
            if (vectors[i] == null) vectors[i] = targets.get(i).field().type().isBytes() ? bytes : longs;
        }
    }
}
