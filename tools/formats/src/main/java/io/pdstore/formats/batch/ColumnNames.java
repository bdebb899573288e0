package io.pdstore.formats.batch;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Hands out names that SQL can tell apart: a repeat, in any case, gets a suffix such as {@code _1}. */
public final class ColumnNames {
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> repeats = new HashMap<>();

    /** What columns from different files are united by. */
    public static String key(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    public String claim(String wanted) {
        Limits.checkColumns(taken.size() + 1);
        String name = wanted;
        while (!taken.add(key(name))) name = wanted + "_" + repeats.merge(key(wanted), 1, Integer::sum);
        return name;
    }
}
