package io.pdstore.jdbc;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.Type;
import io.pdstore.exec.function.Aggregates;
import io.pdstore.exec.function.Functions;
import io.pdstore.exec.sql.Keywords;
import io.pdstore.storage.Table;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a database holds. Its tables are in no catalog and no schema. */
final class PdDatabaseMetaData extends AbsentObjectsMetaData {
    private static final String TABLE = "TABLE";

    private final PdConnection connection;
    private final String url;

    PdDatabaseMetaData(PdConnection connection, String url) {
        this.connection = connection;
        this.url = url;
    }

    @Override
    public Connection getConnection() {
        return connection;
    }

    @Override
    public String getURL() {
        return url;
    }

    @Override
    public boolean isReadOnly() throws SQLException {
        return connection.isReadOnly();
    }

    @Override
    public String getSQLKeywords() {
        return String.join(",", Keywords.all()).toUpperCase(Locale.ROOT);
    }

    @Override
    public ResultSet getTableTypes() {
        return new Listing("TABLE_TYPE").add(TABLE).toResultSet();
    }

    @Override
    public ResultSet getTables(
            @Nullable String catalog, @Nullable String schema, @Nullable String table, String @Nullable [] types)
            throws SQLException {
        Listing listing = new Listing("""
                TABLE_CAT TABLE_SCHEM TABLE_NAME TABLE_TYPE REMARKS TYPE_CAT TYPE_SCHEM TYPE_NAME
                SELF_REFERENCING_COL_NAME REF_GENERATION""");
        if (types == null || Arrays.asList(types).contains(TABLE)) {
            for (String name : tableNames(catalog, schema, table)) listing.add(null, null, name, TABLE);
        }
        return listing.toResultSet();
    }

    @Override
    public ResultSet getColumns(
            @Nullable String catalog, @Nullable String schema, @Nullable String table, @Nullable String column)
            throws SQLException {
        Listing listing = new Listing("""
                TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME DATA_TYPE# TYPE_NAME COLUMN_SIZE# BUFFER_LENGTH#
                DECIMAL_DIGITS# NUM_PREC_RADIX# NULLABLE# REMARKS COLUMN_DEF SQL_DATA_TYPE# SQL_DATETIME_SUB#
                CHAR_OCTET_LENGTH# ORDINAL_POSITION# IS_NULLABLE SCOPE_CATALOG SCOPE_SCHEMA SCOPE_TABLE
                SOURCE_DATA_TYPE# IS_AUTOINCREMENT IS_GENERATEDCOLUMN""");
        Predicate<String> wanted = NamePattern.of(column);
        for (String name : tableNames(catalog, schema, table)) {
            int position = 0;
            for (Field field : columnsOf(name)) {
                position++;
                if (!wanted.test(field.name())) continue;
                JdbcType type = JdbcType.of(field.type());
                listing.add(
                                null,
                                null,
                                name,
                                field.name(),
                                type.code(),
                                field.type().toString(),
                                type.precision(),
                                null,
                                type.scale(),
                                10,
                                columnNullable)
                        .set("ORDINAL_POSITION", position)
                        .set("IS_NULLABLE", "YES")
                        .set("IS_AUTOINCREMENT", "NO")
                        .set("IS_GENERATEDCOLUMN", "NO");
            }
        }
        return listing.toResultSet();
    }

    private List<String> tableNames(@Nullable String catalog, @Nullable String schema, @Nullable String pattern)
            throws SQLException {
        if (!includesUnnamed(catalog, schema)) return List.of();
        return Failures.translating(connection.database().store()::tableNames).stream()
                .filter(NamePattern.of(pattern))
                .toList();
    }

    private static boolean includesUnnamed(@Nullable String catalog, @Nullable String schema) {
        return NamePattern.of(catalog).test("") && NamePattern.of(schema).test("");
    }

    private List<Field> columnsOf(String name) throws SQLException {
        try (Table table = connection.database().store().table(name)) {
            return table == null ? List.of() : table.schema();
        } catch (PdStoreException failure) {
            throw Failures.translate(failure);
        }
    }

    @Override
    public ResultSet getFunctions(@Nullable String catalog, @Nullable String schema, @Nullable String pattern) {
        Listing listing = new Listing("FUNCTION_CAT FUNCTION_SCHEM FUNCTION_NAME REMARKS FUNCTION_TYPE# SPECIFIC_NAME");
        if (includesUnnamed(catalog, schema)) {
            Stream.concat(Functions.names().stream(), Aggregates.names().stream())
                    .filter(name -> Character.isLetter(name.charAt(0)))
                    .filter(NamePattern.of(pattern))
                    .sorted()
                    .forEach(name -> listing.add(null, null, name, null, functionNoTable, name));
        }
        return listing.toResultSet();
    }

    @Override
    public ResultSet getTypeInfo() {
        Listing listing = new Listing("""
                TYPE_NAME DATA_TYPE# PRECISION# LITERAL_PREFIX LITERAL_SUFFIX CREATE_PARAMS NULLABLE# CASE_SENSITIVE?
                SEARCHABLE# UNSIGNED_ATTRIBUTE? FIXED_PREC_SCALE? AUTO_INCREMENT? LOCAL_TYPE_NAME MINIMUM_SCALE#
                MAXIMUM_SCALE# SQL_DATA_TYPE# SQL_DATETIME_SUB# NUM_PREC_RADIX#""");
        for (Type type : JdbcType.LISTED) {
            JdbcType jdbc = JdbcType.of(type);
            String quote = type.isNumeric() || type.kind() == Type.Kind.BOOLEAN ? null : "'";
            boolean decimal = type.kind() == Type.Kind.DECIMAL;
            listing.add(
                            type.kind().name(),
                            jdbc.code(),
                            jdbc.precision(),
                            quote,
                            quote,
                            decimal ? "precision,scale" : null,
                            typeNullable)
                    .set("CASE_SENSITIVE", type.kind() == Type.Kind.VARCHAR)
                    .set("SEARCHABLE", typeSearchable)
                    .set("MINIMUM_SCALE", 0)
                    .set("MAXIMUM_SCALE", decimal ? Type.MAX_PRECISION : jdbc.scale())
                    .set("NUM_PREC_RADIX", 10);
        }
        return listing.toResultSet();
    }
}
