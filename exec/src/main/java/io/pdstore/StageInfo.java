package io.pdstore;

/**
 * The stages that one operator ran in a row, with the work that the job's own thread did between them.
 *
 * @param startNanos after the job was created
 * @param nanos on the clock, without the waits for the result's reader
 * @param slotNanos summed over the slots held
 * @param slotWaitNanos how much of {@code nanos} was lost for want of slots
 */
public record StageInfo(String name, long startNanos, long nanos, long parts, long slotNanos, long slotWaitNanos) {}
