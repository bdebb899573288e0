package io.pdstore.perf.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import io.pdstore.codec.PdStoreException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import java.net.Socket;

/** The ways in which a client of the stress run behaves. */
enum Caller {
    READS_ALL,
    READS_SLOWLY,
    LEAVES_MID_REQUEST,
    LEAVES_MID_QUERY,
    RESETS_MID_ANSWER;

    private static final String LARGE_RESULT = "SELECT a.* FROM events a, events b";
    private static final String LONG_QUERY = "SELECT max(xor(xor(a.event_id, b.event_id), c.event_id)) FROM events a, events b, events c";

    /** One visit. Only a client that reads all checks its answer, against the one that the server gave when it was idle. */
    void call(Client client, Map<String, List<List<@Nullable String>>> answers, Random random) throws IOException, InterruptedException {
        if (this == READS_ALL) {
            String sql = List.copyOf(answers.keySet()).get(random.nextInt(answers.size()));
            if (!client.rows(sql).equals(answers.get(sql))) throw new PdStoreException("A wrong answer to " + sql);
            return;
        }
        try (Socket socket = new Socket(client.server().getHost(), client.server().getPort())) {
            byte[] body = Client.body(this == LEAVES_MID_QUERY ? LONG_QUERY : LARGE_RESULT);
            OutputStream out = socket.getOutputStream();
            out.write(("POST /api/query HTTP/1.1\r\nHost: localhost\r\nContent-Length: " + body.length + "\r\n\r\n").getBytes(UTF_8));
            out.write(body, 0, this == LEAVES_MID_REQUEST ? random.nextInt(body.length) : body.length);
            socket.setSoLinger(this == RESETS_MID_ANSWER, 0);
            int reads = this == READS_SLOWLY ? 20 : this == RESETS_MID_ANSWER ? 1 : 0;
            for (int read = 0; read < reads; read++) {
                socket.getInputStream().readNBytes(100);
                Thread.sleep(random.nextInt(100));
            }
            Thread.sleep(random.nextInt(100));
        }
    }
}
