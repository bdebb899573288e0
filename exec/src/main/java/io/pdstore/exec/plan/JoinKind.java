package io.pdstore.exec.plan;

public enum JoinKind {
    INNER,
    LEFT,
    RIGHT,
    FULL,
    /** LEFT, for a correlated scalar subquery: a second match is an error. */
    SINGLE,
    /** The left rows that have a match. */
    SEMI,
    ANTI,
    /** The right rows that have a match. */
    RIGHT_SEMI,
    RIGHT_ANTI,
    /** Every left row, marked with whether it has a match. */
    MARK,
    /** MARK with the NULL logic of IN. It has one key and no residual. */
    MARK_IN;

    public boolean outputsLeft() {
        return this != RIGHT_SEMI && this != RIGHT_ANTI;
    }

    public boolean outputsRight() {
        return this != SEMI && this != ANTI && this != MARK && this != MARK_IN;
    }
}
