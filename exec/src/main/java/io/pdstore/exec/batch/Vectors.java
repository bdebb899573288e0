package io.pdstore.exec.batch;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.kernel.VerticalPacking;
import io.pdstore.codec.value.Int128;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Elements;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Nulls;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.Vector;
import io.pdstore.codec.vector.VectorBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Operations that every operator needs on vectors of any kind. */
public final class Vectors {

    private Vectors() {}

    public static Vector select(Vector vector, Selection rows, Scratch scratch) {
        if (rows.isAll()) return vector;
        return vector instanceof IdVector ids
                ? ids.with(ids.stored().select(rows, scratch))
                : vector.take(rows.rows(scratch), rows.count(), scratch);
    }

    public static Vector[] take(Vector[] columns, int[] rows, int count, Scratch scratch) {
        Vector[] taken = new Vector[columns.length];
        for (int i = 0; i < taken.length; i++) taken[i] = columns[i].take(rows, count, scratch);
        return taken;
    }

    public static int[] sequence(int first, int count, Scratch scratch) {
        int[] sequence = scratch.ints(count);
        for (int i = 0; i < count; i++) sequence[i] = first + i;
        return sequence;
    }

    public static int[] copy(int[] values, int from, int count, Scratch scratch) {
        int[] copy = scratch.ints(count);
        System.arraycopy(values, from, copy, 0, count);
        return copy;
    }

    public static int[] plus(int[] values, int count, int addend, Scratch scratch) {
        if (addend == 0) return values;
        int[] sums = scratch.ints(count);
        for (int i = 0; i < count; i++) sums[i] = values[i] + addend;
        return sums;
    }

    public static int[] bitField(int[] values, int count, int shift, int bits, Scratch scratch) {
        int[] field = scratch.ints(count);
        int mask = VerticalPacking.mask(bits);
        for (int i = 0; i < count; i++) field[i] = values[i] >>> shift & mask;
        return field;
    }

    /** A flat vector as it is, and a coded one as the numbers that its global ids are. */
    public static FlatVector idsAsLongs(Vector vector, Scratch scratch) {
        if (!(vector instanceof IdVector coded)) return (FlatVector) vector;
        int[] ids = coded.globalIds(scratch);
        long[] wide = scratch.longs(vector.count());
        Kernels.get().widen(ids, vector.count(), 0, 1, wide);
        return new LongVector(wide, Nulls.ofIds(ids, vector.count(), scratch), vector.count());
    }

    /** Room for values of one length, for the caller to fill. */
    public static BytesVector fixedWidth(int bytes, int count, Scratch scratch) {
        int[] starts = scratch.ints(count);
        for (int i = 0; i < count; i++) starts[i] = i * bytes;
        return new BytesVector(scratch.bytes(count * bytes), starts, plus(starts, count, bytes, scratch), null, count);
    }

    public static BytesVector int128s(long[] high, long[] low, int count, Scratch scratch) {
        BytesVector values = fixedWidth(Int128.BYTES, count, scratch);
        byte[] data = values.data();
        for (int i = 0; i < count; i++) Int128.put(data, i * Int128.BYTES, high[i], low[i]);
        return values;
    }

    public static int[] repeat(int value, int count, Scratch scratch) {
        int[] repeated = scratch.ints(count);
        Arrays.fill(repeated, 0, count, value);
        return repeated;
    }

    /** The first row of a vector, {@code count} times. */
    public static FlatVector repeat(FlatVector value, int count, Scratch scratch) {
        boolean[] nulls = null;
        if (value.isNull(0)) {
            nulls = scratch.booleans(count);
            Arrays.fill(nulls, 0, count, true);
        }
        if (value instanceof BytesVector bytes) {
            int[] starts = repeat(bytes.starts()[0], count, scratch);
            return new BytesVector(bytes.data(), starts, repeat(bytes.ends()[0], count, scratch), nulls, count);
        }
        long[] values = scratch.longs(count);
        Arrays.fill(values, 0, count, ((LongVector) value).values()[0]);
        return new LongVector(values, nulls, count);
    }

    public static Vector nulls(Shape shape, int count, Scratch scratch) {
        if (shape.dictionary() != null) return new IdVector(shape.dictionary(), repeat(0, count, scratch), count);
        VectorBuilder one = new VectorBuilder(shape.type(), 1, scratch);
        one.addNull();
        return repeat(one.build(), count, scratch);
    }

    public static LongVector booleans(Selection whereTrue, Selection whereNull, Scratch scratch) {
        int count = whereTrue.total();
        int[] rows = whereTrue.rows(scratch);
        long[] values = scratch.longs(count);
        Arrays.fill(values, 0, count, 0);
        for (int i = 0; i < whereTrue.count(); i++) values[rows[i]] = 1;

        return new LongVector(values, Nulls.at(whereNull, scratch), count);
    }

    public static Selection between(int[] values, int count, int min, int max, Scratch scratch) {
        long[] bits = scratch.longs(Selection.words(count));
        Kernels.get().between(values, count, min, max, bits);
        return Selection.ofBits(bits, count);
    }

    public static Selection between(long[] values, int count, long min, long max, Scratch scratch) {
        long[] bits = scratch.longs(Selection.words(count));
        Kernels.get().between(values, count, min, max, bits);
        return Selection.ofBits(bits, count);
    }

