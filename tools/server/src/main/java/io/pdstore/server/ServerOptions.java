package io.pdstore.server;

import io.pdstore.codec.PdStoreException;
import java.net.InetAddress;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Where a server listens, and whom it answers.
 *
 * @param port 0 for any free one
 * @param token what a caller of the API must show; null to answer all local callers
 * @param timeout the longest that a query may run
 */
public record ServerOptions(
        InetAddress host, int port, @Nullable String token, Duration timeout) {
    private static final int LEAST_TOKEN_CHARS = 16;

    public ServerOptions {
        if (port < 0 || port > 65_535) throw new PdStoreException("The port must be from 0 to 65535, not " + port);
        if (token == null && !host.isLoopbackAddress()) {
            throw new PdStoreException(
                    "Other machines can reach " + host.getHostAddress()
                            + ", so a token is needed: set PDSTORE_TOKEN to a secret, such as the output of 'openssl rand -hex 16'");
        }
        if (token != null && !token.matches("[!-~]{" + LEAST_TOKEN_CHARS + ",}")) {
            throw new PdStoreException(
                    "The token must have at least " + LEAST_TOKEN_CHARS + " ASCII characters, and no spaces");
        }
    }

    /** On any free port of the loopback address. */
    public static ServerOptions local(Duration timeout) {
        return new ServerOptions(InetAddress.getLoopbackAddress(), 0, null, timeout);
    }
}
