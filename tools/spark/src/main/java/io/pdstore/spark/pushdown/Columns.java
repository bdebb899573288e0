package io.pdstore.spark.pushdown;

import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.storage.Column;
import java.math.BigDecimal;

/** A table's columns as terms. */
final class Columns {
    private Columns() {}

    static Term of(Column column) {
        Field field = column.field();
        boolean exact = field.type().isNumeric() && !field.type().isDouble();
        return new Term(Term.quote(field.name()), field.type(), exact ? magnitude(column) : null, field.name());
    }

    private static BigDecimal magnitude(Column column) {
        long least = Long.MAX_VALUE;
        long greatest = Long.MIN_VALUE;
        for (int chunk = 0; chunk < column.chunkCount(); chunk++) {
            if (column.min(chunk) > column.max(chunk)) continue;
            least = Math.min(least, column.min(chunk));
            greatest = Math.max(greatest, column.max(chunk));
        }
        return least > greatest
                ? BigDecimal.ZERO
                : value(column, least).abs().max(value(column, greatest).abs());
    }

    private static BigDecimal value(Column column, long idOrValue) {
        Type type = column.field().type();
        Dictionary dictionary = column.dictionary();
        if (dictionary == null) return BigDecimal.valueOf(idOrValue, type.scale());
        FlatVector value = dictionary.values(new int[] {(int) idOrValue}, 1, Scratch.UNPOOLED);
        return new BigDecimal(String.valueOf(JavaValues.get(type, value, 0)));
    }
}
