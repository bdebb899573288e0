package io.pdstore.formats.parquet;

import dev.hardwood.metadata.LogicalType;
import dev.hardwood.metadata.PhysicalType;
import dev.hardwood.schema.ColumnSchema;
import io.pdstore.codec.value.Interval;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.ValueText;
import io.pdstore.exec.function.time.Micros;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;

/** Gives Parquet's types and values their counterparts. What has none becomes text that loses nothing. */
final class ParquetValues {
    private static final int UNSIGNED_LONG_DIGITS = 20;
    private static final int JULIAN_DAY_OF_1970 = 2_440_588;
    private static final int NANOS_PER_MICRO = 1000;

    private ParquetValues() {}

    static Type typeOf(ColumnSchema column) {
        return switch (column.logicalType()) {
            case LogicalType.DecimalType decimal when decimal.precision() > Type.MAX_PRECISION -> Type.VARCHAR;
            case LogicalType.DecimalType decimal -> Type.decimal(decimal.precision(), decimal.scale());
            case LogicalType.IntType integer
            when !integer.isSigned() && integer.bitWidth() == Long.SIZE -> Type.decimal(UNSIGNED_LONG_DIGITS, 0);
            case LogicalType.DateType _ -> Type.DATE;
            case LogicalType.TimestampType _ -> Type.TIMESTAMP;
            case LogicalType.TimeType _ -> Type.VARCHAR;
            case LogicalType.Float16Type _ -> Type.DOUBLE;

            case null, default ->
                switch (column.type()) {
                    case BOOLEAN -> Type.BOOLEAN;
                    case INT32, INT64 -> Type.BIGINT;
                    case INT96 -> Type.TIMESTAMP;
                    case FLOAT, DOUBLE -> Type.DOUBLE;
                    case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> Type.VARCHAR;
                };
        };
    }

    /** Values of the column's type, except that timestamps which it cannot hold come as text. */
    static FlatVector convert(ParquetColumn column, Physical physical, Scratch scratch, Consumer<String> notes) {
        FlatVector raw = physical.toVector(scratch);
        Type type = column.type();
        if (column.schema().type() == PhysicalType.INT96) {
            return timestamps(
                    column, raw, i -> int96Micros(bytes(raw, i)), i -> int96Nanos(bytes(raw, i)), scratch, notes);
        }
        return switch (column.schema().logicalType()) {
            case LogicalType.TimestampType timestamp ->
                timestamps(column, (LongVector) raw, timestamp.unit(), scratch, notes);
            case LogicalType.DecimalType _ when raw instanceof LongVector && !type.isBytes() -> raw;
            case LogicalType.DecimalType decimal ->
                map(raw, type, scratch, i -> decimal(raw, i, decimal.scale(), type));
            case LogicalType.IntType integer when !integer.isSigned() -> unsigned((LongVector) raw, type, scratch);
            case LogicalType.Float16Type _ ->
                map(raw, type, scratch, i ->
                        (double) Float.float16ToFloat(bytes(raw, i).getShort()));
            case LogicalType.TimeType time ->
                map(raw, type, scratch, i -> time(((LongVector) raw).values()[i], time.unit()));
            case LogicalType.UuidType _ ->
                map(raw, type, scratch, i -> uuid(bytes(raw, i).order(ByteOrder.BIG_ENDIAN)));
            case LogicalType.IntervalType _ -> map(raw, type, scratch, i -> interval(bytes(raw, i)));
            case LogicalType.StringType _, LogicalType.JsonType _, LogicalType.EnumType _ ->
                Binary.toText(column.name(), (BytesVector) raw, true, scratch, notes);
            case null, default ->
                raw instanceof BytesVector binary ? Binary.toText(column.name(), binary, false, scratch, notes) : raw;
        };
    }

    private static FlatVector map(FlatVector raw, Type type, Scratch scratch, IntFunction<Object> value) {
        VectorBuilder values = new VectorBuilder(type, raw.count(), scratch);
        for (int i = 0; i < raw.count(); i++) JavaValues.add(type, raw.isNull(i) ? null : value.apply(i), values);
        return values.build();
    }

