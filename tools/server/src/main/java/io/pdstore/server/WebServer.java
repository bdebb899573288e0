package io.pdstore.server;

import io.pdstore.Database;
import io.pdstore.codec.PdStoreException;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Objects;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.HostPort;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** A running server. The database stays the caller's to close. */
public final class WebServer implements AutoCloseable {
    private static final int MAX_CONNECTIONS = 1024;

    /** A query holds a thread to its last row; the spare ones keep pages, cancelling and health checks going. */
    private static final int MAX_THREADS = QueryEndpoint.MAX_QUERIES + 64;

    private static final int LEAST_THREADS = 4;
    private static final Duration SILENCE = Duration.ofSeconds(30);
    private static final Duration STOPPING = Duration.ofSeconds(1);

    private final Server jetty;
    private final URI address;

    private WebServer(Server jetty, URI address) {
        this.jetty = jetty;
        this.address = address;
    }

    public static WebServer start(Database database, ServerOptions options) {
        QueuedThreadPool threads = new QueuedThreadPool(MAX_THREADS, LEAST_THREADS);
        threads.setName("pdstore-http");
        threads.setStopTimeout(STOPPING.toMillis());
        Server jetty = new Server(threads);
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        ServerConnector connector = new ServerConnector(jetty, 1, 1, new HttpConnectionFactory(http));
        String host = HostPort.normalizeHost(options.host().getHostAddress());
        connector.setHost(options.host().getHostAddress());
        connector.setPort(options.port());
        connector.setAcceptQueueSize(MAX_CONNECTIONS);
        connector.setIdleTimeout(SILENCE.toMillis());
        jetty.addConnector(connector);
        jetty.addBean(new NetworkConnectionLimit(MAX_CONNECTIONS, jetty));
        jetty.setHandler(new Router(database, options));
        jetty.setErrorHandler(Router::answerMalformed);
        try {
            connector.open();
        } catch (IOException failure) {
            throw new PdStoreException(
                    "Cannot listen on " + host + ":" + options.port() + " ("
                            + Objects.requireNonNullElse(failure.getCause(), failure)
                                    .getMessage() + "); choose another --port or --host",
                    failure);
        }
        LifeCycle.start(jetty);
        return new WebServer(jetty, URI.create("http://" + host + ":" + connector.getLocalPort() + "/"));
    }

    public URI address() {
        return address;
    }

    public void awaitClose() throws InterruptedException {
        jetty.join();
    }

    @Override
    public void close() {
        LifeCycle.stop(jetty);
    }
}
