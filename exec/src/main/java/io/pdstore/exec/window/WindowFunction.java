package io.pdstore.exec.window;

import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.schedule.Slot;

/** Computes one call's results for ascending positions. Thread-safe. */
record WindowFunction(Shape shape, Body body) {
    interface Body {
        Vector at(int[] positions, int count, Slot slot);
    }
}
