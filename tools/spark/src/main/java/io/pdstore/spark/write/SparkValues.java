package io.pdstore.spark.write;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.Interval;
import io.pdstore.codec.value.JavaValues;
import io.pdstore.codec.value.OrderedBytes;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.unsafe.Platform;
import org.apache.spark.unsafe.types.CalendarInterval;
import org.apache.spark.unsafe.types.UTF8String;

/** Copies values out of Spark's rows. For one thread. */
final class SparkValues {
    private final Scratch scratch = new Scratch();

    /** Returns about how many bytes the value takes. */
    long add(Field column, SpecializedGetters row, int ordinal, VectorBuilder out) {
        return add(column.name(), column.type(), row, ordinal, out);
    }

    private long add(String column, Type type, SpecializedGetters row, int ordinal, VectorBuilder out) {
        switch (row.isNullAt(ordinal) ? Type.Kind.NULL : type.kind()) {
            case NULL -> out.addNull();
            case BOOLEAN -> out.addLong(row.getBoolean(ordinal) ? 1 : 0);
            case BIGINT, TIMESTAMP -> out.addLong(row.getLong(ordinal));
            case DATE -> out.addLong(row.getInt(ordinal));
            case DOUBLE -> out.addDouble(row.getDouble(ordinal));
            case DECIMAL, HUGEINT -> {
                Decimal decimal = row.getDecimal(ordinal, type.precision(), type.scale());
                if (type.isInt128()) JavaValues.add(type, decimal.toJavaBigDecimal(), out);
                else out.addLong(decimal.toUnscaledLong());
            }
            case INTERVAL -> {
                CalendarInterval interval = row.getInterval(ordinal);
                JavaValues.add(type, new Interval(interval.months, interval.days, interval.microseconds), out);
            }
            case VARCHAR -> {
                return addText(column, row.getUTF8String(ordinal), out);
            }
            case ARRAY -> {
                return addArray(column, type.element(), row.getArray(ordinal), out);
            }
        }
        return Long.BYTES;
    }

    private static long addText(String column, UTF8String text, VectorBuilder out) {
        if (!text.isValid()) {
            throw new PdStoreException("Column \"" + column
                    + "\" has a string that is not valid UTF-8. Mend it with make_valid_utf8, or store its hex.");
        }
        int at = out.extend(text.numBytes());
        text.writeToMemory(out.data(), Platform.BYTE_ARRAY_OFFSET + (long) at);
        out.endValue();
        return Long.BYTES + (long) text.numBytes();
    }

    private long addArray(String column, Type element, ArrayData array, VectorBuilder out) {
        int mark = scratch.mark();
        VectorBuilder builder = new VectorBuilder(element, array.numElements(), scratch);
        long bytes = Long.BYTES;
        for (int i = 0; i < array.numElements(); i++) bytes += add(column, element, array, i, builder);
        FlatVector elements = builder.build();
        for (int i = 0; i < elements.count(); i++) OrderedBytes.append(element, elements, i, out);
        out.endValue();
        scratch.release(mark);
        return bytes;
    }
}
