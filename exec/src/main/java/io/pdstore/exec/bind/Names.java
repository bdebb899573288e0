package io.pdstore.exec.bind;

import io.pdstore.codec.PdStoreException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;

/** Compares names, which SQL does whatever their case. */
final class Names {
    private static final int MAX_COMPARED_CHARS = 100;

    private Names() {}

    static String key(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    /** The columns of a query that is used as a table: the first ones renamed, and repeated names numbered. */
    static List<String> columns(List<String> names, List<String> aliases) {
        if (aliases.size() > names.size()) {
            throw new PdStoreException(aliases.size() + " names are given for " + names.size() + " columns");
        }
        Map<String, Integer> repeats = new HashMap<>();
        List<String> columns = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            String name = i < aliases.size() ? aliases.get(i) : names.get(i);
            String unique = name;
            while (repeats.putIfAbsent(key(unique), 0) != null)
                unique = name + "_" + repeats.merge(key(name), 1, Integer::sum);
            columns.add(unique);
        }
        return columns;
    }

    /** The message for a name that means nothing, with the nearest candidate if one is near. */
    static String unknown(String kind, String name, Collection<String> candidates) {
        String nearest = null;
        int least = Math.max(2, name.length() / 2) + 1;
        for (String candidate : new TreeSet<>(candidates)) {
            int distance = distance(shortKey(name), shortKey(candidate));
            if (name.length() > 2 && key(candidate).contains(key(name))) distance = Math.min(distance, 2);
            if (distance < least) {
                least = distance;
                nearest = candidate;
            }
        }
        return "there is no " + kind + " \"" + name + "\""
                + (nearest == null ? "" : "; did you mean \"" + nearest + "\"?");
    }

    private static String shortKey(String name) {
        return key(name.substring(0, Math.min(name.length(), MAX_COMPARED_CHARS)));
    }

    /** The fewest insertions, deletions, replacements and swaps of neighbours that turn one into the other. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                int fewest = i + j;
                if (i > 0 && j > 0) {
                    int replaced = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                    fewest = Math.min(replaced, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                }
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    fewest = Math.min(fewest, edits[i - 2][j - 2] + 1);
                }
                edits[i][j] = fewest;
            }
        }
        return edits[a.length()][b.length()];
    }
}
