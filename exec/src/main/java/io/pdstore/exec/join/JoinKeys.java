package io.pdstore.exec.join;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Batch;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Vectors;
import io.pdstore.exec.expr.Compiler;
import io.pdstore.exec.expr.Evaluator;
import io.pdstore.exec.key.KeyHash;
import io.pdstore.exec.key.KeyLayout;
import io.pdstore.exec.plan.Plan;
import io.pdstore.exec.schedule.Job;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Encodes both sides' keys alike, and gives each key its bucket: the key itself if it is narrow and not too sparse (a
 * direct table, whose buckets hold only equal keys), else the top bits of its hash.
 */
final class JoinKeys {
    private static final int ALWAYS_DIRECT = 1 << 22;
    private static final int DIRECT_BUCKETS_PER_ROW = 64;
    private static final int MAX_HASH_BITS = 30;

    /** The right side's keys for one batch. Only the {@code joinable} rows can match; the others' keys are arbitrary. */
    record RightKeys(Vector[] columns, Selection joinable, boolean hasNull) {}

    private final List<Plan.JoinKey> keys;
    private final List<Evaluator> left = new ArrayList<>();
    private final List<Translation.@Nullable Ids> translations = new ArrayList<>();
    private final KeyLayout layout;
    private final int hashBits;

    JoinKeys(List<Plan.JoinKey> keys, Compiler leftCompiler, List<Shape> rightShapes, long rightRows, Job job) {
        this.keys = keys;
        List<Shape> shapes = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            Evaluator key = leftCompiler.key(keys.get(i).left());
            Translation.Ids translation = Translation.of(rightShapes.get(i), key.shape(), rightRows, job);
            translations.add(translation);
            left.add(translation == null ? key.flattened() : key);
            shapes.add(left.getLast().shape().withNullable(keys.get(i).nullsMatch()));
        }
        this.layout = new KeyLayout(shapes);
        boolean isDirect =
                layout.isNarrow() && layout.domain() <= Math.max(ALWAYS_DIRECT, rightRows * DIRECT_BUCKETS_PER_ROW);
        this.hashBits =
                isDirect ? 0 : Math.min(MAX_HASH_BITS, Long.SIZE + 1 - Long.numberOfLeadingZeros(rightRows + 256));
    }

    boolean isDirect() {
        return hashBits == 0;
    }

    int bucketCount() {
        return isDirect() ? layout.domain() : 1 << hashBits;
    }

    /** The dictionary whose ids a key is compared by, if any. */
    @Nullable
    Dictionary dictionary(int key) {
        return left.get(key).shape().dictionary();
    }

    Vector[] ofLeft(Batch batch) {
        return Evaluator.evaluate(left, batch);
    }

    /** The left rows that no NULL keeps from matching. Coded keys need no test: no right row has their NULL id. */
    Selection joinableLeft(Vector[] columns, int count, Scratch scratch) {
        Selection joinable = Selection.all(count);
        for (int i = 0; i < columns.length; i++) {
            if (!keys.get(i).nullsMatch() && columns[i] instanceof FlatVector)
                joinable = joinable.and(Vectors.notNull(columns[i], scratch), scratch);
        }
        return joinable;
    }

    /** The keys are the batch's last columns. */
    RightKeys ofRight(Batch batch) {
        Scratch scratch = batch.scratch();
        int count = batch.count();
        Vector[] columns = new Vector[keys.size()];
        Selection joinable = Selection.all(count);
        boolean hasNull = false;
        for (int i = 0; i < columns.length; i++) {
            Vector values = batch.column(batch.width() - keys.size() + i);
            Selection notNull = keys.get(i).nullsMatch() ? Selection.all(count) : Vectors.notNull(values, scratch);
            hasNull |= !notNull.isAll();
            joinable = joinable.and(notNull, scratch);
            Translation.Ids translation = translations.get(i);
            if (translation == null) {
                columns[i] = values.flatten(scratch);
                continue;
            }
            int[] ids = translation.of(values, scratch);
            Selection present = Vectors.between(ids, count, 0, Integer.MAX_VALUE, scratch);
            for (int row = 0; row < count && !present.isAll(); row++) ids[row] = Math.max(0, ids[row]);
            joinable = joinable.and(present, scratch);
            columns[i] = new IdVector(requireNonNull(dictionary(i)), ids, count);
        }
        return new RightKeys(columns, joinable, hasNull);
    }

    Vector[] encode(Vector[] columns, int count, Scratch scratch) {
        return layout.encode(columns, count, scratch);
    }

    List<Shape> encodedShapes() {
        return layout.encodedShapes();
    }

    int[] buckets(Vector[] encoded, int count, Scratch scratch) {
        return isDirect()
                ? KeyLayout.narrowValues(encoded)
                : KeyHash.topBits(KeyHash.hashes(encoded, encoded.length, count, scratch), count, hashBits, scratch);
    }
}
