package io.pdstore.exec.batch;

/** Takes the batches of one part. A batch is valid only during the call. */
public interface Sink {
    /** Returns false if it wants no more rows of this part. */
    boolean accept(Batch batch);
}
