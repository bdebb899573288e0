package io.pdstore.jdbc;

import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.exec.function.ValueText;
import java.io.Reader;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.Array;
import java.sql.Date;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the current row. A value that is asked for as its own type comes straight from the engine's vector. */
final class PdResultSet extends CursorResultSet {
    private final Type[] types;
    private int row;
    private boolean wasNull;

    PdResultSet(@Nullable PdStatement statement, Cursor cursor, long maxRows) {
        super(statement, cursor, maxRows);
        types = new Type[cursor.columns().size()];
        Arrays.setAll(types, column -> cursor.columns().get(column).type());
    }

    /** Also sets {@link #row} and {@link #wasNull}. */
    private FlatVector read(int column) throws SQLException {
        Cursor cursor = current();
        FlatVector vector = cursor.vector(Failures.index("column", column, types.length));
        row = cursor.row();
        wasNull = vector.isNull(row);
        return vector;
    }

    private @Nullable Object value(int column) throws SQLException {
        FlatVector vector = read(column);
        return JavaValues.get(types[column - 1], vector, row);
    }

    private <T> T orElse(int column, Class<T> type, T ifNull) throws SQLException {
        Object value = value(column);
        return value == null ? ifNull : Conversions.convert(value, type);
    }

    @Override
    public boolean wasNull() {
        return wasNull;
    }

    @Override
    public @Nullable Object getObject(int column) throws SQLException {
        Object value = value(column);
        return Conversions.toJdbc(types[column - 1], value);
    }

    @Override
    public @Nullable Object getObject(int column, Map<String, Class<?>> types) throws SQLException {
        return getObject(column);
    }

    @Override
    public <T> @Nullable T getObject(int column, Class<T> type) throws SQLException {
        Object value = type == String.class
                ? getString(column)
                : type == Array.class || type == Object.class ? getObject(column) : value(column);
        return value == null ? null : Conversions.convert(value, type);
    }

    @Override
    public @Nullable String getString(int column) throws SQLException {
        FlatVector vector = read(column);
        if (wasNull) return null;
        Type type = types[column - 1];
        return type.kind() == Type.Kind.VARCHAR
                ? ((BytesVector) vector).getString(row)
                : ValueText.toString(type, vector, row);
    }

    @Override
    public long getLong(int column) throws SQLException {
        FlatVector vector = read(column);
        if (wasNull || types[column - 1].kind() != Type.Kind.BIGINT) return orElse(column, Long.class, 0L);
        return ((LongVector) vector).values()[row];
    }

    @Override
    public double getDouble(int column) throws SQLException {
        FlatVector vector = read(column);
        if (wasNull || !types[column - 1].isDouble()) return orElse(column, Double.class, 0.0);
        return ((LongVector) vector).getDouble(row);
    }

    @Override
    public int getInt(int column) throws SQLException {
        long value = getLong(column);
        return value == (int) value ? (int) value : Conversions.convert(value, Integer.class);
    }

    @Override
    public short getShort(int column) throws SQLException {
        return orElse(column, Short.class, (short) 0);
    }

    @Override
    public byte getByte(int column) throws SQLException {
        return orElse(column, Byte.class, (byte) 0);
    }

    @Override
    public float getFloat(int column) throws SQLException {
        return orElse(column, Float.class, 0f);
    }

    @Override
    public boolean getBoolean(int column) throws SQLException {
        return orElse(column, Boolean.class, false);
    }

    @Override
    public @Nullable String getNString(int column) throws SQLException {
        return getString(column);
    }

    @Override
    public @Nullable Reader getNCharacterStream(int column) throws SQLException {
        return getCharacterStream(column);
    }

    @Override
    public @Nullable BigDecimal getBigDecimal(int column) throws SQLException {
        return getObject(column, BigDecimal.class);
    }

    @Override
    public @Nullable Date getDate(int column) throws SQLException {
        return getObject(column, Date.class);
    }

    @Override
    public @Nullable Time getTime(int column) throws SQLException {
        return getObject(column, Time.class);
    }

    @Override
    public @Nullable Timestamp getTimestamp(int column) throws SQLException {
        return getObject(column, Timestamp.class);
    }

    @Override
    public @Nullable Array getArray(int column) throws SQLException {
        return getObject(column, Array.class);
    }

    @Override
    public @Nullable Reader getCharacterStream(int column) throws SQLException {
        String text = getString(column);
        return text == null ? null : new StringReader(text);
    }

    @Deprecated
    @Override
    public @Nullable BigDecimal getBigDecimal(int column, int scale) throws SQLException {
        BigDecimal value = getBigDecimal(column);
        return value == null ? null : value.setScale(scale, RoundingMode.HALF_UP);
    }

    @Override
    public @Nullable Timestamp getTimestamp(int column, @Nullable Calendar calendar) throws SQLException {
        LocalDateTime time = getObject(column, LocalDateTime.class);
        return time == null || calendar == null ? getTimestamp(column) : Timestamp.from(instant(time, calendar));
    }

    @Override
    public @Nullable Date getDate(int column, @Nullable Calendar calendar) throws SQLException {
        LocalDate date = getObject(column, LocalDate.class);
        if (date == null || calendar == null) return getDate(column);
        return new Date(instant(date.atStartOfDay(), calendar).toEpochMilli());
    }

    @Override
    public @Nullable Time getTime(int column, @Nullable Calendar calendar) throws SQLException {
        LocalTime time = getObject(column, LocalTime.class);
        if (time == null || calendar == null) return getTime(column);
        return new Time(instant(time.atDate(LocalDate.EPOCH), calendar).toEpochMilli());
    }

    private static Instant instant(LocalDateTime time, Calendar calendar) {
        return time.atZone(Conversions.zone(calendar)).toInstant();
    }
}
