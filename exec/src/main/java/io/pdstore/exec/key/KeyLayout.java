package io.pdstore.exec.key;

import static java.util.Objects.requireNonNull;

import io.pdstore.codec.kernel.Kernels;
import io.pdstore.codec.kernel.VerticalPacking;
import io.pdstore.codec.value.OrderedBytes;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.IdVector;
import io.pdstore.codec.vector.LinearDictionary;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.ValueOrder;
import io.pdstore.codec.vector.Vector;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.batch.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How several columns make one key, such that keys are equal exactly if their encodings are. Ids and NULL flags are
 * packed into bit fields. The encoding is one vector of ints if those take at most 30 bits and there is nothing else
 * (a narrow key); otherwise it is vectors of longs, followed by one of bytes if any column needs it. Thread-safe.
 */
public final class KeyLayout {
    private static final int NARROW_BITS = 30;

    /** Where a coded column's id or a flat column's NULL flag lies; {@code valueWord} holds a flat long. */
    private record Place(int word, int shift, int bits, int valueWord) {}

    private final List<Shape> shapes;
    private final Place[] places;
    private final List<Integer> bytesColumns = new ArrayList<>();
    private final int words;
    private final @Nullable Dictionary narrow;

    public KeyLayout(List<Shape> shapes) {
        this.shapes = shapes;
        this.places = new Place[shapes.size()];
        int wordCount = 0;
        int fieldWord = -1;
        int used = 0;
        boolean allCoded = true;
        // The first column gets the highest bits, so that narrow keys sort as their columns do.
        for (int i = shapes.size() - 1; i >= 0; i--) {
            Shape shape = shapes.get(i);
            Dictionary dictionary = shape.dictionary();
            int bits = dictionary != null ? VerticalPacking.width(dictionary.size() - 1) : shape.nullable() ? 1 : 0;
            if (bits > 0 && (fieldWord < 0 || used + bits > Long.SIZE)) {
                fieldWord = wordCount++;
                used = 0;
            }
            boolean isLong = dictionary == null && !shape.type().isBytes();
            places[i] = new Place(fieldWord, used, bits, isLong ? wordCount++ : -1);
            used += bits;
            allCoded &= dictionary != null;
            if (dictionary == null && !isLong) bytesColumns.addFirst(i);
        }
        this.words = wordCount;
        if (shapes.size() == 1 && allCoded) narrow = shapes.getFirst().dictionary();
        else if (allCoded && words <= 1 && used <= NARROW_BITS)
            narrow = new LinearDictionary(Type.BIGINT, 1, 1, 1 << used, 0);
        else narrow = null;
    }

    public boolean isNarrow() {
        return narrow != null;
    }

    /** The number of values that a narrow key can take. */
    public int domain() {
        return requireNonNull(narrow).size();
    }

    /** The number of vectors in an encoding. */
    public int width() {
        return narrow != null ? 1 : words + (bytesColumns.isEmpty() ? 0 : 1);
    }

    public List<Shape> encodedShapes() {
        if (narrow != null) return List.of(Shape.coded(narrow, true));
        List<Shape> encoded = new ArrayList<>(Collections.nCopies(words, Shape.flat(Type.BIGINT)));
        if (!bytesColumns.isEmpty()) encoded.add(Shape.flat(Type.VARCHAR));
        return encoded;
    }

    public Vector[] narrowKeys(int[] keys, int count) {
        return new Vector[] {new IdVector(requireNonNull(narrow), keys, count)};
    }

    public static int[] narrowValues(Vector[] encoded) {
        return ((IdVector) encoded[0]).elements();
    }

    public Vector[] encode(Vector[] columns, int count, Scratch scratch) {
        if (narrow != null) return narrowKeys(packNarrow(columns, count, scratch), count);
        long[][] packed = new long[words][];
        for (int i = 0; i < places.length; i++) {
            Place place = places[i];
            if (place.valueWord >= 0)
                packed[place.valueWord] = longKeys(shapes.get(i).type(), (LongVector) columns[i], scratch);
            if (place.bits == 0) continue;
            if (packed[place.word] == null) {
                packed[place.word] = scratch.longs(count);
                Arrays.fill(packed[place.word], 0, count, 0);
            }
            packField(columns[i], place.shift, packed[place.word], scratch);
        }
        Vector[] encoded = new Vector[width()];
        for (int word = 0; word < words; word++) encoded[word] = new LongVector(packed[word], null, count);
        if (!bytesColumns.isEmpty()) encoded[words] = bytesKeys(columns, count, scratch);
        return encoded;
    }

