package io.pdstore.codec.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Converts between rows of vectors and the objects that the Java API and SQL literals use: Boolean, Long, BigInteger
 * (HUGEINT), BigDecimal, Double, LocalDate, LocalDateTime, {@link Interval}, String and List.
 */
public final class JavaValues {
    private static final long MICROS_PER_SECOND = 1_000_000;

    private JavaValues() {}

    public static @Nullable Object get(Type type, FlatVector vector, int row) {
        if (vector.isNull(row)) return null;
        return vector instanceof BytesVector bytes
                ? fromBytes(type, bytes.data(), bytes.starts()[row], bytes.ends()[row])
                : fromLong(type, ((LongVector) vector).values()[row]);
    }

    private static Object fromLong(Type type, long value) {
        return switch (type.kind()) {
            case BOOLEAN -> value != 0;
            case DECIMAL -> BigDecimal.valueOf(value, type.scale());
            case DOUBLE -> Double.longBitsToDouble(value);
            case DATE -> LocalDate.ofEpochDay(value);
            case TIMESTAMP -> dateTime(value);
            default -> value;
        };
    }

    private static Object fromBytes(Type type, byte[] data, int from, int to) {
        if (type.isInt128()) {
            BigInteger unscaled = Int128.toBigInteger(Int128.high(data, from), Int128.low(data, from));
            return type.kind() == Type.Kind.HUGEINT ? unscaled : new BigDecimal(unscaled, type.scale());
        }
        return switch (type.kind()) {
            case INTERVAL -> Interval.read(data, from);
            case ARRAY -> list(type.element(), data, from, to);
            default -> new String(data, from, to - from, UTF_8);
        };
    }

    private static List<@Nullable Object> list(Type element, byte[] data, int from, int to) {
        VectorBuilder builder = new VectorBuilder(element, 0, Scratch.UNPOOLED);
        while (from < to) from = OrderedBytes.read(element, data, from, builder);
        FlatVector elements = builder.build();
        List<@Nullable Object> list = new ArrayList<>(elements.count());
        for (int i = 0; i < elements.count(); i++) list.add(get(element, elements, i));
        return Collections.unmodifiableList(list);
    }

    public static FlatVector vector(Type type, List<? extends @Nullable Object> values) {
        VectorBuilder builder = new VectorBuilder(type, values.size(), Scratch.UNPOOLED);
        for (Object value : values) add(type, value, builder);
        return builder.build();
    }

    /** The value must be of the class that stands for the type, and fit it. */
    public static void add(Type type, @Nullable Object value, VectorBuilder out) {
        if (value == null) {
            out.addNull();
            return;
        }
        switch (type.kind()) {
            case NULL -> out.addNull();
            case BOOLEAN -> out.addLong((Boolean) value ? 1 : 0);
            case BIGINT -> out.addLong((Long) value);
            case HUGEINT -> addUnscaled(type, (BigInteger) value, out);
            case DECIMAL ->
                addUnscaled(type, ((BigDecimal) value).setScale(type.scale()).unscaledValue(), out);
            case DOUBLE -> out.addDouble((Double) value);
            case DATE -> out.addLong(((LocalDate) value).toEpochDay());
            case TIMESTAMP -> out.addLong(micros((LocalDateTime) value));
            case INTERVAL -> {
                int at = out.extend(Interval.BYTES);
                ((Interval) value).write(out.data(), at);
                out.endValue();
            }
            case VARCHAR -> out.addString((String) value);
            case ARRAY -> {
                FlatVector elements = vector(type.element(), (List<?>) value);
                for (int i = 0; i < elements.count(); i++) OrderedBytes.append(type.element(), elements, i, out);
                out.endValue();
            }
        }
    }

    private static void addUnscaled(Type type, BigInteger unscaled, VectorBuilder out) {
        if (type.isInt128()) out.addInt128(unscaled.shiftRight(Long.SIZE).longValueExact(), unscaled.longValue());
        else out.addLong(unscaled.longValueExact());
    }

    public static LocalDateTime dateTime(long micros) {
        int nanos = (int) Math.floorMod(micros, MICROS_PER_SECOND) * 1000;
        return LocalDateTime.ofEpochSecond(Math.floorDiv(micros, MICROS_PER_SECOND), nanos, ZoneOffset.UTC);
    }

    public static long micros(LocalDateTime time) {
        return Math.addExact(
                Math.multiplyExact(time.toEpochSecond(ZoneOffset.UTC), MICROS_PER_SECOND),
                time.get(ChronoField.MICRO_OF_SECOND));
    }
}
