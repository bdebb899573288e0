package io.pdstore.formats.batch;

/** How a column's values were written, which limits the types that they may be given. */
public enum Syntax {
    /** The file declares the type. */
    TYPED,
    /** Fields of delimited text, which may be anything. */
    FIELD,
    /** Fields that may also be numbers with a decimal comma. */
    COMMA_FIELD,
    /** JSON numbers and booleans. */
    LITERAL,
    /** JSON strings, which may be dates but never numbers. */
    STRING,
    /** JSON values of several kinds. */
    MIXED
}
