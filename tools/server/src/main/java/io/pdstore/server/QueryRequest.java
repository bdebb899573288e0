package io.pdstore.server;

import io.pdstore.Priority;
import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** The body of {@code POST /api/query}. */
final class QueryRequest {
    String sql = "";
    List<@Nullable Object> parameters = List.of();
    boolean csv;
    boolean escapeFormulas = true;
    long maxRows = Long.MAX_VALUE;
    String project = "http";
    Priority priority = Priority.INTERACTIVE;
    long timeoutMillis = Long.MAX_VALUE;

    private QueryRequest() {}

    static QueryRequest parse(byte[] body) {
        QueryRequest request = new QueryRequest();
        try (JsonParser json = Json.parser(body)) {
            if (json.nextToken() != JsonToken.START_OBJECT) throw notARequest("it is no object");
            for (String name; (name = json.nextName()) != null; ) {
                json.nextToken();
                request.read(name, json);
            }
            if (json.nextToken() != null) throw notARequest("more follows the object");
        } catch (JacksonException failure) {
            throw notARequest(failure.getOriginalMessage());
        }
        if (request.sql.isBlank()) throw notARequest("it has no SQL");
        if (request.csv && request.maxRows != Long.MAX_VALUE)
            throw new PdStoreException("\"maxRows\" is for JSON; for CSV use LIMIT");
        return request;
    }

    private void read(String name, JsonParser json) {
        switch (name) {
            case "sql" -> sql = text(json);
            case "parameters" -> parameters = list(json);
            case "format" -> csv = isCsv(json);
            case "escapeFormulas" -> escapeFormulas = flag(json);
            case "maxRows" -> maxRows = count(json);
            case "project" -> project = text(json);
            case "priority" -> priority = Priority.parse(text(json));
            case "timeoutMillis" -> timeoutMillis = count(json);
            default ->
                throw new PdStoreException(
                        "A request has no member \"" + name
                                + "\"; it can have sql, parameters, format, escapeFormulas, maxRows, project, priority and timeoutMillis");
        }
    }

    private static String text(JsonParser json) {
        require(json, json.hasToken(JsonToken.VALUE_STRING), "a string");
        return json.getString();
    }

    private static boolean isCsv(JsonParser json) {
        require(json, text(json).equals("csv") || text(json).equals("json"), "\"json\" or \"csv\"");
        return text(json).equals("csv");
    }

    private static boolean flag(JsonParser json) {
        require(json, json.currentToken().isBoolean(), "true or false");
        return json.getBooleanValue();
    }

    private static long count(JsonParser json) {
        require(json, json.hasToken(JsonToken.VALUE_NUMBER_INT) && json.getLongValue() > 0, "a whole number above 0");
        return json.getLongValue();
    }

    private static List<@Nullable Object> list(JsonParser json) {
        require(json, json.hasToken(JsonToken.START_ARRAY), "an array");
        List<@Nullable Object> values = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) values.add(value(json));
        return values;
    }

    private static @Nullable Object value(JsonParser json) {
        return switch (json.currentToken()) {
            case VALUE_NULL -> null;
            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
            case VALUE_STRING -> json.getString();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(json);
            case START_ARRAY -> list(json);
            default -> throw new PdStoreException("A parameter must be a string, number, boolean, null or array");
        };
    }

    /** Has the type that the same digits have in SQL. */
    private static Object number(JsonParser json) {
        if (json.hasToken(JsonToken.VALUE_NUMBER_INT)) {
            BigInteger whole = json.getBigIntegerValue();
            return whole.bitLength() < Long.SIZE ? (Object) whole.longValue() : whole;
        }
        String digits = json.getString();
        boolean isDecimal = digits.length() <= Type.MAX_PRECISION && digits.indexOf('e') < 0 && digits.indexOf('E') < 0;
        return isDecimal ? json.getDecimalValue() : (Object) json.getDoubleValue();
    }

    private static void require(JsonParser json, boolean holds, String wanted) {
        if (!holds) throw new PdStoreException("\"" + json.currentName() + "\" must be " + wanted);
    }

    private static PdStoreException notARequest(String problem) {
        return new PdStoreException("The body must be JSON like {\"sql\": \"SELECT 1\"}, but: " + problem);
    }
}
