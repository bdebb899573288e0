package io.pdstore.server;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import tools.jackson.core.JsonGenerator;

/** One request and its answer. Exactly one of the {@code send} methods or {@link #breakOff} ends it. */
record Exchange(Request request, Response response, Callback callback) {
    static final String JSON = "application/json";
    static final int MAX_BODY_BYTES = 4 << 20;

    private static final HttpFields SAFETY = HttpFields.build()
            .add(
                    "Content-Security-Policy",
                    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
                            + "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'")
            .add("Cross-Origin-Resource-Policy", "same-origin")
            .add("Cross-Origin-Opener-Policy", "same-origin")
            .add("Referrer-Policy", "same-origin")
            .add("X-Content-Type-Options", "nosniff")
            .add(HttpHeader.CACHE_CONTROL, "no-store")
            .asImmutable();

    Exchange {
        response.getHeaders().add(SAFETY);
    }

    String path() {
        return Request.getPathInContext(request);
    }

    String parameter(String name) {
        String value = Request.extractQueryParameters(request).getValue(name);
        if (value == null) throw new Refusal(HttpStatus.BAD_REQUEST_400, "The parameter '" + name + "' is missing");
        return value;
    }

    int number(String name, int usual, int most) {
        String value = Request.extractQueryParameters(request).getValue(name);
        if (value == null) return usual;
        if (value.matches("[1-9]\\d{0,8}") && Integer.parseInt(value) <= most) return Integer.parseInt(value);
        throw new Refusal(
                HttpStatus.BAD_REQUEST_400, "The parameter '" + name + "' must be a whole number from 1 to " + most);
    }

    byte[] body() {
        InputStream in = Content.Source.asInputStream(request);
        try {
            byte[] body = in.readNBytes(MAX_BODY_BYTES + 1);
            if (body.length <= MAX_BODY_BYTES) return body;
        } catch (IOException _) {
            throw new Refusal(HttpStatus.BAD_REQUEST_400, "The request did not arrive whole");
        }
        throw new Refusal(
                HttpStatus.PAYLOAD_TOO_LARGE_413, "A request may have at most " + (MAX_BODY_BYTES >> 20) + " MB");
    }

    void header(HttpHeader name, String value) {
        response.getHeaders().put(name, value);
    }

    /** Answers with an object that has the given members. */
    void sendJson(Consumer<JsonGenerator> members) {
        sendJson(HttpStatus.OK_200, members);
    }

    void sendJson(int status, Consumer<JsonGenerator> members) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        Json.writeObject(text, members);
        response.setStatus(status);
        send(JSON, text.toByteArray());
    }

    void send(String contentType, byte[] content) {
        header(HttpHeader.CONTENT_TYPE, contentType);
        // A body that is left unread ends the connection, and the client must hear of that before it sends more.
        if (!request.consumeAvailable()) header(HttpHeader.CONNECTION, "close");
        response.write(true, ByteBuffer.wrap(content), callback);
    }

    void sendStream(String contentType, Consumer<StreamedBody> content) {
        header(HttpHeader.CONTENT_TYPE, contentType);
        StreamedBody body = new StreamedBody(response);
        content.accept(body);
        response.write(true, body.rest(), callback);
    }

    /** Whether the status has been sent. */
    boolean isCommitted() {
        return response.isCommitted();
    }

    /** Drops the connection, so that no client takes half an answer for a whole one. */
    void breakOff(Throwable failure) {
        callback.failed(failure);
    }
}
