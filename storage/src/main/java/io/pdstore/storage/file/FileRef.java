package io.pdstore.storage.file;

/** A finished file in a table's directory. */
public record FileRef(long id, long bytes) {}
