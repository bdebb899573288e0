package io.pdstore.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.Objects;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/** Keeps out other sites' pages and, where there is a token, callers without it. */
record Guard(@Nullable String token) {
    /** The port is left open, so that a tunnel works. */
    private static final Pattern LOOPBACK =
            Pattern.compile("(?i)(localhost|127(\\.\\d{1,3}){3}|\\[(:|0:0:0:0:0:0:0):1])(:\\d+)?");

    void checkSite(Request request) {
        String host = Objects.requireNonNullElse(request.getHeaders().get(HttpHeader.HOST), "");
        // A site can point its own name at this machine, and is then its own origin; but it does not know the token.
        if (token == null && !LOOPBACK.matcher(host).matches()) {
            throw new Refusal(
                    HttpStatus.FORBIDDEN_403,
                    "Without a token this server answers only as localhost, not as '" + host + "'");
        }
        String origin = request.getHeaders().get(HttpHeader.ORIGIN);
        if (origin != null
                && !origin.equalsIgnoreCase("http://" + host)
                && !origin.equalsIgnoreCase("https://" + host)) {
            throw new Refusal(HttpStatus.FORBIDDEN_403, "This server does not answer pages from '" + origin + "'");
        }
    }

    void checkToken(Request request) {
        if (token == null) return;
        String shown = Objects.requireNonNullElse(request.getHeaders().get(HttpHeader.AUTHORIZATION), "");
        if (!MessageDigest.isEqual(shown.getBytes(UTF_8), ("Bearer " + token).getBytes(UTF_8))) {
            throw new Refusal(
                    HttpStatus.UNAUTHORIZED_401,
                    "The token is missing or wrong: send the header 'Authorization: Bearer TOKEN'");
        }
    }
}
