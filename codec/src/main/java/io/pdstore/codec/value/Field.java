package io.pdstore.codec.value;

/** The name and type of a column of a table or a result. */
public record Field(String name, Type type) {}
