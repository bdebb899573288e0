package io.pdstore.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MetaDataTest extends OnDatabase {
    @Test
    void listsTablesByPattern() throws SQLException {
        statement.execute("CREATE TABLE \"allxtypes\" AS SELECT 1 AS one");
        DatabaseMetaData metaData = connection.getMetaData();
        assertThat(texts(metaData.getTables(null, null, "ALL_types", null), "TABLE_NAME"))
                .containsExactly("all_types", "allxtypes");
        assertThat(texts(metaData.getTables("", "%", "all\\_%", new String[] {"TABLE"}), "TABLE_NAME"))
                .containsExactly("all_types");
        assertThat(texts(metaData.getTables(null, "other", "%", null), "TABLE_NAME"))
                .isEmpty();
        assertThat(texts(metaData.getTables(null, null, "%", new String[] {"VIEW"}), "TABLE_NAME"))
                .isEmpty();
    }

    @Test
    void describesColumns() throws SQLException {
        ResultSet columns = connection.getMetaData().getColumns(null, null, "all_types", "pri%");
        assertThat(columns.next()).isTrue();
        assertThat(columns.getMetaData().getColumnCount()).isEqualTo(24);
        assertThat(columns.getString("TYPE_NAME")).isEqualTo("DECIMAL(9,2)");
        assertThat(List.of(
                        columns.getInt("DATA_TYPE"),
                        columns.getInt("COLUMN_SIZE"),
                        columns.getInt("DECIMAL_DIGITS"),
                        columns.getInt("ORDINAL_POSITION")))
                .containsExactly(Types.DECIMAL, 9, 2, 5);
        assertThat(columns.next()).isFalse();
    }

    @Test
    void listsFunctionsAndTypes() throws SQLException {
        assertThat(texts(connection.getMetaData().getFunctions(null, null, "%"), "FUNCTION_NAME"))
                .contains("sum", "lower");
        assertThat(texts(connection.getMetaData().getTypeInfo(), "TYPE_NAME"))
                .contains("BIGINT", "DECIMAL", "TIMESTAMP");
    }

    /** Tools call whatever they like as they connect, and give up at the first exception. */
    @Test
    void everyQuestionHasAReadableAnswer() throws Exception {
        for (Method method : DatabaseMetaData.class.getDeclaredMethods()) {
            Object[] arguments = Stream.of(method.getParameterTypes())
                    .map(type -> java.lang.reflect.Array.get(java.lang.reflect.Array.newInstance(type, 1), 0))
                    .toArray();
            Object answer = method.invoke(connection.getMetaData(), arguments);
            assertThat(answer).as(method.getName()).isNotNull();
            while (answer instanceof ResultSet rows && rows.next()) {
                for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
                    assertThat(rows.getString(column) == null).isEqualTo(rows.wasNull());
                }
            }
        }
    }
}
