package io.pdstore.exec.function.number;

import io.pdstore.codec.PdStoreException;

/** The arithmetic operators. On integers DIVIDE truncates towards zero. */
public enum Operator {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    REMAINDER;

    public static PdStoreException divisionByZero() {
        return new PdStoreException("Division by zero. Write the divisor as nullif(divisor, 0) to get NULL instead");
    }
}
