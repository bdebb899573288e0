package io.pdstore.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProjectTest extends OnDatabase {
    private static final String OWN_JOB =
            "SELECT project || ' ' || priority AS job FROM information_schema.jobs WHERE sql = 'SELECT 1' ORDER BY created";

    @Test
    void eachConnectionIsAProjectUnlessItNamesOne() throws SQLException {
        for (String options : List.of("", "", "?project=nightly&priority=batch")) {
            try (Connection other = DriverManager.getConnection(url() + options)) {
                assertThat(other.createStatement().executeQuery("SELECT 1").next())
                        .isTrue();
            }
        }
        List<String> jobs = texts(statement.executeQuery(OWN_JOB), "job");
        assertThat(jobs).hasSize(3).doesNotHaveDuplicates().endsWith("nightly batch");
        assertThat(jobs.getFirst()).matches("connection-\\d+ interactive");
    }

    @Test
    void badValuesAreRefused() {
        assertThatThrownBy(() -> DriverManager.getConnection(url() + "?priority=high"))
                .isInstanceOf(SQLException.class)
                .hasMessageContaining("interactive or batch");
        assertThatThrownBy(() -> DriverManager.getConnection(url() + "?project="))
                .isInstanceOf(SQLException.class)
                .hasMessageContaining("project's name");
    }
}
