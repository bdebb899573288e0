package io.pdstore.jdbc;

import io.pdstore.codec.value.Interval;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.function.ValueText;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Array;
import java.sql.Date;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts between the engine's objects (see {@link JavaValues}) and those that JDBC callers give and ask for. */
final class Conversions {
    private Conversions() {}

    static @Nullable Object toEngine(@Nullable Object value) throws SQLException {
        return switch (value) {
            case null -> null;
            case String _, Long _, Double _, Boolean _, BigDecimal _, BigInteger _, LocalDate _, LocalDateTime _ ->
                value;
            case Integer _, Short _, Byte _ -> Long.valueOf(((Number) value).longValue());
            case Float number -> Double.valueOf(number.doubleValue());
            case Character character -> character.toString();
            case Date date -> date.toLocalDate();
            case Timestamp timestamp -> timestamp.toLocalDateTime();
            case Instant instant -> LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
            case OffsetDateTime time -> toEngine(time.toInstant());
            case ZonedDateTime time -> toEngine(time.toInstant());
            case Array array -> toEngine(array.getArray());
            case Object[] elements -> toEngine(Arrays.asList(elements));
            case List<?> elements -> {
                List<@Nullable Object> converted = new ArrayList<>();
                for (Object element : elements) converted.add(toEngine(element));
                yield converted;
            }
            default -> throw Failures.unsupported("A parameter of " + value.getClass());
        };
    }

    /** What {@code getObject} returns for one of the engine's objects. */
    static @Nullable Object toJdbc(Type type, @Nullable Object value) {
        return switch (value) {
            case null -> null;
            case LocalDate date -> Date.valueOf(date);
            case LocalDateTime time -> Timestamp.valueOf(time);
            case Interval _ -> text(type, value);
            case List<?> elements ->
                new PdArray(
                        type.element(),
                        elements.stream()
                                .<@Nullable Object>map(element -> toJdbc(type.element(), element))
                                .toList());
            default -> value;
        };
    }

    private static String text(Type type, Object value) {
        return ValueText.toString(type, JavaValues.vector(type, List.of(value)), 0);
    }

    /** Drops a fraction where an integer is asked for, as JDBC does, but refuses a number that is out of range. */
    static <T> T convert(Object value, Class<T> target) throws SQLException {
        if (target.isInstance(value)) return target.cast(value);
        try {
            return target.cast(converted(value, target));
        } catch (ArithmeticException | NumberFormatException | DateTimeException failure) {
            throw new SQLDataException(
                    "The value " + value + " cannot be converted to " + target.getSimpleName(), "22018", failure);
        }
    }

    private static Object converted(Object value, Class<?> target) throws SQLException {
        return switch (target.getName()) {
            case "java.lang.String" -> value instanceof BigDecimal decimal ? decimal.toPlainString() : value.toString();
            case "java.lang.Boolean" -> truth(value);
            case "java.lang.Byte" -> integer(value).byteValueExact();
            case "java.lang.Short" -> integer(value).shortValueExact();
            case "java.lang.Integer" -> integer(value).intValueExact();
            case "java.lang.Long" -> integer(value).longValueExact();
            case "java.lang.Float" -> (value instanceof Number number ? number : decimal(value)).floatValue();
            case "java.lang.Double" -> (value instanceof Number number ? number : decimal(value)).doubleValue();
            case "java.math.BigInteger" -> integer(value);
            case "java.math.BigDecimal" -> decimal(value);
            case "java.time.LocalDate" -> dateTime(value).toLocalDate();
            case "java.time.LocalTime" -> dateTime(value).toLocalTime();
            case "java.time.LocalDateTime" -> dateTime(value);
            case "java.time.OffsetDateTime" -> dateTime(value).atOffset(ZoneOffset.UTC);
            case "java.time.Instant" -> dateTime(value).toInstant(ZoneOffset.UTC);
            case "java.sql.Date" -> Date.valueOf(dateTime(value).toLocalDate());
            case "java.sql.Time" -> Time.valueOf(dateTime(value).toLocalTime());
            case "java.sql.Timestamp" -> Timestamp.valueOf(dateTime(value));
            default ->
                throw Failures.unsupported(
                        "Converting a " + value.getClass().getSimpleName() + " to " + target.getName());
        };
    }

    private static boolean truth(Object value) {
        String text = value.toString();
        return text.equalsIgnoreCase("true")
                || (!text.equalsIgnoreCase("false") && decimal(value).signum() != 0);
    }

    private static BigInteger integer(Object value) {
        BigDecimal decimal = decimal(value);
        // Text such as 1e999999999 would take minutes to expand.
        if (Math.abs((long) decimal.scale()) > 1000) throw new ArithmeticException("exponent out of range");
        return decimal.toBigInteger();
    }

    private static BigDecimal decimal(Object value) {
        if (value instanceof Boolean truth) return truth ? BigDecimal.ONE : BigDecimal.ZERO;
        return value instanceof Long number ? BigDecimal.valueOf(number) : new BigDecimal(value.toString());
    }

    private static LocalDateTime dateTime(Object value) {
        if (value instanceof LocalDateTime time) return time;
        if (value instanceof LocalDate date) return date.atStartOfDay();
        String text = value.toString().replace(' ', 'T');
        return text.contains("T")
                ? LocalDateTime.parse(text)
                : LocalDate.parse(text).atStartOfDay();
    }

    static ZoneId zone(Calendar calendar) {
        return calendar.getTimeZone().toZoneId();
    }
}
