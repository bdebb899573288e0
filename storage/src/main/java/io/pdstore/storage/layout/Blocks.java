package io.pdstore.storage.layout;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.storage.stage.Plane;
import java.util.stream.IntStream;

/** The blocks of some planes in the order of their rows: the i-th is block {@code numbers[i]}, of {@code rows[i]} rows. */
public record Blocks(int[] numbers, int[] rows) {
    /** The most rows in a segment. */
    public static final int MAX_ROWS = 1 << 30;

    interface Visitor {
        void visit(int firstRow, int[] values, int count);
    }

    int rowCount() {
        return IntStream.of(rows).sum();
    }

    void scan(Plane plane, Scratch scratch, Visitor visitor) {
        for (int i = 0, row = 0; i < numbers.length; row += rows[i++]) {
            int mark = scratch.mark();
            visitor.visit(row, plane.read(numbers[i], scratch), rows[i]);
            scratch.release(mark);
        }
    }
}