    public static Selection where(int count, Scratch scratch, IntPredicate test) {
        long[] bits = scratch.longs(Selection.words(count));
        Arrays.fill(bits, 0, Selection.words(count), 0);
        for (int i = 0; i < count; i++) bits[i >>> 6] |= (test.test(i) ? 1L : 0L) << i;
        return Selection.ofBits(bits, count);
    }

    public static Selection notNull(Vector vector, Scratch scratch) {
        int count = vector.count();
        if (vector instanceof IdVector ids)
            return where(ids, (values, n) -> between(values, n, 1, Integer.MAX_VALUE, scratch), scratch);

        boolean[] nulls = ((FlatVector) vector).nulls();
        if (nulls == null) return Selection.all(count);
        long[] bits = scratch.longs(Selection.words(count));
        Kernels.get().unflagged(nulls, count, bits);
        return Selection.ofBits(bits, count);
    }

    /** The rows whose global ids pass a test. It is put to the chunk dictionary instead, where that is less work. */
    public static Selection where(IdVector vector, Elements.Test test, Scratch scratch) {
        int[] entries = vector.chunkDictionary();
        if (entries == null || vector.chunkIds() > 4 * vector.stored().valueCount())
            return vector.global(scratch).where(test, scratch);
        Selection chunkIds = test.apply(entries, vector.chunkIds());
        if (chunkIds.isEmpty()) return Selection.none(vector.count());
        if (chunkIds.isAll()) return Selection.all(vector.count());
        return vector.stored().where((elements, count) -> among(chunkIds, elements, count, scratch), scratch);
    }

    private static Selection among(Selection chunkIds, int[] elements, int count, Scratch scratch) {
        if (chunkIds.count() <= IdRanges.FEW_RANGES) {
            return IdRanges.of(chunkIds.rows(scratch), chunkIds.count(), chunkIds.total())
                    .select(elements, count, scratch);
        }

        long[] wanted = chunkIds.bits(scratch);
        int words = Selection.words(chunkIds.total());
        int firstWord = 0;
        int lastWord = words - 1;
        while (wanted[firstWord] == 0) firstWord++;
        while (wanted[lastWord] == 0) lastWord--;
        int first = firstWord * Long.SIZE + Long.numberOfTrailingZeros(wanted[firstWord]);
        int last = lastWord * Long.SIZE + Long.SIZE - 1 - Long.numberOfLeadingZeros(wanted[lastWord]);
        if (last - first + 1 == chunkIds.count()) return between(elements, count, first, last, scratch);
        int[] set = scratch.ints(2 * words);
        for (int w = 0; w < words; w++) {
            set[2 * w] = (int) wanted[w];
            set[2 * w + 1] = (int) (wanted[w] >>> 32);
        }
        long[] bits = scratch.longs(Selection.words(count));
        Kernels.get().member(elements, count, set, chunkIds.total(), bits);
        return Selection.ofBits(bits, count);
    }

    /** Copies vectors of one shape, of which there is at least one, into a single vector that shares nothing. */
    public static Vector concat(List<? extends Vector> pieces, Scratch scratch) {
        int count = 0;
        for (Vector piece : pieces) count += piece.count();
        return switch (pieces.getFirst()) {
            case IdVector first -> {
                int[] ids = scratch.ints(count);
                int at = 0;
                for (Vector piece : pieces) {
                    System.arraycopy(((IdVector) piece).globalIds(scratch), 0, ids, at, piece.count());
                    at += piece.count();
                }
                yield new IdVector(first.dictionary(), ids, count);
            }
            case LongVector _ -> {
                long[] values = scratch.longs(count);
                int at = 0;
                for (Vector piece : pieces) {
                    System.arraycopy(((LongVector) piece).values(), 0, values, at, piece.count());
                    at += piece.count();
                }
                yield new LongVector(values, concatNulls(pieces, count, scratch), count);
            }
            case BytesVector _ -> {
                VectorBuilder all = new VectorBuilder(Type.VARCHAR, count, scratch);
                for (Vector piece : pieces) {
                    for (int i = 0; i < piece.count(); i++) all.add((BytesVector) piece, i);
                }
                yield all.build();
            }
        };
    }

    /** Joins batches of rows end to end. */
    public static Vector[] concatRows(List<Vector[]> batches, Scratch scratch) {
        Vector[] all = new Vector[batches.getFirst().length];
        List<Vector> pieces = new ArrayList<>(batches.size());
        for (int column = 0; column < all.length; column++) {
            pieces.clear();
            for (Vector[] batch : batches) pieces.add(batch[column]);
            all[column] = concat(pieces, scratch);
        }
        return all;
    }

    /** A copy that outlives the scratch of the original. */
    public static Vector[] keep(Vector[] columns) {
        return concatRows(Collections.singletonList(columns), Scratch.UNPOOLED);
    }

    private static boolean @Nullable [] concatNulls(List<? extends Vector> pieces, int count, Scratch scratch) {
        boolean[] all = null;
        int at = 0;
        for (Vector piece : pieces) {
            boolean[] nulls = ((FlatVector) piece).nulls();
            if (nulls != null) {
                if (all == null) {
                    all = scratch.booleans(count);
                    Arrays.fill(all, 0, count, false);
                }
                System.arraycopy(nulls, 0, all, at, piece.count());
            }
            at += piece.count();
        }
        return all;
    }
}
