package io.pdstore.server;

import io.pdstore.Stats;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;

/** The JSON that several endpoints share. */
final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(32).build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    private Json() {}

    static JsonParser parser(byte[] text) {
        return FACTORY.createParser(ObjectReadContext.empty(), text);
    }

    static void writeObject(OutputStream out, Consumer<JsonGenerator> members) {
        // Not closed on a failure, which would complete the document.
        JsonGenerator json = FACTORY.createGenerator(ObjectWriteContext.empty(), out);
        json.writeStartObject();
        members.accept(json);
        json.writeEndObject().writeRaw('\n').close();
    }

    /** A member that is an array with an object for each item. */
    static <T> void writeObjects(JsonGenerator json, String name, List<T> items, Consumer<T> members) {
        json.writeArrayPropertyStart(name);
        for (T item : items) {
            json.writeStartObject();
            members.accept(item);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    static <T> void writeStrings(JsonGenerator json, String name, List<T> items, Function<T, String> text) {
        json.writeArrayPropertyStart(name);
        for (T item : items) json.writeString(text.apply(item));
        json.writeEndArray();
    }

    static void writeMillis(JsonGenerator json, String name, long nanos) {
        json.writeNumberProperty(name, BigDecimal.valueOf(nanos / 1000, 3));
    }

    static void writeStats(JsonGenerator json, Stats stats) {
        json.writeNumberProperty("rowsSkipped", stats.rowsSkipped());
        json.writeNumberProperty("rowsCached", stats.rowsCached());
        json.writeNumberProperty("rowsScanned", stats.rowsScanned());
        json.writeNumberProperty("peakBytes", stats.peakBytes());
        json.writeNumberProperty("spilledBytes", stats.spilledBytes());
    }
}
