package io.pdstore.exec.bind;

/** The steps of a SELECT that make new values. A clause can use those of the steps before it. */
enum Stage {
    ROW("a column"),
    AGGREGATE("an aggregate"),
    WINDOW("a window function"),
    UNNEST("UNNEST");

    private final String description;

    Stage(String description) {
        this.description = description;
    }

    String description() {
        return description;
    }
}
