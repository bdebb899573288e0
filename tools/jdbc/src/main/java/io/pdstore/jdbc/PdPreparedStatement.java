package io.pdstore.jdbc;

import io.pdstore.Query;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.Date;
import java.sql.ParameterMetaData;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Calendar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement that is parsed once. Parameters take their types from their values, each time it runs. */
final class PdPreparedStatement extends ParameterSetters {
    private final Query query;
    private final @Nullable Object[] parameters;
    private final BitSet given = new BitSet();

    PdPreparedStatement(PdConnection connection, Query query) {
        super(connection);
        this.query = query;
        this.parameters = new Object[query.parameterCount()];
    }

    @Override
    Query prepare(String sql) throws SQLException {
        throw new SQLException("A prepared statement runs only the SQL that it was made with");
    }

    @Override
    public boolean execute() throws SQLException {
        return run(query, allParameters());
    }

    @Override
    public ResultSet executeQuery() throws SQLException {
        return runQuery(query, allParameters());
    }

    @Override
    public int executeUpdate() throws SQLException {
        return runUpdate(query, allParameters());
    }

    @Override
    public long executeLargeUpdate() throws SQLException {
        return executeUpdate();
    }

    private List<@Nullable Object> allParameters() throws SQLException {
        int missing = given.nextClearBit(0);
        if (missing < parameters.length)
            throw new SQLException("Parameter " + (missing + 1) + " has no value", "07001");
        return Arrays.asList(parameters.clone());
    }

    @Override
    public void setObject(int index, @Nullable Object value) throws SQLException {
        checkOpen();
        parameters[Failures.index("parameter", index, parameters.length)] = Conversions.toEngine(value);
        given.set(index - 1);
    }

    @Override
    public void setObject(int index, @Nullable Object value, int sqlType) throws SQLException {
        Object own = Conversions.toEngine(value);
        setObject(index, own == null ? null : Conversions.convert(own, JdbcType.classFor(sqlType)));
    }

    @Override
    public void setObject(int index, @Nullable Object value, int sqlType, int scaleOrLength) throws SQLException {
        setObject(index, value, sqlType);
        if (parameters[index - 1] instanceof BigDecimal decimal)
            setObject(index, decimal.setScale(scaleOrLength, RoundingMode.HALF_UP));
    }

    @Override
    public void setDate(int index, @Nullable Date value, @Nullable Calendar calendar) throws SQLException {
        if (value == null || calendar == null) setObject(index, value);
        else setObject(index, LocalDate.ofInstant(Instant.ofEpochMilli(value.getTime()), Conversions.zone(calendar)));
    }

    @Override
    public void setTimestamp(int index, @Nullable Timestamp value, @Nullable Calendar calendar) throws SQLException {
        if (value == null || calendar == null) setObject(index, value);
        else setObject(index, LocalDateTime.ofInstant(value.toInstant(), Conversions.zone(calendar)));
    }

    @Override
    public void clearParameters() {
        Arrays.fill(parameters, null);
        given.clear();
    }

    @Override
    public void addBatch() throws SQLException {
        throw Failures.unsupported("A batch");
    }

    /** Parameters without a value count as NULL here. */
    @Override
    public @Nullable ResultSetMetaData getMetaData() throws SQLException {
        checkOpen();
        if (!query.returnsRows()) return null;
        return new PdResultSetMetaData(Failures.translating(() -> query.columns(Arrays.asList(parameters.clone()))));
    }

    @Override
    public ParameterMetaData getParameterMetaData() {
        return new PdParameterMetaData(parameters.length);
    }
}
