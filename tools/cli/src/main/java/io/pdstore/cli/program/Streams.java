package io.pdstore.cli.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.cli.text.Printable;
import io.pdstore.codec.PdStoreException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;

/**
 * The three standard streams, and which of them are terminals. Results go to {@code out}, all else to {@code err}.
 *
 * @param width of the terminal on {@code out}, in columns; 0 if there is none or it is not known
 */
public record Streams(
        InputStream in,
        OutputStream out,
        PrintStream err,
        boolean inIsTerminal,
        boolean outIsTerminal,
        boolean errIsTerminal,
        int width) {
    /** Whoever read the output has had enough, as {@code head} does. */
    static final class ClosedPipeException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** The launcher finds out about terminals. */
    public static Streams ofProcess() {
        return new Streams(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                Boolean.getBoolean("pdstore.terminal.in"),
                Boolean.getBoolean("pdstore.terminal.out"),
                Boolean.getBoolean("pdstore.terminal.err"),
                Integer.getInteger("pdstore.terminal.width", 0));
    }

    /** Writes bytes that hold whole characters: exactly, except that a terminal gets no control characters. */
    public void write(ByteBuffer text) {
        try {
            int from = text.position();
            if (!outIsTerminal) out.write(text.array(), from, text.remaining());
            else
                out.write(Printable.text(new String(text.array(), from, text.remaining(), UTF_8))
                        .getBytes(UTF_8));
        } catch (IOException failure) {
            // Java has no type for EPIPE.
            if ("Broken pipe".equals(failure.getMessage())) throw new ClosedPipeException();
            throw new PdStoreException("The output cannot be written: " + failure.getMessage(), failure);
        }
    }

    public void print(String line) {
        write(ByteBuffer.wrap((line + "\n").getBytes(UTF_8)));
    }

    public void tell(String message) {
        err.println(Printable.text(message));
    }
}
