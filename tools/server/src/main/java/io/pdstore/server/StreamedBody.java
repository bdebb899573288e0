package io.pdstore.server;

import io.pdstore.codec.PdStoreException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.eclipse.jetty.io.Content;

/**
 * An answer that is sent as it is written, at the reader's pace. Its start is held back, so that a short answer is one
 * write, and an early failure still gets its status.
 */
final class StreamedBody extends OutputStream {
    private static final int HELD_BYTES = 64 << 10;

    private final Content.Sink client;
    private final ByteArrayOutputStream held = new ByteArrayOutputStream(1 << 10);

    StreamedBody(Content.Sink client) {
        this.client = client;
    }

    @Override
    public void write(int oneByte) {
        held.write(oneByte);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
        held.write(bytes, from, length);
        if (held.size() < HELD_BYTES) return;
        try {
            Content.Sink.write(client, false, rest());
        } catch (IOException failure) {
            throw new PdStoreException("The client stopped reading", failure);
        }
        held.reset();
    }

    /** What has not been sent. */
    ByteBuffer rest() {
        return ByteBuffer.wrap(held.toByteArray());
    }
}
