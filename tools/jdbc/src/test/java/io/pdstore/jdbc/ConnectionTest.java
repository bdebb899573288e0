package io.pdstore.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdstore.Settings;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConnectionTest extends OnDatabase {
    @Test
    void readsSettingsFromTheUrlThenFromProperties() {
        Properties properties = new Properties();
        properties.putAll(Map.of("threads", "5", "memory", "64m", "user", "anyone"));
        assertThat(Address.parse(url() + "?cache=off&threads=3", properties)
                        .engine()
                        .settings())
                .isEqualTo(new Settings(3, 64 << 20, false));
    }

    @ParameterizedTest
    @CsvSource({
        "/missing,no database",
        "?cach=off,unknown option 'cach'",
        "?cache=no,on or off",
        "?threads=x,a number",
        "?threads=0,from 1",
        "?memory=lots,not a size"
    })
    void refusesABadUrl(String ending, String message) {
        assertThatThrownBy(() -> DriverManager.getConnection(url() + ending))
                .isInstanceOf(SQLException.class)
                .hasMessageContaining(message);
    }

    @Test
    void connectionsShareAnEngineAndOutliveEachOther() throws SQLException {
        try (Connection other = DriverManager.getConnection(url() + "/.")) {
            assertThat(other.unwrap(PdConnection.class).database())
                    .isSameAs(connection.unwrap(PdConnection.class).database());
            connection.close();
            assertThat(statement.isClosed()).isTrue();
            assertThat(texts(other.createStatement().executeQuery("SELECT max(id) AS m FROM all_types"), "m"))
                    .containsExactly("2");
        }
    }

    @Test
    void servesManyThreads() {
        List<CompletableFuture<List<String>>> answers = IntStream.range(0, 16)
                .mapToObj(n -> CompletableFuture.supplyAsync(
                        () -> {
                            try (Connection own = DriverManager.getConnection(url() + "?threads=" + (1 + n % 2))) {
                                return texts(
                                        own.createStatement()
                                                .executeQuery("SELECT sum(id) + " + n + " AS s FROM all_types"),
                                        "s");
                            } catch (SQLException failure) {
                                throw new AssertionError(failure);
                            }
                        },
                        task -> new Thread(task).start()))
                .toList();
        for (int n = 0; n < answers.size(); n++)
            assertThat(answers.get(n).join()).containsExactly(String.valueOf(3 + n));
    }

    @Test
    void refusesChangesThatAreForbiddenOrCouldNotBeRolledBack() throws SQLException {
        connection.setAutoCommit(false);
        assertThatThrownBy(() -> statement.execute("DROP TABLE all_types")).hasMessageContaining("no transactions");
        connection.rollback();
        connection.setAutoCommit(true);
        connection.setReadOnly(true);
        assertThatThrownBy(() -> statement.execute("DROP TABLE all_types")).hasMessageContaining("read-only");
        assertThat(firstRow("SELECT count(*) FROM all_types").getInt(1)).isEqualTo(2);
    }
}
