package io.pdstore.jdbc;

import io.pdstore.codec.value.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Array;
import java.sql.Date;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;

/** How a SQL type appears through JDBC: its code in {@link Types}, the class of {@code getObject}, and its sizes. */
record JdbcType(int code, Class<?> objectClass, int precision, int scale, int displaySize) {
    /** In the order of their codes, as JDBC lists them. */
    static final List<Type> LISTED = List.of(
            Type.BIGINT,
            Type.HUGEINT,
            Type.decimal(Type.MAX_PRECISION, 0),
            Type.DOUBLE,
            Type.VARCHAR,
            Type.BOOLEAN,
            Type.DATE,
            Type.TIMESTAMP,
            Type.INTERVAL);

    /** Tools pad to the display size, so text of any length gets a modest one. */
    private static final int TEXT_DISPLAY_SIZE = 40;

    static JdbcType of(Type type) {
        return switch (type.kind()) {
            case NULL -> new JdbcType(Types.NULL, Object.class, 0, 0, 4);
            case BOOLEAN -> new JdbcType(Types.BOOLEAN, Boolean.class, 1, 0, 5);
            case BIGINT -> new JdbcType(Types.BIGINT, Long.class, 19, 0, 20);
            case HUGEINT -> new JdbcType(Types.NUMERIC, BigInteger.class, 39, 0, 40);
            case DECIMAL ->
                new JdbcType(Types.DECIMAL, BigDecimal.class, type.precision(), type.scale(), type.precision() + 3);
            case DOUBLE -> new JdbcType(Types.DOUBLE, Double.class, 17, 0, 24);
            case DATE -> new JdbcType(Types.DATE, Date.class, 10, 0, 10);
            case TIMESTAMP -> new JdbcType(Types.TIMESTAMP, Timestamp.class, 26, 6, 26);
            case INTERVAL -> new JdbcType(Types.OTHER, String.class, 0, 0, TEXT_DISPLAY_SIZE);
            case VARCHAR -> new JdbcType(Types.VARCHAR, String.class, Integer.MAX_VALUE, 0, TEXT_DISPLAY_SIZE);
            case ARRAY -> new JdbcType(Types.ARRAY, Array.class, 0, 0, TEXT_DISPLAY_SIZE);
        };
    }

    static Type typeNamed(String name) throws SQLException {
        for (Type type : LISTED) {
            if (type.kind().name().equalsIgnoreCase(name)) return type;
        }
        throw Failures.unsupported("The type " + name);
    }

    /** The class to which a parameter is converted when it is set with a code of {@link Types}. */
    static Class<?> classFor(int code) throws SQLException {
        return switch (code) {
            case Types.BIT, Types.BOOLEAN -> Boolean.class;
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> Long.class;
            case Types.NUMERIC, Types.DECIMAL -> BigDecimal.class;
            case Types.REAL, Types.FLOAT, Types.DOUBLE -> Double.class;
            case Types.CHAR, Types.VARCHAR, Types.LONGVARCHAR, Types.NCHAR, Types.NVARCHAR, Types.LONGNVARCHAR ->
                String.class;
            case Types.DATE -> LocalDate.class;
            case Types.TIMESTAMP, Types.TIMESTAMP_WITH_TIMEZONE -> LocalDateTime.class;
            case Types.ARRAY, Types.OTHER, Types.JAVA_OBJECT -> Object.class;
            default -> throw Failures.unsupported("A parameter of JDBC type " + code);
        };
    }
}
