package io.pdstore.formats.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.formats.batch.Batch;
import io.pdstore.formats.batch.InputColumn;
import io.pdstore.formats.batch.Source;
import io.pdstore.formats.batch.Syntax;
import io.pdstore.formats.input.Text;
import io.pdstore.formats.input.TextFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns one block into batches of text columns, which point into the block. */
final class CsvPiece implements Source.Piece {
    private final TextFile.Block block;
    private final byte[] data;
    private final Layout layout;
    private final int width;
    private final byte[] nullMarker;
    private final boolean hasNullMarker;
    private final Scratch scratch;
    /** The position of the next byte that is not UTF-8. */
    private int invalid;

    CsvPiece(TextFile.Block block, Layout layout, @Nullable String nullMarker, Scratch scratch) {
        this.block = block;
        this.data = block.data();
        this.layout = layout;
        this.width = layout.dialect().width();
        this.nullMarker = nullMarker == null ? new byte[0] : nullMarker.getBytes(UTF_8);
        this.hasNullMarker = this.nullMarker.length > 0;
        this.scratch = scratch;
    }

    /** Where the rows end that have more than delimiters. Spreadsheets leave such rows below a table. */
    static int withoutEmptyRows(Dialect dialect, byte[] data, int length) {
        int end = length;
        while (end > 0 && dialect.endsField(data[end - 1])) end--;
        return dialect.width() == 1 ? length : end == 0 ? 0 : Text.nextLine(data, end, length);
    }

    @Override
    public void read(Source.Sink sink) {
        int from = block.offset() == 0 ? layout.dataStart() : 0;
        if (block.offset() == 0) layout.notes().forEach(sink::note);
        int length = Math.max(from, withoutEmptyRows(layout.dialect(), data, block.length()));
        char delimiter = (char) layout.dialect().delimiter();
        if (Text.find(data, length, block.length(), delimiter, delimiter) < block.length()) {
            sink.note("Skipped the rows of bare delimiters at the end of "
                    + block.file().name());
        }
        invalid = Text.findInvalid(data, from, length);
        Splitter splitter = new Splitter(layout.dialect(), data, from, length, scratch);
        do {
            int mark = scratch.mark();
            readBatch(splitter, Math.min(Batch.maxRows(width), (length - splitter.position()) / width + 1), sink);
            scratch.release(mark);
        } while (splitter.hasNext());
    }

    private void readBatch(Splitter splitter, int capacity, Source.Sink sink) {
        int[][] starts = new int[width][];
        int[][] ends = new int[width][];
        for (int column = 0; column < width; column++) {
            starts[column] = scratch.ints(capacity);
            ends[column] = scratch.ints(capacity);
        }
        int[] rowStarts = scratch.ints(capacity);
        int[] rowEnds = scratch.ints(capacity);
        int rows = 0;
        while (rows < capacity && splitter.hasNext()) {
            int start = splitter.position();
            int fields = splitter.split(starts, ends, rows);
            int end = splitter.position();
            if (fields != width || splitter.unclosed() || invalid < end) {
                if (width > 1 && Text.skipWhitespace(data, start, end) == end) continue;
                String problem = problem(splitter, fields, ends, rows);
                if (problem != null) {
                    sink.reject(block.badRow(start, end, invalid < end ? invalid : start, problem));
                    if (invalid < end) invalid = Text.findInvalid(data, end, block.length());
                    continue;
                }
            }
            rowStarts[rows] = start;
            rowEnds[rows++] = end;
        }
        Batch.Origin origin = (row, problem) -> block.badRow(rowStarts[row], rowEnds[row], rowStarts[row], problem);
        sink.accept(new Batch(rows, columns(starts, ends, rows, splitter.sawEscapes()), origin));
    }

    /** Returns null for a row whose surplus fields are all empty. */
    private @Nullable String problem(Splitter splitter, int fields, int[][] ends, int row) {
        int last = Math.min(fields, width) - 1;
        if (invalid < splitter.position()) {
            int column = 0;
            while (column < last && ends[column][row] < invalid) column++;
            return "in " + describe(column) + " " + Text.NOT_UTF8;
        }
        if (splitter.unclosed()) return "the quote that opens " + describe(fields - 1) + " is not closed";
        String counts = "the row has " + fields + " field(s) where " + width + " are expected, so ";
        if (fields < width) return counts + describe(fields) + " is missing";
        for (int at = ends[last][row]; at < splitter.position(); at++) {
            if (!layout.dialect().endsField(data[at]) && data[at] != ' ') {
                return counts + describe(width) + " is one too many; check the quotes and --delimiter";
            }
        }
        return null;
    }

    private String describe(int column) {
        return "column " + (column + 1)
                + (column < width ? " (" + layout.names().get(column) + ")" : "");
    }

    private List<InputColumn> columns(int[][] starts, int[][] ends, int rows, boolean mayEscape) {
        Syntax syntax = layout.dialect().delimiter() == ';' ? Syntax.COMMA_FIELD : Syntax.FIELD;
        boolean emptyIsMissing = layout.quotesAll() || hasNullMarker;
        List<InputColumn> columns = new ArrayList<>(width);
        for (int i = 0; i < width; i++) {
            FlatVector values = values(starts[i], ends[i], rows, mayEscape);
            columns.add(
                    new InputColumn(layout.names().get(i), syntax, Type.VARCHAR, values, emptyIsMissing, List.of()));
        }
        if (layout.spareColumn() && !columns.getLast().hasValues()) columns.removeLast();
        return columns;
    }

    private FlatVector values(int[] starts, int[] ends, int rows, boolean mayEscape) {
        int markerLength = nullMarker.length;
        int special = 0;
        for (int row = 0; row < rows; row++) special |= starts[row] | (ends[row] - starts[row] - markerLength - 1);
        if (special >= 0) return new BytesVector(data, starts, ends, null, rows);

        boolean[] nulls = scratch.booleans(rows);
        boolean anyNull = false;
        boolean escapes = false;
        for (int row = 0; row < rows; row++) {
            int start = starts[row];
            boolean isNull = ends[row] - start == markerLength;
            if (start < 0) {
                isNull = false;
                starts[row] = ~start + 1;
                int end = --ends[row];
                escapes |= mayEscape && Text.find(data, starts[row], end, '"') < end;
            } else if (hasNullMarker && isNull) {
                isNull = Arrays.equals(data, start, ends[row], nullMarker, 0, markerLength);
            }
            nulls[row] = isNull;
            anyNull |= isNull;
        }
        BytesVector values = new BytesVector(data, starts, ends, anyNull ? nulls : null, rows);
        return escapes ? unescape(values) : values;
    }

    /** Copies, because a row that is rejected later must still be there as it was written. */
    private FlatVector unescape(BytesVector values) {
        VectorBuilder plain = new VectorBuilder(Type.VARCHAR, values.count(), scratch);
        for (int row = 0; row < values.count(); row++) {
            int from = values.starts()[row];
            int to = values.ends()[row];
            if (from > 0 && data[from - 1] == '"') {
                for (int quote; (quote = Text.find(data, from, to, '"', '"')) < to; from = quote + 2) {
                    plain.append(data, from, quote + 1);
                }
            }
            plain.addBytes(data, from, to);
        }
        return plain.build().withNulls(values.nulls());
    }
}
