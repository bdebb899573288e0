package io.pdstore.perf.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.perf.jobs.Clients;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;

/** The ways in which a client of the stress run misbehaves. Each ends by dropping its connection. */
enum BadCaller {
    READS_SLOWLY(20),
    LEAVES_MID_REQUEST(0),
    LEAVES_MID_QUERY(0),
    RESETS_MID_ANSWER(1);

    private static final String LARGE_RESULT = "SELECT a.* FROM events a, events b";
    private static final String LONG_QUERY =
            "SELECT max(xor(xor(a.event_id, b.event_id), c.event_id)) FROM events a, events b, events c";

    private final int reads;

    BadCaller(int reads) {
        this.reads = reads;
    }

    void call(URI server) {
        Random random = ThreadLocalRandom.current();
        try (Socket socket = new Socket(server.getHost(), server.getPort())) {
            byte[] body = Client.body(this == LEAVES_MID_QUERY ? LONG_QUERY : LARGE_RESULT);
            OutputStream out = socket.getOutputStream();
            out.write(("POST /api/query HTTP/1.1\r\nHost: localhost\r\nContent-Length: " + body.length + "\r\n\r\n")
                    .getBytes(UTF_8));
            out.write(body, 0, this == LEAVES_MID_REQUEST ? random.nextInt(body.length) : body.length);
            socket.setSoLinger(this == RESETS_MID_ANSWER, 0);
            for (int read = 0; read <= reads; read++) {
                if (read > 0) socket.getInputStream().readNBytes(100);
                Clients.pause(Duration.ofMillis(random.nextInt(100)));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
