package io.pdstore.formats;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.function.Casts;
import io.pdstore.exec.function.ValueText;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.Variable;
import io.pdstore.formats.batch.ColumnNames;
import io.pdstore.formats.infer.Inference;
import io.pdstore.storage.Column;
import io.pdstore.storage.Store;
import io.pdstore.storage.Table;
import io.pdstore.storage.TableWriter;
import io.pdstore.storage.Widening;
import io.pdstore.storage.WriteOptions;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The table that an import writes to. An append's schema is inferred from the table's columns too, so it is the wider. */
record Destination(Store store, String table, WriteOptions options) implements Widening {
    TableWriter open(List<Field> schema) {
        return store.write(table, schema, options, this);
    }

    /** Tells the inference of the table's columns as they are now, which holds for as long as a writer is open. */
    void declareColumns(Inference inference) {
        forEachStored((column, chunks) -> {
            if (column.distinctCount() == 0) inference.suggest(column.field());
            else inference.declare(column.field(), largestMagnitude(column, chunks));
        });
    }

    /** Refuses a change of type that cannot have been meant, and mentions the others. */
    void checkChanges(List<Field> schema, Inference inference, Consumer<String> notes) {
        Map<String, Type> types =
                schema.stream().collect(Collectors.toMap(field -> ColumnNames.key(field.name()), Field::type));
        forEachStored((column, _) -> {
            String name = column.field().name();
            Type from = column.field().type();
            Type to = types.getOrDefault(ColumnNames.key(name), from);
            if (to.equals(from) || column.distinctCount() == 0) return;
            if (inference.hasAmbiguousDates(name)) {
                throw new PdStoreException("The new dates in column " + name
                        + " fit both day/month and month/day order; use --date-format, as in --date-format %d/%m/%Y");
            }
            if (inference.isNamed(name) && !to.equals(Type.VARCHAR)) {
                throw new PdStoreException(
                        "Column " + name + " is " + from + " in the table, and --types cannot make it " + to
                                + ". Leave it out of --types, or use --replace");
            }
            notes.accept("Column " + name + " was widened from " + from + " to " + to);
        });
    }

    private void forEachStored(BiConsumer<Column, Integer> action) {
        try (Table stored = options.mode() == WriteOptions.Mode.APPEND ? store.table(table) : null) {
            for (int i = 0; stored != null && i < stored.schema().size(); i++)
                action.accept(stored.column(i), stored.chunkCount());
        }
    }

    @Override
    public Type commonType(String column, Type stored, Type appended) {
        return appended;
    }

    @Override
    public FlatVector convert(FlatVector values, Type from, Type to, Scratch scratch) {
        int count = values.count();
        if (IntStream.range(0, count).allMatch(values::isNull))
            return JavaValues.vector(to, Collections.nCopies(count, null));
        Expr.Call cast = (Expr.Call) Casts.cast(new Variable("stored", from), to);
        return cast.function().body().apply(new FlatVector[] {values}, count, scratch);
    }

    /** Of a column of integers or decimals; null for any other. */
    private static @Nullable BigDecimal largestMagnitude(Column column, int chunks) {
        Type type = column.field().type();
        if (type.kind() != Type.Kind.BIGINT && type.kind() != Type.Kind.DECIMAL) return null;
        int[] filled = IntStream.range(0, chunks)
                .filter(chunk -> column.min(chunk) <= column.max(chunk))
                .toArray();
        long min = Arrays.stream(filled).mapToLong(column::min).min().orElseThrow();
        long max = Arrays.stream(filled).mapToLong(column::max).max().orElseThrow();
        Dictionary dictionary = column.dictionary();
        FlatVector ends = dictionary == null
                ? new LongVector(new long[] {min, max}, null, 2)
                : dictionary.values(
                        Arrays.copyOf(new int[] {(int) min, (int) max}, Scratch.SLACK), 2, Scratch.UNPOOLED);
        return new BigDecimal(ValueText.toString(type, ends, 0))
                .abs()
                .max(new BigDecimal(ValueText.toString(type, ends, 1)).abs());
    }
}
