package io.pdstore.formats.output;

import io.pdstore.Result;
import io.pdstore.exec.function.ValueText;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.OrderedBytes;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.SerializableString;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.io.SerializedString;
import tools.jackson.core.json.JsonFactory;

/** A row is an object on a line of its own. Numbers keep all their digits; NaN and the infinities become strings. */
public enum JsonWriter implements ResultWriter {
    ARRAY("[\n", ",\n", "\n]\n"),
    LINES("", "\n", "\n");

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .rootValueSeparator("")
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    private final String opening;
    private final String separator;
    private final String closing;

    JsonWriter(String opening, String separator, String closing) {
        this.opening = opening;
        this.separator = separator;
        this.closing = closing;
    }

    @Override
    public long write(Result result, Consumer<ByteBuffer> out) {
        List<Field> columns = result.columns();
        SerializableString[] keys = keys(columns);
        long rows = new Document(Document.utf8(opening), separator).write(result, vectors -> encode(columns, keys, vectors), out);
        out.accept(Document.utf8(rows == 0 ? closing.substring(1) : closing));
        return rows;
    }

    /** Readers keep only one of two equal keys, so a repeated name gets a number. */
    private static SerializableString[] keys(List<Field> columns) {
        Set<String> names = new HashSet<>();
        for (Field column : columns) names.add(column.name());
        Map<String, Integer> repeats = new HashMap<>();
        SerializableString[] keys = new SerializableString[columns.size()];
        for (int column = 0; column < keys.length; column++) {
            String name = columns.get(column).name();
            String key = name;
            if (repeats.putIfAbsent(name, 0) != null) {
                while (!names.add(key)) key = name + "_" + repeats.merge(name, 1, Integer::sum);
            }
            keys[column] = new SerializedString(key);
        }
        return keys;
    }

    private ByteBuffer encode(List<Field> columns, SerializableString[] keys, FlatVector[] vectors) {
        Bytes bytes = new Bytes(2 * Document.expectedBytes(vectors));
        VectorBuilder spare = new VectorBuilder(Type.VARCHAR, 1, Scratch.UNPOOLED);
        try (JsonGenerator json = FACTORY.createGenerator(ObjectWriteContext.empty(), bytes)) {
            for (int row = 0; row < vectors[0].count(); row++) {
                if (row > 0) json.writeRaw(separator);
                json.writeStartObject();
                for (int column = 0; column < keys.length; column++) {
                    json.writeName(keys[column]);
                    writeValue(columns.get(column).type(), vectors[column], row, spare, json);
                }
                json.writeEndObject();
            }
        }
        return bytes.view();
    }

    private static void writeValue(Type type, FlatVector vector, int row, VectorBuilder spare, JsonGenerator json) {
        if (vector.isNull(row)) {
            json.writeNull();
            return;
        }
        switch (type.kind()) {
            case NULL -> json.writeNull();
            case BOOLEAN -> json.writeBoolean(((LongVector) vector).values()[row] != 0);
            case BIGINT -> json.writeNumber(((LongVector) vector).values()[row]);
            case DOUBLE -> json.writeNumber(((LongVector) vector).getDouble(row));
            case HUGEINT, DECIMAL -> json.writeNumber(ValueText.toString(type, vector, row));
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
            case ARRAY -> writeArray(type.element(), (BytesVector) vector, row, spare, json);
        }
    }

    private static void writeArray(Type element, BytesVector arrays, int row, VectorBuilder spare, JsonGenerator json) {
        VectorBuilder builder = new VectorBuilder(element, 0, Scratch.UNPOOLED);
        int at = arrays.starts()[row];
        while (at < arrays.ends()[row]) at = OrderedBytes.read(element, arrays.data(), at, builder);
        FlatVector elements = builder.build();
        json.writeStartArray();
        for (int i = 0; i < elements.count(); i++) writeValue(element, elements, i, spare, json);
        json.writeEndArray();
    }

    private static final class Bytes extends ByteArrayOutputStream {
        Bytes(int capacity) {
            super(capacity);
        }

        ByteBuffer view() {
            return ByteBuffer.wrap(buf, 0, count);
        }
    }
}
