package io.pdstore.cli.program;

/** The command line itself is wrong, whatever the data. */
public final class WrongCallException extends RuntimeException {
    private static final long serialVersionUID = 1;

    WrongCallException(String message) {
        super(message);
    }
}
