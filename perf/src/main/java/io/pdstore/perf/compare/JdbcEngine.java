package io.pdstore.perf.compare;

import io.pdstore.perf.workload.Case;
import java.io.IOException;
import java.sql.Array;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An engine in this process, whose answers can be read. */
abstract class JdbcEngine implements Engine {
    final Connection connection;

    /** Keeps the JIT from dropping values that nobody looks at. */
    @Nullable
    Object lastValue;

    JdbcEngine(Connection connection) {
        this.connection = connection;
    }

    /** Runs the query through its door. */
    abstract void consume(Case query) throws IOException, SQLException;

    @Override
    public final long time(Case query) throws IOException, SQLException {
        long start = System.nanoTime();
        consume(query);
        return System.nanoTime() - start;
    }

    final void drain(String sql) throws SQLException {
        read(sql, row -> lastValue = row);
    }

    final Answer answer(String sql) throws SQLException {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        read(sql, row -> rows.add(Arrays.asList(row)));
        return new Answer(rows);
    }

    private void read(String sql, Consumer<@Nullable Object[]> rows) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            int[] types = new int[result.getMetaData().getColumnCount()];
            for (int column = 0; column < types.length; column++)
                types[column] = result.getMetaData().getColumnType(column + 1);
            while (result.next()) {
                @Nullable Object[] row = new Object[types.length];
                for (int column = 0; column < types.length; column++)
                    row[column] = value(result, column + 1, types[column]);
                rows.accept(row);
            }
        }
    }

    private static @Nullable Object value(ResultSet result, int column, int type) throws SQLException {
        if (type == Types.DATE) return result.getObject(column, LocalDate.class);
        if (type == Types.TIMESTAMP) return result.getObject(column, LocalDateTime.class);
        Object value = result.getObject(column);
        return value instanceof Array array ? Arrays.asList((Object[]) array.getArray()) : value;
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
