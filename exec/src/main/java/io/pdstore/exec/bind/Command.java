package io.pdstore.exec.bind;

import io.pdstore.exec.plan.Plan;
import java.util.List;

/** What a statement asks for. Its plans are not yet optimized. */
public sealed interface Command {
    /** The names are those of the plan's columns, by position. */
    record Select(Plan plan, List<String> names) implements Command {}

    record Explain(Select query, boolean analyze) implements Command {}

    /** The query's names are distinct. */
    record CreateTable(String name, Select query, boolean orReplace, boolean ifNotExists) implements Command {}

    record DropTable(String name, boolean ifExists) implements Command {}
}
