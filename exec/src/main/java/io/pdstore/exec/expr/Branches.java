package io.pdstore.exec.expr;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Vectors;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** CASE and COALESCE: each branch is evaluated on the rows that reach it, and the pieces are put back in place. */
final class Branches {
    private final Scratch scratch;
    private final int count;
    private final long @Nullable [] longs;
    private final @Nullable VectorBuilder bytes;
    private final int[] placeInBytes;
    private boolean @Nullable [] nulls;

    private Branches(Type type, int count, Scratch scratch) {
        this.scratch = scratch;
        this.count = count;
        this.longs = type.isBytes() ? null : scratch.longs(count);
        this.bytes = type.isBytes() ? new VectorBuilder(type, count, scratch) : null;
        this.placeInBytes = scratch.ints(type.isBytes() ? count : 0);
    }

    /** There is one more result than conditions. */
    static FlatVector choose(Type type, List<Predicate> conditions, List<Evaluator> results, Batch batch) {
        Scratch scratch = batch.scratch();
        Branches branches = new Branches(type, batch.count(), scratch);
        Selection open = Selection.all(batch.count());
        for (int i = 0; !open.isEmpty(); i++) {
            Selection chosen = i == conditions.size()
                    ? open
                    : open.narrow(conditions.get(i).test(batch.select(open)), scratch);
            if (chosen.isEmpty()) continue;
            FlatVector values = results.get(i).flat(batch.select(chosen));
            if (chosen.isAll()) return values;
            branches.put(values, chosen);
            open = open.and(chosen.not(scratch), scratch);
        }
        return branches.build();
    }

    static FlatVector firstNotNull(Type type, List<Evaluator> operands, Batch batch) {
        Scratch scratch = batch.scratch();
        Branches branches = new Branches(type, batch.count(), scratch);
        Selection open = Selection.all(batch.count());
        for (int i = 0; !open.isEmpty(); i++) {
            FlatVector values = operands.get(i).flat(batch.select(open));
            Selection settled =
                    i == operands.size() - 1 ? Selection.all(open.count()) : Vectors.notNull(values, scratch);
            if (open.isAll() && settled.isAll()) return values;
            // Rows that are NULL here are put again by a later operand.
            branches.put(i == operands.size() - 1 ? values : values.withNulls(null), open);
            open = open.narrow(settled.not(scratch), scratch);
        }
        return branches.build();
    }

    private void put(FlatVector values, Selection where) {
        int[] rows = where.rows(scratch);
        if (longs != null) {
            long[] source = ((LongVector) values).values();
            for (int i = 0; i < where.count(); i++) longs[rows[i]] = source[i];
        } else if (bytes != null) {
            BytesVector source = (BytesVector) values;
            for (int i = 0; i < where.count(); i++) {
                boolean repeats = i > 0
                        && source.starts()[i] == source.starts()[i - 1]
                        && source.ends()[i] == source.ends()[i - 1];
                if (!repeats) bytes.addBytes(source.data(), source.starts()[i], source.ends()[i]);
                placeInBytes[rows[i]] = bytes.count() - 1;
            }
        }
        boolean[] sourceNulls = values.nulls();
        if (sourceNulls == null) return;
        if (nulls == null) {
            nulls = scratch.booleans(count);
            Arrays.fill(nulls, 0, count, false);
        }
        for (int i = 0; i < where.count(); i++) nulls[rows[i]] = sourceNulls[i];
    }

    private FlatVector build() {
        return longs != null
                ? new LongVector(longs, nulls, count)
                : requireNonNull(bytes)
                        .build()
                        .take(placeInBytes, count, scratch)
                        .withNulls(nulls);
    }
}
