package io.pdstore.codec;

/** Stored bytes are not the ones that were written. */
public final class CorruptDataException extends PdStoreException {
    private static final long serialVersionUID = 1;

    public CorruptDataException(String origin, String finding) {
        super(origin + " is damaged: " + finding + ". Restore it from a backup, or import the table again.");
    }
}
