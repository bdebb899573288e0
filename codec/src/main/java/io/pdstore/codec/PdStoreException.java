package io.pdstore.codec;

/** A failure that is the user's to read: the message says what went wrong, where, and what to do. */
public class PdStoreException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public PdStoreException(String message) {
        super(message);
    }

    public PdStoreException(String message, Throwable cause) {
        super(message, cause);
    }
}
