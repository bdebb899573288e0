package io.pdstore.exec.sql;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** The words of the grammar. Few are reserved, so that columns may be called date, user, value or year. */
public final class Keywords {
    private static final Set<String> RESERVED = Set.of(
            "all",
            "and",
            "any",
            "as",
            "asc",
            "case",
            "cast",
            "collate",
            "create",
            "desc",
            "distinct",
            "else",
            "end",
            "except",
            "false",
            "fetch",
            "for",
            "from",
            "group",
            "having",
            "in",
            "intersect",
            "into",
            "lateral",
            "limit",
            "not",
            "null",
            "offset",
            "on",
            "or",
            "order",
            "qualify",
            "select",
            "some",
            "table",
            "then",
            "true",
            "union",
            "using",
            "when",
            "where",
            "window",
            "with");

    /** These may name a column, but are an alias only after AS: they could also continue what they follow. */
    private static final Set<String> CONTINUING = Set.of(
            "anti",
            "asof",
            "at",
            "between",
            "cross",
            "escape",
            "filter",
            "full",
            "glob",
            "ilike",
            "inner",
            "is",
            "isnull",
            "join",
            "left",
            "like",
            "natural",
            "notnull",
            "outer",
            "over",
            "pivot",
            "positional",
            "right",
            "semi",
            "similar",
            "tablesample",
            "unpivot",
            "within");

    private Keywords() {}

    public static boolean isReserved(String word) {
        return RESERVED.contains(word);
    }

    static boolean mayBeBareAlias(String word) {
        return !RESERVED.contains(word) && !CONTINUING.contains(word);
    }

    /** Sorted and in upper case, for completion. */
    public static List<String> all() {
        Set<String> words = new TreeSet<>(RESERVED);
        words.addAll(CONTINUING);
        Collections.addAll(
                words,
                "analyze",
                "by",
                "cube",
                "current",
                "describe",
                "drop",
                "exclude",
                "exists",
                "explain",
                "first",
                "following",
                "grouping",
                "interval",
                "last",
                "nulls",
                "partition",
                "preceding",
                "range",
                "replace",
                "rollup",
                "row",
                "rows",
                "sets",
                "show",
                "tables",
                "try_cast",
                "unbounded",
                "unnest",
                "values");
        return words.stream().map(word -> word.toUpperCase(Locale.ROOT)).toList();
    }
}
