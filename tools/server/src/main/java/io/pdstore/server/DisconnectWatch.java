package io.pdstore.server;

import java.io.IOException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.thread.Scheduler;

/**
 * Notices a client that leaves while its query has nothing to send yet. Jetty does not read an HTTP/1 connection during
 * a request, so this looks at the socket now and then, without taking bytes from it. A quick query is never looked at.
 */
final class DisconnectWatch implements AutoCloseable {
    private static final Duration INTERVAL = Duration.ofMillis(25);

    private final Scheduler timer;
    private final SocketChannel channel;
    private final Runnable onDisconnect;
    private volatile boolean closed;

    DisconnectWatch(Request request, Runnable onDisconnect) {
        this.timer = request.getComponents().getScheduler();
        this.channel = (SocketChannel)
                request.getConnectionMetaData().getConnection().getEndPoint().getTransport();
        this.onDisconnect = onDisconnect;
        timer.schedule(this::look, INTERVAL);
    }

    private void look() {
        if (closed) return;
        if (hasEnded()) onDisconnect.run();
        else timer.schedule(this::look, INTERVAL);
    }

    /** A socket that is readable and has no bytes is at its end. */
    private boolean hasEnded() {
        try (Selector selector = Selector.open()) {
            channel.register(selector, SelectionKey.OP_READ);
            return selector.selectNow() > 0 && channel.socket().getInputStream().available() == 0;
        } catch (IOException _) {
            return true;
        }
    }

    @Override
    public void close() {
        closed = true;
    }
}
