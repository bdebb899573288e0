package io.pdstore.cli.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jline.utils.AttributedString;

/**
 * Lays rows out in aligned columns. Nothing is cut off: to fit a terminal the widest columns wrap, and where even that
 * fails each row becomes a block with a line per column.
 */
public final class TextTable {
    private static final String GAP = " │ ";
    private static final int NARROWEST_WRAPPED = 24;

    public record Heading(String name, boolean alignRight) {}

    private final List<Heading> headings;
    private final int maxWidth;
    private final int[] needed;
    private int[] widths = {};

    /** A {@code maxWidth} of 0 sets no limit. */
    public TextTable(List<Heading> headings, int maxWidth) {
        this.headings = headings;
        this.maxWidth = maxWidth == 0 ? Integer.MAX_VALUE : maxWidth;
        this.needed = new int[headings.size()];
    }

    /** The lines for the next rows. They start with a header at first, and again whenever the columns must widen. */
    public String render(List<String[]> rows) {
        String[] names = new String[needed.length];
        Arrays.setAll(names, column -> headings.get(column).name());
        measure(names);
        rows.forEach(this::measure);
        int[] fitted = fit();
        StringBuilder text = new StringBuilder();
        if (total(fitted) > maxWidth && !rows.isEmpty()) {
            for (String[] row : rows) appendBlock(names, row, text);
            return text.toString();
        }
        if (!Arrays.equals(fitted, widths)) {
            if (widths.length > 0) text.append('\n');
            widths = fitted;
            appendRow(names, text);
            for (int column = 0; column < widths.length; column++)
                text.append(column == 0 ? "" : "─┼─").repeat('─', widths[column]);
            text.append('\n');
        }
        for (String[] row : rows) appendRow(row, text);
        return text.toString();
    }

    private void measure(String[] row) {
        for (int column = 0; column < row.length; column++)
            needed[column] = Math.max(needed[column], width(Printable.line(row[column])));
    }

    private int[] fit() {
        int[] fitted = needed.clone();
        for (int limit = maxWidth; total(fitted) > maxWidth && limit >= NARROWEST_WRAPPED; limit--) {
            for (int column = 0; column < fitted.length; column++) fitted[column] = Math.min(fitted[column], limit);
        }
        return fitted;
    }

    private static long total(int[] widths) {
        long total = -GAP.length();
        for (int width : widths) total += width + GAP.length();
        return total;
    }

    private void appendRow(String[] row, StringBuilder text) {
        List<List<String>> cells = new ArrayList<>();
        int height = 1;
        for (int column = 0; column < row.length; column++) {
            cells.add(wrap(Printable.line(row[column]), widths[column]));
            height = Math.max(height, cells.getLast().size());
        }
        for (int line = 0; line < height; line++) {
            for (int column = 0; column < row.length; column++) {
                String piece =
                        line < cells.get(column).size() ? cells.get(column).get(line) : "";
                int padding = Math.max(0, widths[column] - width(piece));
                if (column > 0) text.append(GAP);
                if (headings.get(column).alignRight()) text.repeat(' ', padding).append(piece);
                else text.append(piece).repeat(' ', column == row.length - 1 ? 0 : padding);
            }
            text.append('\n');
        }
    }

    private static void appendBlock(String[] names, String[] row, StringBuilder text) {
        int nameWidth = 0;
        for (String name : names) nameWidth = Math.max(nameWidth, width(Printable.line(name)));
        text.repeat('─', nameWidth).append("─┬─\n");
        for (int column = 0; column < row.length; column++) {
            String name = Printable.line(names[column]);
            text.append(name)
                    .repeat(' ', nameWidth - width(name))
                    .append(GAP)
                    .append(Printable.line(row[column]))
                    .append('\n');
        }
    }

    private static List<String> wrap(String cell, int width) {
        if (width(cell) <= width) return List.of(cell);
        return new AttributedString(cell)
                .columnSplitLength(width).stream()
                        .map(AttributedString::toString)
                        .toList();
    }

    /** In terminal columns, of which East Asian characters and emoji take two. */
    private static int width(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > '~') return new AttributedString(text).columnLength();
        }
        return text.length();
    }
}
