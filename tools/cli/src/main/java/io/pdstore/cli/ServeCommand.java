package io.pdstore.cli;

import io.pdstore.Database;
import io.pdstore.Settings;
import io.pdstore.cli.program.Arguments;
import io.pdstore.cli.program.Command;
import io.pdstore.cli.program.Streams;
import io.pdstore.cli.program.Usage;
import io.pdstore.codec.PdStoreException;
import io.pdstore.server.ServerOptions;
import io.pdstore.server.WebServer;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.apache.commons.cli.Option;

final class ServeCommand implements Command {
    static final Option PORT = Usage.valued("port", "N", "Serve on this port (default: 8742; 0 for any free one)");
    private static final Option HOST =
            Usage.valued("host", "ADDRESS", "Listen here instead of on loopback; needs a token in PDSTORE_TOKEN");
    private static final Option TIMEOUT =
            Usage.valued("timeout", "SECONDS", "Stop a query that runs longer (default: 300)");
    private static final int USUAL_PORT = 8742;
    private static final int USUAL_TIMEOUT_SECONDS = 300;

    @Override
    public String name() {
        return "serve";
    }

    @Override
    public Usage usage() {
        return new Usage(
                "pdstore serve",
                "DB",
                "Explore the tables in a browser, and answer SQL over HTTP",
                PORT,
                HOST,
                TIMEOUT,
                ResourceOptions.THREADS,
                ResourceOptions.MEMORY);
    }

    @Override
    public void run(Arguments arguments, Streams streams) {
        serve(arguments.existingDatabase(), ResourceOptions.settings(arguments), options(arguments), streams);
    }

    static ServerOptions options(Arguments arguments) {
        InetAddress host = arguments.value(HOST, ServeCommand::address).orElse(InetAddress.getLoopbackAddress());
        int port = arguments
                .value(PORT, text -> text.equals("0") ? 0 : Arguments.count(text))
                .orElse(USUAL_PORT);
        Duration timeout = Duration.ofSeconds(arguments.count(TIMEOUT).orElse(USUAL_TIMEOUT_SECONDS));
        try {
            return new ServerOptions(host, port, System.getenv("PDSTORE_TOKEN"), timeout);
        } catch (PdStoreException failure) {
            throw arguments.usage().wrongCall(String.valueOf(failure.getMessage()));
        }
    }

    private static InetAddress address(String name) {
        try {
            return InetAddress.getByName(name);
        } catch (UnknownHostException failure) {
            throw new PdStoreException("'" + name + "' is not an address", failure);
        }
    }

    /** Serves until a signal ends the process, or the thread is interrupted. */
    static void serve(Path directory, Settings settings, ServerOptions options, Streams streams) {
        Semaphore closed = new Semaphore(0);
        try (Database database = Database.open(directory, settings);
                WebServer server = WebServer.start(database, options)) {
            // The process waits for the database to close, which writes the last of the job log.
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                server.close();
                closed.acquireUninterruptibly();
            }));
            streams.tell("Serving " + directory + " until Ctrl-C, at");
            streams.print(server.address().toString());
            server.awaitClose();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        } finally {
            closed.release();
        }
    }
}
