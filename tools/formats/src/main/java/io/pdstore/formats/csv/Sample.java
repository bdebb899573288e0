package io.pdstore.formats.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.formats.batch.Limits;
import java.util.ArrayList;
import java.util.List;

/** The first rows of a file under one dialect, without the blank lines. */
record Sample(Dialect dialect, List<Row> rows) {
    private static final int ROWS = 100;

    /** A row at {@code start .. end}; {@code quoted} counts the fields that were in quotes. */
    record Row(int start, int end, List<String> fields, int quoted) {
        int width() {
            return fields.size();
        }

        boolean hasOnlyFirstField() {
            return fields.stream().skip(1).allMatch(String::isBlank);
        }
    }

    static Sample of(Dialect dialect, byte[] data, int length) {
        Splitter counter = new Splitter(dialect, data, 0, length, Scratch.UNPOOLED);
        Splitter splitter = new Splitter(dialect, data, 0, length, Scratch.UNPOOLED);
        List<Row> rows = new ArrayList<>();
        int[][] none = {};
        while (splitter.hasNext() && rows.size() < ROWS) {
            int start = splitter.position();
            int width = Math.min(counter.split(none, none, 0), Limits.COLUMNS + 1);
            int[][] starts = new int[width][1];
            int[][] ends = new int[width][1];
            splitter.split(starts, ends, 0);
            List<String> fields = new ArrayList<>();
            int quoted = 0;
            for (int i = 0; i < width; i++) {
                int from = starts[i][0];
                if (from < 0) quoted++;
                fields.add(
                        from < 0
                                ? new String(data, ~from + 1, ends[i][0] - ~from - 2, UTF_8).replace("\"\"", "\"")
                                : new String(data, from, ends[i][0] - from, UTF_8));
            }
            if (width > 1 || quoted > 0 || !fields.getFirst().isBlank()) {
                rows.add(new Row(start, splitter.position(), fields, quoted));
            }
        }
        return new Sample(dialect, rows);
    }

    /** The most common number of fields; of two that are equally common, the larger. */
    int usualWidth() {
        int usual = 1;
        for (Row row : rows) {
            int lead = rowsOfWidth(row.width()) - rowsOfWidth(usual);
            if (lead > 0 || (lead == 0 && row.width() > usual)) usual = row.width();
        }
        return usual;
    }

    int rowsOfWidth(int width) {
        int count = 0;
        for (Row row : rows) {
            if (row.width() == width) count++;
        }
        return count;
    }

    /** The share of rows that have the usual width, or 0 if the delimiter does not split them. */
    double regularity() {
        int width = usualWidth();
        return width == 1 ? 0 : (double) rowsOfWidth(width) / rows.size();
    }
}
