package io.pdstore.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Calendar;
import java.util.List;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;

class ResultSetTest extends OnDatabase {
    @Test
    void objectsHaveTheClassesThatTheMetadataNames() throws Exception {
        ResultSet row = firstRow("SELECT *, big::HUGEINT * big, INTERVAL 2 DAY FROM all_types WHERE id = 1");
        ResultSetMetaData columns = row.getMetaData();
        for (int column = 1; column <= columns.getColumnCount(); column++) {
            assertThat(row.getObject(column)).isInstanceOf(Class.forName(columns.getColumnClassName(column)));
        }
        assertThat(columns.getColumnTypeName(5)).isEqualTo("DECIMAL(9,2)");
        assertThat(List.of(columns.getColumnType(5), columns.getPrecision(5), columns.getScale(5)))
                .containsExactly(Types.DECIMAL, 9, 2);
    }

    @Test
    void readsEveryTypeExactly() throws SQLException {
        ResultSet row = firstRow("SELECT * FROM all_types WHERE id = 1");
        assertThat(row.getLong("BIG")).isEqualTo(9007199254740993L);
        assertThat(row.getBoolean("flag")).isTrue();
        assertThat(row.getDouble("ratio")).isEqualTo(1.5);
        assertThat(row.getBigDecimal("price")).isEqualTo(new BigDecimal("12.30"));
        assertThat(row.getObject("day", LocalDate.class)).isEqualTo(LocalDate.of(2026, 3, 1));
        assertThat(row.getString("ts")).isEqualTo("2026-03-01 10:20:30.123456");
        assertThat(row.getTimestamp("ts", Calendar.getInstance(TimeZone.getTimeZone("Asia/Tokyo")))
                        .toInstant())
                .isEqualTo("2026-03-01T01:20:30.123456Z");
        assertThat(row.getString("name")).isEqualTo("naïve 🚀");
        assertThat((Object[]) row.getArray("tags").getArray()).containsExactly("a", null);
        assertThat(row.wasNull()).isFalse();
    }

    @Test
    void nullsReadAsNullOrZero() throws SQLException {
        ResultSet row = firstRow("SELECT * FROM all_types WHERE id = 2");
        for (int column = 2; column <= row.getMetaData().getColumnCount(); column++) {
            assertThat(row.getObject(column)).isNull();
            assertThat(row.getString(column)).isNull();
            assertThat(row.getInt(column)).isZero();
            assertThat(row.wasNull()).isTrue();
        }
    }

    @Test
    void convertsWhatFitsAndRefusesTheRest() throws SQLException {
        ResultSet row = firstRow("SELECT *, '42' AS digits, '1e999999999' AS vast FROM all_types WHERE id = 1");
        assertThat(row.getInt("price")).isEqualTo(12);
        assertThat(row.getShort("digits")).isEqualTo((short) 42);
        assertThat(row.getObject("day", LocalDateTime.class)).isEqualTo(LocalDateTime.of(2026, 3, 1, 0, 0));
        for (String column : List.of("big", "name", "day", "vast")) {
            assertThatThrownBy(() -> row.getInt(column)).isInstanceOf(SQLDataException.class);
        }
    }

    @Test
    void knowsItsPosition() throws SQLException {
        ResultSet rows = statement.executeQuery("SELECT id FROM all_types ORDER BY id");
        assertThat(rows.isBeforeFirst()).isTrue();
        assertThatThrownBy(() -> rows.getLong(1)).hasMessageContaining("no current row");
        assertThat(rows.next() && rows.isFirst() && rows.next()).isTrue();
        assertThat(rows.getRow()).isEqualTo(2);
        assertThatThrownBy(() -> rows.getLong(2)).hasMessageContaining("no column 2");
        assertThatThrownBy(() -> rows.getLong("other")).hasMessageContaining("no column 'other'");
        assertThat(rows.next()).isFalse();
        assertThat(rows.next()).isFalse();
        assertThat(rows.isAfterLast()).isTrue();
        assertThatThrownBy(rows::previous).isInstanceOf(SQLFeatureNotSupportedException.class);
        rows.close();
        assertThatThrownBy(rows::next).hasMessageContaining("closed");
    }
}
