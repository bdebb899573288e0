package io.pdstore.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.Timestamp;
import java.sql.Types;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StatementTest extends OnDatabase {
    /** A million million rows. */
    private static final String ENDLESS = "FROM thousand a, thousand b, thousand c, thousand d";

    private void createThousand() throws SQLException {
        statement.execute("CREATE TABLE thousand AS SELECT * FROM (VALUES "
                + IntStream.range(0, 1000).mapToObj(n -> "(" + n + ")").collect(Collectors.joining(",")) + ") v(n)");
    }

    @Test
    void parametersStayValuesAndCanChange() throws SQLException {
        PreparedStatement prepared =
                connection.prepareStatement("SELECT ? AS echo FROM all_types WHERE id = ? AND ts > ?");
        assertThat(prepared.getParameterMetaData().getParameterCount()).isEqualTo(3);
        prepared.setString(1, "'; DROP TABLE all_types; --");
        assertThatThrownBy(prepared::executeQuery).hasMessage("Parameter 2 has no value");
        prepared.setObject(2, "1", Types.INTEGER);
        prepared.setTimestamp(3, Timestamp.valueOf("2026-03-01 10:20:30"));
        assertThat(prepared.getMetaData().getColumnLabel(1)).isEqualTo("echo");
        assertThat(texts(prepared.executeQuery(), "echo")).containsExactly("'; DROP TABLE all_types; --");
        prepared.setNull(2, Types.BIGINT);
        assertThat(texts(prepared.executeQuery(), "echo")).isEmpty();
        assertThatThrownBy(() -> prepared.setInt(4, 0)).hasMessageContaining("no parameter 4");
    }

    @Test
    void followsTheProtocolForResultsAndCounts() throws SQLException {
        assertThat(statement.execute("SELECT 1")).isTrue();
        ResultSet rows = statement.getResultSet();
        assertThat(statement.getUpdateCount()).isEqualTo(-1);
        assertThat(statement.getMoreResults()).isFalse();
        assertThat(rows.isClosed()).isTrue();
        assertThatThrownBy(() -> statement.executeQuery("DROP TABLE all_types"))
                .hasMessageContaining("returns no rows");
        assertThat(statement.execute("DROP TABLE all_types")).isFalse();
        assertThat(statement.getUpdateCount()).isZero();
        statement.closeOnCompletion();
        statement.executeQuery("SELECT 1").close();
        assertThat(statement.isClosed()).isTrue();
    }

    @Test
    void errorsComeFromExecute() {
        assertThatThrownBy(() -> statement.executeQuery("SELECT nme FROM all_types"))
                .isInstanceOf(SQLException.class)
                .hasMessageContaining("^");
        assertThatThrownBy(() -> statement.executeQuery("SELECT name::BIGINT FROM all_types"))
                .isInstanceOf(SQLException.class);
    }

    @Test
    void stopsAtTheRowLimit() throws SQLException {
        createThousand();
        statement.setMaxRows(3);
        assertThat(texts(statement.executeQuery("SELECT a.n AS n FROM thousand a, thousand b"), "n"))
                .hasSize(3);
    }

    @Test
    void timesOutAndRunsAgain() throws SQLException {
        createThousand();
        statement.setQueryTimeout(1);
        assertThatThrownBy(() -> statement.executeQuery("SELECT max(a.n * b.n % (1 + c.n + d.n)) " + ENDLESS))
                .isInstanceOf(SQLTimeoutException.class);
        statement.setQueryTimeout(0);
        assertThat(firstRow("SELECT count(*) FROM thousand").getInt(1)).isEqualTo(1000);
    }

    @Test
    void isCancelledFromAnotherThread() throws SQLException {
        createThousand();
        CompletableFuture<Throwable> outcome = CompletableFuture.supplyAsync(() ->
                catchThrowable(() -> statement.executeQuery("SELECT max(a.n * b.n % (1 + c.n + d.n)) " + ENDLESS)));
        while (!outcome.isDone()) {
            statement.cancel();
            LockSupport.parkNanos(10_000_000);
        }
        assertThat(((SQLException) outcome.join()).getSQLState()).isEqualTo("HY008");
    }
}
