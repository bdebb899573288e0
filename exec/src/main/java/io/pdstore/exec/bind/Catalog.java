package io.pdstore.exec.bind;

import io.pdstore.storage.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tables that a statement can name. */
public interface Catalog {
    /** Whatever the case of the name. A qualified name keeps its dots. */
    @Nullable
    Table table(String name);

    List<String> tableNames();

    /** The rows of a built-in view, with new variables at each call. */
    default Command.@Nullable Select view(String name) {
        return null;
    }
}
