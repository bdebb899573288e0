package io.pdstore.formats.infer;

import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.exec.function.ValueText;
import io.pdstore.formats.batch.InputColumn;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The column that values from the input go to, and how they get there.
 *
 * @param elementType the type inside {@code depth} levels of arrays
 * @param named whether the user has named the type, so that a misfit is a bad row and not a reason to widen
 */
public record Target(String name, Reading reading, Type elementType, int depth, boolean named) {
    public Field field() {
        Type type = elementType;
        for (int level = 0; level < depth; level++) type = Type.arrayOf(type);
        return new Field(name, type);
    }

    /** Returns null if a value does not fit, unless the type is named: then its row goes to {@code misfits}. */
    @Nullable
    FlatVector convert(
            InputColumn column, @Nullable DateFormat format, Scratch scratch, BiConsumer<Integer, String> misfits) {
        if (column.depth() != depth) {
            if (depth > 0 || reading != Reading.TEXT) return null;
            Target own = new Target(name, reading, column.type(), column.depth(), named);
            return ValueText.of(own.field().type(), column.nest(column.type(), column.values(), scratch), scratch);
        }
        FlatVector elements = convertElements(column, format, scratch, misfits);
        return elements == null ? null : column.nest(elementType, elements, scratch);
    }

    private @Nullable FlatVector convertElements(
            InputColumn column, @Nullable DateFormat format, Scratch scratch, BiConsumer<Integer, String> misfits) {
        if (column.type().equals(elementType)) return column.values();
        if (reading == Reading.TEXT) return ValueText.of(column.type(), column.values(), scratch);
        if (!named && !reading.suits(column.syntax(), column.type()) && column.hasValues()) return null;
        Parser parser = new Parser(column, reading, named, format, scratch);
        return parser.parse(elementType, index -> {
            if (named) {
                boolean isTime = reading == Reading.DATE || reading == Reading.TIMESTAMP;
                misfits.accept(
                        column.rowOf(index),
                        parser.excerpt(index) + " in column " + name + " is not a " + elementType + ", as --types asks"
                                + (isTime ? "; --date-format says how dates are written" : ""));
            }
            return named;
        });
    }
}
