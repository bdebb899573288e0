package io.pdstore.server;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpStatus;

/** The pages' files, from the folder {@code web} beside this class. */
final class Assets {
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html;charset=utf-8",
            "js", "text/javascript;charset=utf-8",
            "css", "text/css;charset=utf-8",
            "svg", "image/svg+xml");

    /** With no dot in a folder's name, no path leads out. */
    private static final Pattern FILE =
            Pattern.compile("/[a-z][a-z/-]{0,80}\\.(" + String.join("|", TYPES.keySet()) + ")");

    private Assets() {}

    static void serve(Exchange exchange) {
        String path = exchange.path().equals("/") ? "/index.html" : exchange.path();
        Matcher file = FILE.matcher(path);
        try (InputStream in = file.matches() ? Assets.class.getResourceAsStream("web" + path) : null) {
            if (in == null) throw new Refusal(HttpStatus.NOT_FOUND_404, "There is nothing at " + path);
            exchange.send(requireNonNull(TYPES.get(file.group(1))), in.readAllBytes());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
