package io.pdstore.storage;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LinearDictionary;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table as Java values, which is what a stored table is held against. */
record Rows(List<Field> schema, List<List<Object>> rows) {
    static Rows of(List<Field> schema, int count, IntFunction<Object[]> row) {
        return new Rows(
                schema,
                IntStream.range(0, count)
                        .mapToObj(i -> Arrays.asList(row.apply(i)))
                        .toList());
    }

    static Rows column(String name, Type type, Object... values) {
        return of(List.of(new Field(name, type)), values.length, i -> new Object[] {values[i]});
    }

    /** In stored order. It also holds each column's value counts against its rows. */
    static Rows read(Table table) {
        List<List<Object>> columns = IntStream.range(0, table.schema().size())
                .mapToObj(i -> read(table, i))
                .toList();
        for (int i = 0; i < columns.size(); i++) checkValueCounts(table, i, columns.get(i));
        return of(
                table.schema(),
                (int) table.rowCount(),
                row -> columns.stream().map(column -> column.get(row)).toArray());
    }

    static void checkValueCounts(Table table, int column, List<Object> values) {
        Table counts = table.valueCounts(column);
        Dictionary dictionary = table.column(column).dictionary();
        boolean isListed = dictionary != null && !(dictionary instanceof LinearDictionary) && dictionary.size() > 1;
        assertThat(counts != null).isEqualTo(isListed && table.isWhole());
        if (counts == null) return;
        Map<Object, Long> expected = new HashMap<>();
        for (Object value : values) expected.merge(value, 1L, Long::sum);
        assertThat(read(counts, 1))
                .isEqualTo(read(counts, 0).stream().map(expected::remove).toList());
        assertThat(expected).isEmpty();
    }

    static Rows read(Store store, String name) {
        try (Table table = store.table(name)) {
            return table == null ? null : read(table);
        }
    }

    static List<Object> read(Table table, int column) {
        List<Object> values = new ArrayList<>();
        for (int chunk = 0; chunk < table.chunkCount(); chunk++) {
            values.addAll(read(table.column(column), chunk, Selection.all(table.chunkRows(chunk))));
        }
        return values;
    }

    static List<Object> read(Column column, int chunk, Selection rows) {
        FlatVector values = column.read(chunk, rows, Scratch.UNPOOLED).flatten(Scratch.UNPOOLED);
        return IntStream.range(0, values.count())
                .mapToObj(row -> JavaValues.get(column.field().type(), values, row))
                .toList();
    }

    FlatVector[] batch(int from, int to) {
        return IntStream.range(0, schema.size())
                .mapToObj(i -> JavaValues.vector(
                        schema.get(i).type(),
                        rows.subList(from, to).stream().map(row -> row.get(i)).toList()))
                .toArray(FlatVector[]::new);
    }

    /** Appends batches from several threads, and so out of order. */
    void appendTo(TableWriter writer, int batchRows) {
        IntStream.range(0, Math.ceilDiv(rows.size(), batchRows))
                .parallel()
                .forEach(i -> writer.append(i, batch(i * batchRows, Math.min(rows.size(), (i + 1) * batchRows))));
    }

    WriteSummary write(Store store, String table, WriteOptions.Mode mode, int chunkRows, String... keys) {
        try (TableWriter writer = store.write(table, schema, new WriteOptions(mode, List.of(keys), chunkRows))) {
            appendTo(writer, Math.max(7, rows.size() / 20));
            return writer.commit();
        }
    }

    Rows plus(Rows more) {
        return new Rows(schema, Stream.concat(rows.stream(), more.rows.stream()).toList());
    }

    /** How often each row occurs, for comparing in any order. */
    Map<List<Object>, Long> counts() {
        return rows.stream().collect(Collectors.groupingBy(row -> row, Collectors.counting()));
    }
}
