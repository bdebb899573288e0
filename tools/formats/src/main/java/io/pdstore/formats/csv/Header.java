package io.pdstore.formats.csv;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Judges whether a row names the columns below it. */
enum Header {
    /** A cell differs in kind from the numbers or dates below it. */
    PRESENT,
    /** Every column is text, so nothing tells; most files have a header. */
    LIKELY,
    /** Each column of numbers or dates starts with one. */
    ABSENT;

    private static final Pattern YEAR = Pattern.compile("(19|20)\\d\\d");
    private static final List<Pattern> KINDS = List.of(
            Pattern.compile("[-+]?[.,]?\\d[\\d.,]*([eE][-+]?\\d+)?"),
            Pattern.compile("\\d{1,4}[-/.]\\d\\d?[-/.]\\d{1,4}([ T]\\d.*)?"),
            Pattern.compile("(?i)true|false"));

    /** Judges the first of the rows. */
    static Header of(List<Sample.Row> rows, @Nullable String nullMarker) {
        List<String> first = rows.getFirst().fields();
        boolean likeData = false;
        for (int column = 0; column < first.size(); column++) {
            String cell = first.get(column).strip();
            if (cell.isEmpty() || cell.equals(nullMarker)) continue;
            List<String> below = valuesBelow(rows, column, nullMarker);
            for (Pattern kind : KINDS) {
                if (!mostly(below, kind)) continue;
                if (kind.matcher(cell).matches()) likeData = true;
                else if (!below.isEmpty()) return PRESENT;
            }
        }
        return likeData && !hasYears(rows) ? ABSENT : LIKELY;
    }

    private static List<String> valuesBelow(List<Sample.Row> rows, int column, @Nullable String nullMarker) {
        return rows.stream()
                .skip(1)
                .filter(row -> column < row.width())
                .map(row -> row.fields().get(column).strip())
                .filter(value -> !value.isEmpty() && !value.equals(nullMarker))
                .limit(20)
                .toList();
    }

    private static boolean mostly(List<String> values, Pattern kind) {
        return 2 * values.stream().filter(kind.asMatchPredicate()).count() >= values.size();
    }

    /** As in {@code country,2023,2024} above figures that are not years. */
    private static boolean hasYears(List<Sample.Row> rows) {
        List<String> first = rows.getFirst().fields();
        return IntStream.range(0, first.size())
                        .filter(i -> YEAR.matcher(first.get(i)).matches() && !mostly(valuesBelow(rows, i, null), YEAR))
                        .count()
                > 1;
    }
}
