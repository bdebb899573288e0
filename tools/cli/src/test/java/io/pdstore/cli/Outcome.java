package io.pdstore.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdstore.cli.program.Streams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.stream.Stream;

/** What a call of the program printed, and its exit status. */
record Outcome(int status, String out, String err) {
    static Outcome of(Object... arguments) {
        return run("", false, arguments);
    }

    static Outcome run(String input, boolean onTerminal, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Streams streams = new Streams(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                out,
                new PrintStream(err, true, UTF_8),
                false,
                onTerminal,
                onTerminal,
                0);
        int status = Main.PROGRAM.run(
                streams, Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    Outcome succeeded() {
        assertThat(status).as(err).isZero();
        return this;
    }

    void failed(int expectedStatus, String... messageParts) {
        assertThat(err).contains(messageParts).doesNotContain("\tat ");
        assertThat(status).isEqualTo(expectedStatus);
        assertThat(out).isEmpty();
    }
}