    private int[] packNarrow(Vector[] columns, int count, Scratch scratch) {
        if (columns.length == 0) return Vectors.repeat(0, count, scratch);
        int[] keys = ((IdVector) columns[columns.length - 1]).globalIds(scratch);
        for (int column = 0; column < columns.length - 1; column++) {
            int[] ids = ((IdVector) columns[column]).globalIds(scratch);
            int shift = places[column].shift;
            int[] wider = column == 0 ? scratch.ints(count) : keys;
            for (int i = 0; i < count; i++) wider[i] = keys[i] | ids[i] << shift;
            keys = wider;
        }
        return keys;
    }

    private static void packField(Vector column, int shift, long[] word, Scratch scratch) {
        int count = column.count();
        if (column instanceof IdVector vector) {
            int[] ids = vector.globalIds(scratch);
            for (int i = 0; i < count; i++) word[i] |= (long) ids[i] << shift;
            return;
        }
        boolean[] nulls = ((FlatVector) column).nulls();
        for (int i = 0; nulls != null && i < count; i++) word[i] |= (nulls[i] ? 1L : 0L) << shift;
    }

    private static long[] longKeys(Type type, LongVector column, Scratch scratch) {
        long[] keys = ValueOrder.keys(type, column, scratch);
        boolean[] nulls = column.nulls();
        if (nulls == null) return keys;
        long[] cleared = scratch.longs(column.count());
        for (int i = 0; i < column.count(); i++) cleared[i] = nulls[i] ? 0 : keys[i];
        return cleared;
    }

    private BytesVector bytesKeys(Vector[] columns, int count, Scratch scratch) {
        if (bytesColumns.size() == 1) {
            BytesVector only = (BytesVector) columns[bytesColumns.getFirst()];
            if (only.nulls() == null) return only;
            int[] ends = scratch.ints(count);
            for (int i = 0; i < count; i++) ends[i] = only.isNull(i) ? only.starts()[i] : only.ends()[i];
            return new BytesVector(only.data(), only.starts(), ends, null, count);
        }
        VectorBuilder joined = new VectorBuilder(Type.VARCHAR, count, scratch);
        for (int i = 0; i < count; i++) {
            for (int k = 0; k < bytesColumns.size(); k++) {
                OrderedBytes.append(Type.VARCHAR, (FlatVector) columns[bytesColumns.get(k)], i, joined);
            }
            joined.endValue();
        }
        return (BytesVector) joined.build();
    }

    public Vector decode(int column, Vector[] encoded, Scratch scratch) {
        Place place = places[column];
        Shape shape = shapes.get(column);
        int count = encoded[0].count();
        if (shape.dictionary() != null) return new IdVector(shape.dictionary(), field(place, encoded, scratch), count);
        boolean[] nulls = null;
        if (place.bits > 0) {
            int[] flags = field(place, encoded, scratch);
            if (Kernels.get().max(flags, 0, count) > 0) {
                nulls = scratch.booleans(count);
                for (int i = 0; i < count; i++) nulls[i] = flags[i] != 0;
            }
        }
        if (place.valueWord < 0) {
            return bytesColumn(bytesColumns.indexOf(column), (BytesVector) encoded[words], scratch)
                    .withNulls(nulls);
        }
        long[] keys = ((LongVector) encoded[place.valueWord]).values();
        return new LongVector(ValueOrder.values(shape.type(), keys, count, scratch), nulls, count);
    }

    private int[] field(Place place, Vector[] encoded, Scratch scratch) {
        if (narrow != null && places.length == 1) return narrowValues(encoded);
        int count = encoded[0].count();
        if (place.bits == 0) return Vectors.repeat(0, count, scratch);
        if (narrow != null) return Vectors.bitField(narrowValues(encoded), count, place.shift, place.bits, scratch);
        int[] field = scratch.ints(count);
        int mask = VerticalPacking.mask(place.bits);
        long[] word = ((LongVector) encoded[place.word]).values();
        for (int i = 0; i < count; i++) field[i] = (int) (word[i] >>> place.shift) & mask;
        return field;
    }

    private FlatVector bytesColumn(int position, BytesVector joined, Scratch scratch) {
        if (bytesColumns.size() == 1) return joined;
        VectorBuilder values = new VectorBuilder(Type.VARCHAR, joined.count(), scratch);
        for (int i = 0; i < joined.count(); i++) {
            int at = joined.starts()[i];
            for (int k = 0; k < position; k++) at = OrderedBytes.skip(Type.VARCHAR, joined.data(), at);
            OrderedBytes.read(Type.VARCHAR, joined.data(), at, values);
        }
        return values.build();
    }
}
