package io.pdstore.formats.csv;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.formats.batch.ColumnNames;
import io.pdstore.formats.batch.Limits;
import io.pdstore.formats.input.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the start of a file says about all of it.
 *
 * @param dataStart where the first row of data is
 * @param spareColumn whether the last column has no name, as when every line ends in a delimiter
 * @param quotesAll whether every field is quoted, so that a missing number can only be written {@code ""}
 */
record Layout(
        Dialect dialect,
        List<String> names,
        int dataStart,
        boolean spareColumn,
        boolean quotesAll,
        List<String> notes) {
    private static final List<Character> DELIMITERS = List.of(',', '\t', ';', '|');
    private static final int SAMPLE_BYTES = 1 << 16;
    private static final int SAMPLE_LINES = 20;

    /** Returns null if there are only blank lines. */
    static @Nullable Layout of(String file, byte[] text, int length, CsvOptions options, boolean tabsByName) {
        int sampleLength = Math.min(length, SAMPLE_BYTES);
        for (int line = 0; line < SAMPLE_LINES; line++) sampleLength = Text.nextLine(text, sampleLength, length);
        byte[] data = Arrays.copyOf(text, sampleLength + Scratch.SLACK);
        Sample sample = chooseDelimiter(data, sampleLength, options, tabsByName);
        if (sample.rows().isEmpty()) return null;

        int titles = Boolean.FALSE.equals(options.header()) ? 0 : countTitles(sample, options);
        Sample.Row top = sample.rows().get(titles);
        if (Text.findInvalid(data, 0, top.end()) < top.end()
                || top.fields().getLast().indexOf(0) >= 0) {
            throw new PdStoreException(file + ", first line: " + Text.NOT_UTF8);
        }
        Limits.checkColumns(top.width());
        List<Sample.Row> rows = sample.rows().subList(titles, sample.rows().size());
        boolean header =
                options.header() != null ? options.header() : Header.of(rows, options.nullMarker()) != Header.ABSENT;

        List<String> notes = new ArrayList<>();
        if (titles > 0) {
            int start = sample.rows().getFirst().start();
            notes.add("Skipped " + titles + " title line(s) above the header, starting with "
                    + Text.excerpt(data, start, Text.lineEnd(data, start, sampleLength)));
        }
        if (!header && options.header() == null) {
            notes.add("The first row looks like data, so the columns are numbered; use --header if it names them");
        }
        return new Layout(
                new Dialect(sample.dialect().delimiter(), sample.dialect().padded(), top.width()),
                names(top, header),
                header ? top.end() : top.width() == 1 ? 0 : top.start(),
                top.width() > 1 && header && top.fields().getLast().isBlank(),
                rows.stream().allMatch(row -> row.quoted() == row.width()),
                notes);
    }

    private static Sample chooseDelimiter(byte[] data, int length, CsvOptions options, boolean tabsByName) {
        if (options.delimiter() != null) return sample(options.delimiter(), data, length);
        Sample best = sample(tabsByName ? '\t' : ',', data, length);
        if (tabsByName && (best.regularity() > 0 || best.rows().size() < 2)) return best;
        for (char delimiter : DELIMITERS) {
            if (delimiter == best.dialect().delimiter()) continue;
            if (Text.find(data, 0, length, delimiter, delimiter) == length) continue;
            Sample other = sample(delimiter, data, length);
            if (isBetter(other, best) && (best.usualWidth() > 1 || splitsHeader(other, options))) best = other;
        }
        return best;
    }

    /** Otherwise the file has one column, whose values happen to hold the character. */
    private static boolean splitsHeader(Sample sample, CsvOptions options) {
        return sample.rows().get(countTitles(sample, options)).width() > 1;
    }

    private static boolean isBetter(Sample other, Sample best) {
        if (other.regularity() != best.regularity()) return other.regularity() > best.regularity();
        if (other.regularity() == 0) return false;
        boolean decimalCommas = other.dialect().delimiter() == ';'
                && other.rows().stream()
                        .flatMap(row -> row.fields().stream())
                        .allMatch(field -> !field.contains(",") || field.matches("-?[\\d.]+,\\d+"));
        return decimalCommas || other.usualWidth() > best.usualWidth();
    }

    private static Sample sample(char delimiter, byte[] data, int length) {
        Sample plain = Sample.of(new Dialect((byte) delimiter, false, 0), data, length);
        List<Sample.Row> split =
                plain.rows().stream().filter(row -> row.width() > 1).limit(2).toList();
        boolean padded = !split.isEmpty()
                && split.getFirst().fields().stream().skip(1).allMatch(field -> field.startsWith(" "))
                && split.getLast().fields().get(1).startsWith(" ");
        // Which quotes are stray in TSV depends on the width.
        if (!padded && delimiter != '\t') return plain;
        return Sample.of(new Dialect((byte) delimiter, padded, plain.usualWidth()), data, length);
    }

    /** Lines above the table count as titles only if what follows them passes for a header. */
    private static int countTitles(Sample sample, CsvOptions options) {
        List<Sample.Row> rows = sample.rows();
        int width = sample.usualWidth();
        int titles = 0;
        while (titles < rows.size() - 1 && width > 1 && mayBeTitle(rows.get(titles), width)) titles++;
        // Lines of any width are titles if a blank line sets them apart from the table.
        int table = titles;
        while (table < rows.size() && width > 1 && rows.get(table).width() < width) table++;
        if (table > titles && table < rows.size() && followsGap(rows, table)) titles = table;
        if (titles == 0 || rows.get(titles).width() != width) return 0;

        Header header = Header.of(rows.subList(titles, rows.size()), options.nullMarker());
        // One word above rows of two fields is as likely the header of a single column.
        Sample.Row last = rows.get(titles - 1);
        boolean setApart = followsGap(rows, titles) || (last.width() < width && (width > 2 || isComment(last)));
        if (header == Header.ABSENT) return options.header() != null && setApart ? titles : 0;
        return setApart || header == Header.PRESENT ? titles : 0;
    }

    private static boolean mayBeTitle(Sample.Row row, int width) {
        return row.hasOnlyFirstField() || (row.width() != width && isComment(row));
    }

    private static boolean isComment(Sample.Row row) {
        return row.fields().getFirst().startsWith("#");
    }

    private static boolean followsGap(List<Sample.Row> rows, int index) {
        Sample.Row above = rows.get(index - 1);
        return above.end() < rows.get(index).start() || above.fields().stream().allMatch(String::isBlank);
    }

    private static List<String> names(Sample.Row top, boolean header) {
        ColumnNames names = new ColumnNames();
        List<String> claimed = new ArrayList<>();
        for (String field : top.fields()) {
            claimed.add(names.claim(header && !field.isBlank() ? field.strip() : "column" + claimed.size()));
        }
        return claimed;
    }
}
