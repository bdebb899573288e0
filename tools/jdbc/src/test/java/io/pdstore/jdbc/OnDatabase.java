package io.pdstore.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A connection to a new database with one table, which has a column of every type and a row of NULLs. */
abstract class OnDatabase {
    @TempDir
    Path directory;

    Connection connection;
    Statement statement;

    @BeforeEach
    void connect() throws SQLException {
        connection = DriverManager.getConnection(url());
        statement = connection.createStatement();
        statement.executeUpdate("""
                CREATE TABLE all_types AS SELECT * FROM (VALUES
                    (1, 9007199254740993, true, 1.5::DOUBLE, 12.30::DECIMAL(9,2), DATE '2026-03-01',
                        TIMESTAMP '2026-03-01 10:20:30.123456', 'naïve 🚀', ['a', NULL]),
                    (2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL)) v(id, big, flag, ratio, price, day, ts, name, tags)""");
    }

    @AfterEach
    void disconnect() throws SQLException {
        connection.close();
    }

    String url() {
        return "jdbc:pdstore:" + directory;
    }

    ResultSet firstRow(String sql) throws SQLException {
        ResultSet rows = statement.executeQuery(sql);
        assertThat(rows.next()).isTrue();
        return rows;
    }

    static List<String> texts(ResultSet rows, String column) throws SQLException {
        List<String> texts = new ArrayList<>();
        while (rows.next()) texts.add(rows.getString(column));
        return texts;
    }
}
