package io.pdstore.formats.output;

import io.pdstore.codec.value.OrderedBytes;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.ValueText;
import tools.jackson.core.JsonGenerator;

/** Writes values as JSON. Numbers keep all their digits; NaN and the infinities become strings. For one thread. */
public final class JsonValues {
    private final JsonGenerator json;
    private final VectorBuilder spare = new VectorBuilder(Type.VARCHAR, 1, Scratch.UNPOOLED);

    public JsonValues(JsonGenerator json) {
        this.json = json;
    }

    public void write(Type type, FlatVector vector, int row) {
        if (vector.isNull(row)) {
            json.writeNull();
            return;
        }
        switch (type.kind()) {
            case NULL -> json.writeNull();
            case BOOLEAN -> json.writeBoolean(((LongVector) vector).values()[row] != 0);
            case BIGINT -> json.writeNumber(((LongVector) vector).values()[row]);
            case DOUBLE -> json.writeNumber(((LongVector) vector).getDouble(row));
            case HUGEINT, DECIMAL -> json.writeNumber(withWholePart(ValueText.toString(type, vector, row)));
            case DATE, TIMESTAMP, INTERVAL -> {
                ValueText.append(type, vector, row, spare);
                int length = spare.extend(0);
                json.writeRawUTF8String(spare.data(), 0, length);
                spare.shorten(length);
            }
            case VARCHAR -> {
                BytesVector text = (BytesVector) vector;
                json.writeUTF8String(text.data(), text.starts()[row], text.length(row));
            }
            case ARRAY -> writeArray(type.element(), (BytesVector) vector, row);
        }
    }

    /** SQL writes a decimal that has room for no whole digit as {@code .5}, which JSON does not allow. */
    private static String withWholePart(String number) {
        return number.startsWith(".") || number.startsWith("-.") ? number.replace(".", "0.") : number;
    }

    private void writeArray(Type element, BytesVector arrays, int row) {
        VectorBuilder builder = new VectorBuilder(element, 0, Scratch.UNPOOLED);
        int at = arrays.starts()[row];
        while (at < arrays.ends()[row]) at = OrderedBytes.read(element, arrays.data(), at, builder);
        FlatVector elements = builder.build();
        json.writeStartArray();
        for (int i = 0; i < elements.count(); i++) write(element, elements, i);
        json.writeEndArray();
    }
}
