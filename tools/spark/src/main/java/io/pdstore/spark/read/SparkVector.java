package io.pdstore.spark.read;

import io.pdstore.codec.value.Int128;
import io.pdstore.codec.value.Interval;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.OrderedBytes;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.stream.IntStream;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.vectorized.ColumnVector;
import org.apache.spark.sql.vectorized.ColumnarArray;
import org.apache.spark.sql.vectorized.ColumnarMap;
import org.apache.spark.unsafe.types.CalendarInterval;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Shows Spark one of the engine's vectors. Only the elements of arrays are copied. */
final class SparkVector extends ColumnVector {
    private record Elements(SparkVector values, int[] starts) {}

    private final Type stored;
    private final FlatVector vector;
    private final boolean @Nullable [] nulls;
    private final long[] longs;
    private @Nullable Elements elements;

    SparkVector(DataType type, Type stored, FlatVector vector) {
        super(type);
        this.stored = stored;
        this.vector = vector;
        this.nulls = vector.nulls();
        this.longs = vector instanceof LongVector numbers ? numbers.values() : new long[0];
    }

    @Override
    public boolean hasNull() {
        return numNulls() > 0;
    }

    @Override
    public int numNulls() {
        return nulls == null
                ? 0
                : (int) IntStream.range(0, vector.count())
                        .filter(this::isNullAt)
                        .count();
    }

    @Override
    public boolean isNullAt(int row) {
        return nulls != null && nulls[row];
    }

    @Override
    public boolean getBoolean(int row) {
        return longs[row] != 0;
    }

    @Override
    public byte getByte(int row) {
        return (byte) longs[row];
    }

    @Override
    public short getShort(int row) {
        return (short) longs[row];
    }

    @Override
    public int getInt(int row) {
        return (int) longs[row];
    }

    @Override
    public long getLong(int row) {
        return longs[row];
    }

    @Override
    public float getFloat(int row) {
        return (float) getDouble(row);
    }

    @Override
    public double getDouble(int row) {
        return Double.longBitsToDouble(longs[row]);
    }

    @Override
    public @Nullable Decimal getDecimal(int row, int precision, int scale) {
        if (isNullAt(row)) return null;
        if (!(vector instanceof BytesVector bytes)) return Decimal.createUnsafe(longs[row], precision, scale);
        int at = bytes.starts()[row];
        BigInteger unscaled = Int128.toBigInteger(Int128.high(bytes.data(), at), Int128.low(bytes.data(), at));
        return Decimal.apply(new BigDecimal(unscaled, scale), precision, scale);
    }

    @Override
    public @Nullable UTF8String getUTF8String(int row) {
        BytesVector bytes = (BytesVector) vector;
        return isNullAt(row) ? null : UTF8String.fromBytes(bytes.data(), bytes.starts()[row], bytes.length(row));
    }

    @Override
    public byte @Nullable [] getBinary(int row) {
        UTF8String text = getUTF8String(row);
        return text == null ? null : text.getBytes();
    }

    @Override
    public @Nullable CalendarInterval getInterval(int row) {
        return JavaValues.get(stored, vector, row) instanceof Interval(int months, int days, long micros)
                ? new CalendarInterval(months, days, micros)
                : null;
    }

    @Override
    public @Nullable ColumnarArray getArray(int row) {
        if (isNullAt(row)) return null;
        int[] starts = elements().starts();
        return new ColumnarArray(elements().values(), starts[row], starts[row + 1] - starts[row]);
    }

    @Override
    public ColumnVector getChild(int ordinal) {
        return elements().values();
    }

    private Elements elements() {
        if (elements != null) return elements;
        BytesVector arrays = (BytesVector) vector;
        VectorBuilder values = new VectorBuilder(stored.element(), arrays.count(), Scratch.UNPOOLED);
        int[] starts = new int[arrays.count() + 1];
        for (int row = 0; row < arrays.count(); row++) {
            int at = arrays.starts()[row];
            while (!isNullAt(row) && at < arrays.ends()[row])
                at = OrderedBytes.read(stored.element(), arrays.data(), at, values);
            starts[row + 1] = values.count();
        }
        elements = new Elements(
                new SparkVector(((ArrayType) type).elementType(), stored.element(), values.build()), starts);
        return elements;
    }

    @Override
    public ColumnarMap getMap(int row) {
        throw new IllegalStateException("pdstore has no maps");
    }

    @Override
    public void close() {
        // The arrays are on the heap.
    }
}
