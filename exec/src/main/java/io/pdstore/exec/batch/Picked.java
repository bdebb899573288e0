package io.pdstore.exec.batch;

import io.pdstore.codec.vector.Elements;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.codec.vector.Vector;

/** A batch of rows that are fetched by their positions in something else. */
public final class Picked extends Batch {
    public interface Fetcher {
        Vector fetch(int column, int[] positions, int count);
    }

    private final int[] positions;
    private final Fetcher fetcher;

    public Picked(int columns, int[] positions, int count, Scratch scratch, Fetcher fetcher) {
        super(columns, count, scratch);
        this.positions = positions;
        this.fetcher = fetcher;
    }

    @Override
    protected Vector load(int column) {
        return fetcher.fetch(column, positions, count());
    }

    @Override
    protected Batch narrow(Selection rows) {
        return new Picked(width(), Elements.select(positions, rows, scratch()), rows.count(), scratch(), fetcher);
    }
}
