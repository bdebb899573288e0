package io.pdstore.server;

import io.pdstore.codec.PdStoreException;

/** A request that is not carried out, and the HTTP status that says why. */
final class Refusal extends PdStoreException {
    private static final long serialVersionUID = 1;

    private final int status;

    Refusal(int status, String message) {
        super(message);
        this.status = status;
    }

    int status() {
        return status;
    }
}
