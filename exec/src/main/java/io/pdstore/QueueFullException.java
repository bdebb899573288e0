package io.pdstore;

import io.pdstore.codec.PdStoreException;

/** A job was refused because too many were waiting already. It has done nothing, and may be tried again. */
public final class QueueFullException extends PdStoreException {
    private static final long serialVersionUID = 1;

    public QueueFullException(Reservation reservation, Priority priority) {
        super("The " + priority.label() + " queue of the reservation \"" + reservation.name() + "\" is full, with "
                + reservation.queue() + " waiting. Try again later, or raise " + reservation.name() + ".queue in "
                + Reservation.FILE);
    }
}
