package io.pdstore;

/**
 * What a query has cost so far. The rows are those of stored chunks: ruled out by their dictionaries, answered from a
 * cache, or read.
 */
public record Stats(
        long nanos, long rowsSkipped, long rowsCached, long rowsScanned, long peakBytes, long spilledBytes) {}