    private static ByteBuffer bytes(FlatVector raw, int index) {
        BytesVector binary = (BytesVector) raw;
        return ByteBuffer.wrap(binary.data(), binary.starts()[index], binary.length(index))
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    private static Object decimal(FlatVector raw, int index, int scale, Type type) {
        BigDecimal decimal = raw instanceof BytesVector binary
                ? new BigDecimal(new BigInteger(binary.data(), binary.starts()[index], binary.length(index)), scale)
                : BigDecimal.valueOf(((LongVector) raw).values()[index], scale);
        return type.equals(Type.VARCHAR) ? decimal.toPlainString() : decimal;
    }

    private static FlatVector unsigned(LongVector raw, Type type, Scratch scratch) {
        VectorBuilder values = new VectorBuilder(type, raw.count(), scratch);
        for (int i = 0; i < raw.count(); i++) {
            if (type.isInt128()) values.addInt128(0, raw.values()[i]);
            else values.addLong(raw.values()[i] & 0xFFFFFFFFL);
        }
        return values.build().withNulls(raw.nulls());
    }

    private static String uuid(ByteBuffer bytes) {
        return new UUID(bytes.getLong(), bytes.getLong()).toString();
    }

    private static String interval(ByteBuffer bytes) {
        Interval interval = new Interval(
                bytes.getInt(), bytes.getInt(), Integer.toUnsignedLong(bytes.getInt()) * Micros.MILLISECOND);
        return ValueText.toString(Type.INTERVAL, JavaValues.vector(Type.INTERVAL, List.of(interval)), 0);
    }

    private static String time(long value, LogicalType.TimeUnit unit) {
        long nanos = value
                * switch (unit) {
                    case MILLIS -> Micros.MILLISECOND * NANOS_PER_MICRO;
                    case MICROS -> NANOS_PER_MICRO;
                    case NANOS -> 1;
                };
        if (nanos == Micros.DAY * NANOS_PER_MICRO) return "24:00:00";
        return DateTimeFormatter.ISO_LOCAL_TIME.format(LocalTime.ofNanoOfDay(nanos));
    }

    private static long int96Micros(ByteBuffer bytes) {
        long micros = Math.floorDiv(bytes.getLong(), NANOS_PER_MICRO);
        // May wrap around, which undoes what Spark does when it writes the farthest dates.
        return micros + ((long) bytes.getInt() - JULIAN_DAY_OF_1970) * Micros.DAY;
    }

    private static int int96Nanos(ByteBuffer bytes) {
        return Math.floorMod(bytes.getLong(), NANOS_PER_MICRO);
    }

    private static FlatVector timestamps(
            ParquetColumn column, LongVector raw, LogicalType.TimeUnit unit, Scratch scratch, Consumer<String> notes) {
        long[] values = raw.values();
        return switch (unit) {
            case MICROS -> raw;
            case MILLIS ->
                timestamps(column, raw, i -> Math.multiplyExact(values[i], Micros.MILLISECOND), _ -> 0, scratch, notes);
            case NANOS ->
                timestamps(
                        column,
                        raw,
                        i -> Math.floorDiv(values[i], NANOS_PER_MICRO),
                        i -> Math.floorMod(values[i], NANOS_PER_MICRO),
                        scratch,
                        notes);
        };
    }

    private static FlatVector timestamps(
            ParquetColumn column,
            FlatVector raw,
            IntToLongFunction micros,
            IntUnaryOperator nanos,
            Scratch scratch,
            Consumer<String> notes) {
        long[] values = scratch.longs(raw.count());
        boolean finer = false;
        for (int i = 0; i < raw.count(); i++) {
            values[i] = raw.isNull(i) ? 0 : micros.applyAsLong(i);
            finer |= !raw.isNull(i) && nanos.applyAsInt(i) != 0;
        }
        LongVector timestamps = new LongVector(values, raw.nulls(), raw.count());
        if (!finer) return timestamps;
        notes.accept("Column " + column.name() + " has times finer than a microsecond, which only text keeps; --types "
                + column.name() + "=TIMESTAMP cuts that off");
        return map(
                raw,
                Type.VARCHAR,
                scratch,
                i -> JavaValues.dateTime(values[i])
                        .plusNanos(nanos.applyAsInt(i))
                        .format(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
                        .replace('T', ' '));
    }
}
