package io.pdstore.exec.schedule;

import io.pdstore.codec.vector.Scratch;

/**
 * One thread's seat in a job. No two threads hold the same index in a stage at once, so state that is kept by index
 * needs no lock. Arrays from the scratch last until the end of the current part.
 */
public record Slot(int index, Scratch scratch) {}
