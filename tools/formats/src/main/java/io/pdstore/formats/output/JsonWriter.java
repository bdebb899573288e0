package io.pdstore.formats.output;

import io.pdstore.Result;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.vector.FlatVector;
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

/** A row is an object on a line of its own. */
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
        long rows = new Document(Document.utf8(opening), separator)
                .write(result, vectors -> encode(columns, keys, vectors), out);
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
        try (JsonGenerator json = FACTORY.createGenerator(ObjectWriteContext.empty(), bytes)) {
            JsonValues values = new JsonValues(json);
            for (int row = 0; row < vectors[0].count(); row++) {
                if (row > 0) json.writeRaw(separator);
                json.writeStartObject();
                for (int column = 0; column < keys.length; column++) {
                    json.writeName(keys[column]);
                    values.write(columns.get(column).type(), vectors[column], row);
                }
                json.writeEndObject();
            }
        }
        return bytes.view();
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
