package io.pdstore;

import io.pdstore.codec.PdStoreException;

/** A query was cancelled, or ran past its timeout. */
public final class CancelledException extends PdStoreException {
    private static final long serialVersionUID = 1;

    private final boolean timedOut;

    public CancelledException(boolean timedOut) {
        super(timedOut ? "The query ran past its timeout" : "The query was cancelled");
        this.timedOut = timedOut;
    }

    public boolean timedOut() {
        return timedOut;
    }
}
