package io.pdstore.formats.batch;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import java.util.List;

/**
 * One column of a batch.
 *
 * @param type that of {@code values}; VARCHAR unless the syntax is TYPED
 * @param emptyIsMissing whether an empty string stands for NULL if the column turns out not to be text
 * @param layers the lists around the values, outermost first
 */
public record InputColumn(
        String name, Syntax syntax, Type type, FlatVector values, boolean emptyIsMissing, List<Layer> layers) {
    public int depth() {
        return layers.size();
    }

    /** Whether any value says something about the column's type. */
    public boolean hasValues() {
        for (int i = 0; i < values.count(); i++) {
            if (!isMissing(i)) return true;
        }
        return false;
    }

    public boolean isMissing(int value) {
        return values.isNull(value) || (emptyIsMissing && ((BytesVector) values).length(value) == 0);
    }

    /** The row that the value at this position belongs to. */
    public int rowOf(int value) {
        int position = value;
        for (Layer layer : layers.reversed()) position = layer.listOf(position);
        return position;
    }

    /** Puts values that stand for this column's into its lists, giving one array for each row. */
    public FlatVector nest(Type elementType, FlatVector elements, Scratch scratch) {
        Type innerType = elementType;
        FlatVector inner = elements;
        for (Layer layer : layers.reversed()) {
            inner = layer.toArrays(innerType, inner, scratch);
            innerType = Type.arrayOf(innerType);
        }
        return inner;
    }
}
