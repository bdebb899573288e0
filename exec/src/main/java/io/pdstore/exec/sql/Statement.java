package io.pdstore.exec.sql;

/** A parsed statement. It is immutable, so it may be bound many times. */
public record Statement(String sql, Action action, int parameterCount) {
    public sealed interface Action {}

    public record Select(Query query) implements Action {}

    public record Explain(Query query, boolean analyze) implements Action {}

    public record Describe(Query query) implements Action {}

    public record ShowTables() implements Action {}

    public record CreateTable(String name, From.Derived source, boolean orReplace, boolean ifNotExists)
            implements Action {}

    public record DropTable(String name, boolean ifExists) implements Action {}
}
